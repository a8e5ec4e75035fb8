//! What holds over whole games, under both rule sets.

mod conservation;
mod fairness;
mod faults;
mod json;
mod laws;
mod secrets;
mod settings;
mod support;
mod text;
