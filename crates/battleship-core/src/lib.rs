#![doc = include_str!("../README.md")]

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
mod notation;
#[cfg(feature = "serde")]
mod parts;
mod progress;
mod size;

pub use answer::Answer;
pub use berth::{Berth, Contact, Direction};
pub use cell::{Cell, ParseCellError};
pub use cell_set::{CellSet, Cells};
pub use fleet::{Fleet, FleetError, Ship, ShipId};
pub use progress::Phase;
pub use size::{Size, SizeError};

pub use tabletop_kit as kit;
#[cfg(feature = "proptest")]
pub use tabletop_kit::laws;
pub use tabletop_kit::{
    Audience, Batch, BatchError, Bot, Chance, Discard, DriverError, Engine, Events, Game, GameView,
    Header, Limits, Move, Notation, Outcome, ParseError, Played, Record, RecordError, RecordFault,
    Roster, SampleError, SampleWorld, Script, ScriptError, ScriptedError, Seat, Seed, SeededChance,
    Show, Status, Summary, Tally, UnknownBot, Viewer, chance, play_out,
};
