//! Why a command is refused.

use std::fmt;

use tabletop_kit::{Seat, Show};
use thiserror::Error;

use super::Rules;
use crate::Cell;
use crate::progress::TurnError;

/// Why a command is refused. The game is unchanged, and the seat keeps its turn.
///
/// ```
/// # use battleship_core::shared_sea::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<SharedSea>::new(Config::default(), 42);
/// let early = Command::Fire { cell: Cell::new(0, 0) };
/// assert_eq!(engine.apply(Seat::FIRST, early).unwrap_err(), Error::StillDeploying);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Error {
    /// The game has ended.
    #[error("{}", TurnError::GameOver)]
    GameOver,
    /// The seat is not one of the two.
    #[error("{}", TurnError::NoSuchSeat { seat: *seat })]
    NoSuchSeat {
        /// The seat that gave the command.
        seat: Seat,
    },
    /// It is the other seat's turn.
    #[error("{}", TurnError::NotYourTurn { turn: *turn })]
    NotYourTurn {
        /// The seat whose turn it is.
        turn: Seat,
    },
    /// The seat fired before both fleets were placed.
    #[error("{}", TurnError::StillDeploying)]
    StillDeploying,
    /// The seat placed a ship after the firing had started.
    #[error("{}", TurnError::AlreadyDeployed)]
    AlreadyDeployed,
    /// The cell is not on the board.
    #[error("{} is off the board: x and y each go from 0 to 9", cell.pair())]
    OffBoard {
        /// The cell in the command.
        cell: Cell,
    },
    /// The seat has placed a ship on this cell already.
    #[error("there is a ship at {} already: choose a free cell", cell.pair())]
    Occupied {
        /// The cell in the command.
        cell: Cell,
    },
    /// The seat has missed at this cell before.
    #[error("you have fired at {} already: choose another cell", cell.pair())]
    AlreadyFired {
        /// The cell in the command.
        cell: Cell,
    },
    /// A ship has sunk on this cell, by either seat's shot.
    #[error("there is a wreck at {}: choose another cell", cell.pair())]
    Wreck {
        /// The cell in the command.
        cell: Cell,
    },
}

impl Show<Rules> for Error {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<TurnError> for Error {
    #[inline]
    fn from(cause: TurnError) -> Self {
        match cause {
            TurnError::GameOver => Self::GameOver,
            TurnError::NoSuchSeat { seat } => Self::NoSuchSeat { seat },
            TurnError::NotYourTurn { turn } => Self::NotYourTurn { turn },
            TurnError::StillDeploying => Self::StillDeploying,
            TurnError::AlreadyDeployed => Self::AlreadyDeployed,
        }
    }
}
