//! The kit, tested on a toy game.

mod batches;
mod chance;
mod engine;
mod laws;
mod records;
mod text;
mod toy;
