//! Both rule sets as numbers.

mod actions;
mod classic;
mod missions;
mod observation;

pub use tabletop_kit::learn::*;
