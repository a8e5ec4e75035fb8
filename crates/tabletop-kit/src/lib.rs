#![doc = include_str!("../README.md")]

mod batch;
mod bot;
pub mod chance;
mod driver;
mod engine;
mod events;
mod game;
#[cfg(feature = "proptest")]
pub mod laws;
mod limits;
mod notation;
mod record;
mod sample;
mod script;
mod seat;
mod seed;
mod status;
#[cfg(feature = "proptest")]
pub mod strategies;
mod summary;
pub mod text;
mod viewer;
#[cfg(feature = "proptest")]
mod walk;

pub use batch::{Batch, BatchError, Tally};
pub use bot::{Bot, Roster, UnknownBot};
pub use chance::{Chance, SeededChance};
pub use driver::{DriverError, Played, play_out};
pub use engine::Engine;
pub use events::{Discard, Events, EventsIter};
pub use game::{Game, GameView};
pub use limits::Limits;
pub use notation::{Notation, Show};
pub use record::{Header, Move, Record, RecordError, RecordFault};
pub use sample::{SampleError, SampleWorld};
pub use script::{Script, ScriptError, ScriptedError};
pub use seat::{ParseSeatError, Seat};
#[cfg(feature = "entropy")]
pub use seed::EntropyError;
pub use seed::{ParseSeedError, Seed};
pub use status::{Outcome, Status};
pub use summary::Summary;
pub use text::ParseError;
pub use viewer::{Audience, Viewer};
