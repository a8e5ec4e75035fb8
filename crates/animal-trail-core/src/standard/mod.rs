//! The one rule set, whose name in a record is `standard`. The crate's root exports all of it.

mod command;
mod config;
mod error;
mod event;
mod game;
mod notation;
mod play;
mod position;
mod rules;
mod settings;
mod view;

pub use command::Command;
pub use config::Config;
pub use error::Error;
pub use event::Event;
pub use play::AnimalTrail;
pub use position::Position;
pub use rules::Rules;
pub use settings::ConfigBuilder;
pub use view::{Board, Player, View};
