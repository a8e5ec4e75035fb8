//! The `proptest` strategies of both rule sets.

pub mod classic;
mod collector;
pub mod missions;
mod parts;
