//! The rules of Risk as a deterministic, seedable engine, with custom maps, exact odds and bots.

mod map;

pub use map::{Map, MapBuilder, MapError, Region, Territory};
