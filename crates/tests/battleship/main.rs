//! Battleship, through its public API.

mod bots;
mod choices;
mod odds;
mod properties;
mod rules;
mod search;
mod support;
mod svg;
mod table;
mod talk;
mod values;
