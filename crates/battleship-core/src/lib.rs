//! The rules of Battleship as a deterministic, seedable engine, with exact odds and bots.

pub mod classic;

mod answer;
mod berth;
mod cell;
mod cell_set;
mod digits;
mod fleet;
mod size;

pub use answer::Answer;
pub use berth::{Berth, Contact, Direction};
pub use cell::{Cell, ParseCellError};
pub use cell_set::{CellSet, Cells};
pub use fleet::{Fleet, FleetError, Ship, ShipId};
pub use size::{Size, SizeError};
