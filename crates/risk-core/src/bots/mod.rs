//! The bots of both rule sets, and the tactics that they share.

pub mod classic;
pub mod fitting;
pub mod missions;
mod pick;
mod tactics;
