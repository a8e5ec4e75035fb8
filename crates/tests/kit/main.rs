//! The kit, tested on a toy game.

// `settings!` asks for features that this package does not have.
#![allow(unexpected_cfgs)]

mod batches;
mod chance;
mod completion;
mod encoding;
mod engine;
mod heap;
mod house;
mod keys;
mod laws;
mod pictures;
mod records;
mod settings;
mod short_list;
mod strategies;
mod tables;
mod text;
mod toy;
