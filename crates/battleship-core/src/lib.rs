#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

// The value types, and what both rule sets share.
mod answer;
mod berth;
mod by_seat;
mod cell;
mod cell_set;
mod config_error;
mod digits;
mod fleet;
mod notation;
mod position;
mod position_error;
mod progress;
#[cfg(feature = "serde")]
mod short_form;
mod size;

// The rule sets.
pub mod classic;
pub mod shared_sea;

// The layers on top of them.
mod bots;
mod choices;
#[cfg(feature = "learn")]
pub mod learn;
mod odds;
mod search;
#[cfg(feature = "proptest")]
mod strategies;
#[cfg(feature = "svg")]
pub mod svg;
#[cfg(feature = "json")]
mod table;
#[cfg(feature = "talk")]
pub mod talk;

pub use answer::Answer;
pub use berth::{Berth, Contact, Direction};
pub use cell::{Cell, ParseCellError};
pub use cell_set::{CellSet, Cells};
pub use fleet::{Fleet, FleetError, Ship, ShipId};
pub use position::SeatCell;
pub use position_error::PositionError;
pub use progress::Phase;
pub use size::{Size, SizeError};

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
    /// [bots]: crate::classic::bots
    ///
    #[doc = include_str!("../docs/battleship.md")]
    pub mod rules {}
}
