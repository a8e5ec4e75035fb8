#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

// Each group imports only from those above it.
mod sort;

mod map;

// The pieces in the box.
mod army;
mod by_index;
mod by_seat;
mod card;
mod cards;
mod region_list;
mod round;
mod unit_table;

// What the rule sets share.
mod base_rules;
mod board;
mod card_file;
mod config_error;
mod deck;
mod error;
mod mission_cards;
mod notation;
mod position_error;
mod sink;
mod view;
mod wording;

pub mod classic;
pub mod missions;

mod blitz;
mod bots;
mod choices;
#[cfg(feature = "learn")]
pub mod learn;
pub mod odds;
mod search;
#[cfg(feature = "proptest")]
mod strategies;
#[cfg(feature = "svg")]
pub mod svg;
#[cfg(feature = "json")]
mod table;
#[cfg(feature = "talk")]
pub mod talk;

pub use army::{Army, MAX_UNITS, Unit};
pub use blitz::Blitz;
pub use board::{Board, BoardPosition, Garrison, Standing};
#[cfg(feature = "fit")]
pub use bots::fit;
pub use by_index::{ByIndex, Indexed};
pub use by_seat::{MAX_SEATS, MIN_SEATS};
pub use card_file::{CardFile, CardFileError, CardWarning};
pub use config_error::ConfigError;
pub use error::Error;
pub use map::{Map, MapBuilder, MapError, MapFile, MapFileError, MapWarning, Region, Territory};
pub use position_error::PositionError;
pub use round::{Roll, Round};
#[cfg(feature = "svg")]
pub use svg::Atlas;
pub use unit_table::{UnitTable, UnitTableBuilder, UnitTableError};
pub use view::RiskView;

pub use tabletop_kit as kit;
#[cfg(feature = "learn")]
pub use tabletop_kit::Encode;
#[cfg(feature = "schema")]
pub use tabletop_kit::SchemaOf;
pub use tabletop_kit::{
    Amount, Audience, Batch, BatchError, Bot, Chance, Choice, Choose, Discard, DriverError, Engine,
    Game, GameView, Header, Keyed, Limits, Move, Notation, Outcome, Outcomes, OutcomesError,
    ParseError, Played, Record, RecordError, RecordFault, Roster, SampleError, SampleWorld, Script,
    ScriptError, ScriptedError, Seat, Seed, SeededChance, ShortList, Show, Status, Summary, Tally,
    UnknownBot, Viewer, chance, house, play_out,
};
#[cfg(feature = "json")]
pub use tabletop_kit::{
    Catalog, Hosted, Players, Preset, RuleSet, Setting, Table, TableError, UndoError,
};
#[cfg(feature = "proptest")]
pub use tabletop_kit::{laws, proptest};

/// The rules in full, with their settings, limits and records.
#[cfg(doc)]
pub mod manual {
    /// [maps]: crate::manual::maps
    ///
    #[doc = include_str!("../docs/risk.md")]
    pub mod rules {}

    #[doc = include_str!("../docs/maps.md")]
    pub mod maps {}
}
