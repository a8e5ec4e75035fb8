//! Risk, through its public API.

mod bots;
mod maps;
mod pictures;
mod properties;
mod rules;
mod support;
mod talk;
