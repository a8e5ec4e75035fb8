#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod batch;
mod bot;
pub mod chance;
mod choice;
pub mod config;
mod driver;
mod engine;
mod game;
mod hash;
pub mod house;
mod language;
#[cfg(feature = "learn")]
pub mod learn;
mod limits;
mod listing;
mod notation;
mod record;
mod script;
pub mod search;
mod seat;
mod seed;
mod short_list;
mod status;
mod summary;
#[cfg(feature = "svg")]
pub mod svg;
#[cfg(feature = "json")]
mod table;
#[cfg(feature = "talk")]
pub mod talk;
#[cfg(feature = "proptest")]
mod testing;
pub mod text;
mod viewer;

pub use batch::{Batch, BatchError, Tally};
pub use bot::{Bot, Roster, UnknownBot};
pub use chance::{Chance, SeededChance};
pub use choice::{Amount, Choice, Choose};
pub use driver::{DriverError, play_out};
pub use engine::Engine;
pub use game::{Discard, Game, GameView};
pub use language::{Language, Message, ToMessage, Tone, Wording};
#[cfg(feature = "talk")]
pub use language::{LanguageError, Translations};
#[cfg(feature = "learn")]
pub use learn::Encode;
pub use limits::{Limits, Played};
pub use notation::{Notation, Show};
#[cfg(feature = "proptest")]
pub use proptest;
pub use record::{Header, Move, Record, RecordError, RecordFault};
pub use script::{Script, ScriptError, ScriptedError};
pub use search::{Keyed, Outcomes, OutcomesError, SampleError, SampleWorld};
pub use seat::{ParseSeatError, Seat};
#[cfg(feature = "entropy")]
pub use seed::EntropyError;
pub use seed::{ParseSeedError, Seed};
pub use short_list::{ShortList, ShortListIter};
pub use status::{Outcome, Status};
pub use summary::Summary;
#[cfg(feature = "schema")]
pub use table::SchemaOf;
#[cfg(feature = "json")]
pub use table::{
    AmountLabel, CardFace, Catalog, ChoiceOf, Die, Exit, Explain, Figure, Highlight, Hosted,
    MoveKind, Players, Preset, RuleSet, Setting, Table, TableError, UndoError,
};
#[cfg(feature = "proptest")]
pub use testing::{laws, strategies};
pub use text::ParseError;
pub use viewer::{Audience, Viewer};

/// What [`translations!`] expands to.
#[cfg(feature = "talk")]
#[doc(hidden)]
pub use include_dir;

/// The version of `serde_json` whose values a [`Table`] takes and gives.
#[cfg(feature = "json")]
pub use serde_json;
