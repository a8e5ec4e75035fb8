//! Battleship, through its public API.

mod bots;
mod choices;
mod classic;
mod odds;
mod properties;
mod search;
mod shared_sea;
mod support;
mod svg;
mod table;
mod talk;
mod values;
