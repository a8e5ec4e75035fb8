//! The rules of Battleship as a deterministic, seedable engine, with exact odds and bots.
