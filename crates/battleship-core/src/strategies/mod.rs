//! `proptest` strategies, which each rule set re-exports as its `strategies`.

pub mod classic;
mod parts;
pub mod shared_sea;
