#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod animal;
mod board;
pub mod bots;
mod cell;
mod command;
mod config;
mod dice;
#[cfg(feature = "learn")]
mod encode;
mod error;
mod event;
mod feature;
mod game;
#[cfg(feature = "json")]
mod hosted;
#[cfg(feature = "serde")]
mod json;
mod landscape;
mod name;
mod notation;
pub mod odds;
#[cfg(feature = "svg")]
mod picture;
mod player;
mod position;
mod rules;
mod search;
#[cfg(feature = "proptest")]
pub mod strategies;
mod terrain;
#[cfg(feature = "talk")]
mod text_play;
mod trail;
mod view;

pub use animal::{Animal, AnimalId, SightingChance};
pub use board::Board;
pub use cell::Cell;
pub use command::Command;
pub use config::{Config, ConfigBuilder, ConfigError};
pub use dice::Dice;
pub use error::Error;
pub use event::Event;
pub use feature::{Feature, NatureFeature};
pub use game::AnimalTrail;
pub use landscape::Landscape;
pub use name::{Name, NameError};
pub use player::Player;
pub use position::{Position, PositionError};
pub use rules::{Route, Rules};
pub use trail::{Trail, TrailError};
pub use view::View;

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
    #[doc = include_str!("../docs/animal-trail.md")]
    pub mod rules {}
}
