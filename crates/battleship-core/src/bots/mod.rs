//! The built-in opponents, which each rule set re-exports as its `bots`.

pub mod classic;
pub mod shared_sea;

// The ways in which the classic bots choose a shot, and their parts.
mod density;
mod endgame;
mod exact;
mod heat;
mod hunt;
mod random;
mod scores;
mod solo;
mod ties;
