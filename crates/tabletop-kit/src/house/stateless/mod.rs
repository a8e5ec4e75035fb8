//! The short form of a house rule: one that keeps no state, and so has the base game's own types.

mod game;
mod layers;

pub use game::{House, HouseRule};
