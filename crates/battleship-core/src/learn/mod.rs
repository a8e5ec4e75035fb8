//! The games as numbers, for agents that learn: [`Encode`] says what each rule set's mean.

mod classic;
mod planes;
mod shared_sea;

pub use tabletop_kit::learn::*;
