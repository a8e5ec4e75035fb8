//! The games as numbers, for agents that learn: each rule set's [`Encode`] says what they mean.

mod classic;
mod planes;
mod shared_sea;

pub use tabletop_kit::learn::*;
