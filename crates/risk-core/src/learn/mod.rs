//! Both rule sets as numbers.

mod board;
mod classic;
mod missions;
mod share;
mod space;
mod trades;

pub use tabletop_kit::learn::*;
