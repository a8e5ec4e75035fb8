#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

// The pieces of the game.
mod animal;
mod cell;
mod config_error;
mod dice;
mod feature;
mod landscape;
mod name;
mod position_error;
mod route;
mod terrain;
mod trail;

mod standard;

// The layers on top of it.
pub mod bots;
mod choices;
#[cfg(feature = "learn")]
pub mod learn;
pub mod odds;
mod search;
#[cfg(feature = "proptest")]
pub mod strategies;
#[cfg(feature = "svg")]
pub mod svg;
#[cfg(feature = "json")]
mod table;
#[cfg(feature = "talk")]
pub mod talk;

pub use animal::{Animal, AnimalId, SightingChance};
pub use cell::Cell;
pub use config_error::ConfigError;
pub use dice::Dice;
pub use feature::{Feature, NatureFeature};
pub use landscape::Landscape;
pub use name::{Name, NameError};
pub use position_error::PositionError;
pub use route::Route;
pub use standard::{
    AnimalTrail, Board, Command, Config, ConfigBuilder, Error, Event, Player, Position, Rules, View,
};
pub use trail::{Trail, TrailError};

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
    #[doc = include_str!("../docs/animal-trail.md")]
    pub mod rules {}
}
