//! The `proptest` strategies of both rule sets.

pub mod classic;
pub mod missions;
mod parts;
