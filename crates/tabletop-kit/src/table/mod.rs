//! A game that is chosen at run time, and spoken to in JSON or text.

mod absence;
mod any_game;
#[cfg(feature = "talk")]
mod any_scene;
mod catalog;
mod comments;
mod error;
mod explain;
#[cfg(feature = "talk")]
mod hearing;
mod hosted;
mod languages;
mod made_by;
mod memory;
mod messages;
mod names;
mod offers;
mod plain_words;
mod players;
#[cfg(feature = "talk")]
mod results;
mod saving;
#[cfg(feature = "schema")]
mod schema;
#[cfg(feature = "schema")]
mod schema_of;
mod screen;
mod seated;
mod settings;
mod standings;
#[cfg(feature = "talk")]
mod telling;
mod undo;
mod updates;

pub use catalog::{Catalog, RuleSet};
pub use error::TableError;
pub use explain::{ChoiceOf, Exit, Explain, Figure};
pub use hosted::Hosted;
pub(crate) use plain_words::plain_message;
pub use players::Players;
#[cfg(feature = "schema")]
pub use schema_of::SchemaOf;
pub use screen::{AmountLabel, CardFace, Die, Highlight, MoveKind};
pub use seated::Table;
pub(crate) use settings::read_setting;
pub use settings::{Preset, Setting};
pub use undo::UndoError;
