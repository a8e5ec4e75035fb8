//! Animal Trail, through its public API.

mod pictures;
mod properties;
mod rules;
