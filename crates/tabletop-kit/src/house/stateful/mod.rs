//! The long form of a house rule: one with settings, state, commands and events of its own.

mod game;
mod layers;
mod notation;
mod parts;
mod rule;

pub use game::Variant;
pub use parts::{HouseCommand, HouseConfig};
pub use rule::{Data, HouseEvent, HouseView, Play, Refusal, StatefulRule};
