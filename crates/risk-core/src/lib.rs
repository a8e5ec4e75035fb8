#![doc = include_str!("../README.md")]

#[cfg(feature = "proptest")]
mod arbitrary;
mod army;
mod assault;
mod board;
#[cfg(feature = "serde")]
mod by_index;
mod by_seat;
pub mod classic;
mod config;
mod config_error;
mod error;
mod game;
mod map;
pub mod missions;
mod notation;
pub mod odds;
mod pick;
mod position_error;
mod round;
mod setting;
mod tactics;
mod territory_set;
mod unit;
mod unit_table;
mod view;
mod wording;

pub use army::{Army, MAX_UNITS};
pub use board::{Board, Standing};
pub use by_seat::{MAX_SEATS, MIN_SEATS};
pub use config_error::ConfigError;
pub use error::Error;
pub use map::{Map, MapBuilder, MapError, MapFile, MapFileError, MapWarning, Region, Territory};
pub use position_error::PositionError;
pub use round::{Roll, Round};
pub use unit::Unit;
pub use unit_table::{UnitTable, UnitTableBuilder, UnitTableError};

pub use tabletop_kit as kit;
#[cfg(feature = "proptest")]
pub use tabletop_kit::laws;
pub use tabletop_kit::{
    Audience, Batch, BatchError, Bot, Chance, Discard, DriverError, Engine, Events, Game, GameView,
    Header, Limits, Move, Notation, Outcome, ParseError, Played, Record, RecordError, RecordFault,
    Roster, SampleError, SampleWorld, Script, ScriptError, ScriptedError, Seat, Seed, SeededChance,
    Show, Status, Summary, Tally, UnknownBot, Viewer, chance, play_out,
};
