//! Both rule sets as numbers.

mod actions;
mod classic;
mod missions;
mod observation;
mod sets;

pub use tabletop_kit::learn::*;
