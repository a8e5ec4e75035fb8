//! Property tests for any game. Users reach them as [`strategies`] and [`laws`].
//!
//! A `walk` plays a random game. `games` makes a `proptest` strategy of that, and the checker in
//! `laws` inspects such games. Both use `shrink` to cut a failing game down.

mod games;
mod lawful;
pub mod laws;
mod playthrough;
mod shrink;
mod step;
pub mod strategies;
mod trace;
mod walk;
