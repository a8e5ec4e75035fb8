//! The real binary, driven through pipes.

mod arguments;
mod battleship;
mod input;
mod maps;
mod odds;
mod records;
mod risk;
mod saving;
mod secrets;
mod sim;
mod support;
mod trail;
