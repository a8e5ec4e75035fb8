//! The rules of Animal Trail as a deterministic, seedable engine, with exact odds.
