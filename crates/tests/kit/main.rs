//! The kit, tested on a toy game.

mod batches;
mod chance;
mod completion;
mod encoding;
mod engine;
mod heap;
mod house;
mod laws;
mod pictures;
mod records;
mod settings;
mod strategies;
mod tables;
mod text;
mod toy;
