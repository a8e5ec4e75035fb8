//! The real binary, driven through pipes and a pseudo-terminal.

mod arguments;
mod battleship;
mod cards;
mod input;
mod languages;
mod maps;
mod odds;
mod pictures;
mod presets;
mod records;
mod released;
mod risk;
mod saving;
mod secrets;
mod settings;
mod sharing;
mod sim;
mod support;
#[cfg(unix)]
mod terminal;
mod trail;
