//! The rules of Risk as a deterministic, seedable engine, with custom maps, exact odds and bots.
