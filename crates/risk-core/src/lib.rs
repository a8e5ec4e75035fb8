#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

// Each group imports only from those above it.
mod map;

mod nouns;

mod common;

mod card_file;

pub mod classic;
pub mod missions;

mod blitz;
mod bots;
#[cfg(feature = "learn")]
mod encode;
mod hosting;
pub mod odds;
#[cfg(feature = "svg")]
mod picture;
mod search;
#[cfg(feature = "proptest")]
mod strategies;
#[cfg(feature = "talk")]
mod text_play;

pub use blitz::Blitz;
#[doc(hidden)]
pub use bots::fitting;
pub use card_file::{CardFile, CardFileError, CardWarning};
pub use common::{Board, ConfigError, Error, PositionError, RiskView, Standing};
pub use map::{Map, MapBuilder, MapError, MapFile, MapFileError, MapWarning, Region, Territory};
pub use nouns::{
    Army, MAX_SEATS, MAX_UNITS, MIN_SEATS, Roll, Round, Unit, UnitTable, UnitTableBuilder,
    UnitTableError,
};
#[cfg(feature = "svg")]
pub use picture::Atlas;

pub use tabletop_kit as kit;
#[cfg(feature = "schema")]
pub use tabletop_kit::SchemaOf;
#[cfg(feature = "svg")]
pub use tabletop_kit::svg;
#[cfg(feature = "talk")]
pub use tabletop_kit::talk;
pub use tabletop_kit::{
    Amount, Audience, Batch, BatchError, Bot, Chance, Choice, Choose, Discard, DriverError, Engine,
    Events, Game, GameView, Header, Keyed, Limits, Move, Notation, Outcome, Outcomes,
    OutcomesError, ParseError, Played, Record, RecordError, RecordFault, Roster, SampleError,
    SampleWorld, Script, ScriptError, ScriptedError, Seat, Seed, SeededChance, Show, Status,
    Summary, Tally, UnknownBot, Viewer, chance, house, play_out,
};
#[cfg(feature = "json")]
pub use tabletop_kit::{
    Catalog, Hosted, Players, Preset, RuleSet, Setting, Table, TableError, UndoError,
};
#[cfg(feature = "learn")]
pub use tabletop_kit::{Encode, learn};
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
