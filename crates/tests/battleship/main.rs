//! Battleship, through its public API.

mod bots;
mod pictures;
mod properties;
mod rules;
mod table;
