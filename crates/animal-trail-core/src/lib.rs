#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

// The pieces of the game.
mod animal;
mod board;
mod cell;
mod dice;
mod feature;
mod landscape;
mod name;
mod player;
mod route;
mod terrain;
mod trail;

// The rule set.
mod command;
mod config;
mod config_error;
mod error;
mod event;
mod game;
#[cfg(feature = "serde")]
mod json;
mod notation;
mod position;
mod rules;
mod settings;
mod view;

// The layers on top of it.
pub mod bots;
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
pub use board::Board;
pub use cell::Cell;
pub use command::Command;
pub use config::Config;
pub use config_error::ConfigError;
pub use dice::Dice;
pub use error::Error;
pub use event::Event;
pub use feature::{Feature, NatureFeature};
pub use game::AnimalTrail;
pub use landscape::Landscape;
pub use name::{Name, NameError};
pub use player::Player;
pub use position::{Position, PositionError};
pub use route::Route;
pub use rules::Rules;
pub use settings::ConfigBuilder;
pub use trail::{Trail, TrailError};
pub use view::View;

pub use tabletop_kit as kit;
#[cfg(feature = "learn")]
pub use tabletop_kit::Encode;
#[cfg(feature = "schema")]
pub use tabletop_kit::SchemaOf;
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
#[cfg(feature = "proptest")]
pub use tabletop_kit::{laws, proptest};

/// The rules in full, with their settings, limits and records.
#[cfg(doc)]
pub mod manual {
    #[doc = include_str!("../docs/animal-trail.md")]
    pub mod rules {}
}
