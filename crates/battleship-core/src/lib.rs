#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod classic;
pub mod shared_sea;

mod answer;
#[cfg(feature = "proptest")]
mod arbitrary;
mod berth;
mod by_seat;
mod cell;
mod cell_set;
mod digits;
mod fleet;
#[cfg(feature = "serde")]
mod json;
mod notation;
#[cfg(feature = "svg")]
mod picture;
#[cfg(feature = "learn")]
mod planes;
mod progress;
#[cfg(feature = "schema")]
mod schema;
mod size;
#[cfg(feature = "talk")]
mod typed;

pub use answer::Answer;
pub use berth::{Berth, Contact, Direction};
pub use cell::{Cell, ParseCellError};
pub use cell_set::{CellSet, Cells};
pub use fleet::{Fleet, FleetError, Ship, ShipId};
pub use progress::Phase;
pub use size::{Size, SizeError};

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
    /// [bots]: crate::classic::bots
    ///
    #[doc = include_str!("../docs/battleship.md")]
    pub mod rules {}
}
