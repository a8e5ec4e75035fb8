//! What holds over whole games, over many seeds and over arbitrary input.

mod allocation;
mod conservation;
mod fairness;
mod json;
mod laws;
mod parsers;
mod replay;
mod secrets;
