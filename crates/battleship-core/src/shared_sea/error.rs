//! Why a command is refused.

use std::fmt;

use tabletop_kit::{Message, Seat, Show, ToMessage, msg};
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
#[error("{}", self.to_message())]
pub enum Error {
    /// The game has ended.
    GameOver,
    /// The seat is not one of the two.
    NoSuchSeat {
        /// The seat that gave the command.
        seat: Seat,
    },
    /// It is the other seat's turn.
    NotYourTurn {
        /// The seat whose turn it is.
        turn: Seat,
    },
    /// The seat fired before both fleets were placed.
    StillDeploying,
    /// The seat placed a ship after the firing had started.
    AlreadyDeployed,
    /// The cell is not on the board.
    OffBoard {
        /// The cell in the command.
        cell: Cell,
    },
    /// The seat has placed a ship on this cell already.
    Occupied {
        /// The cell in the command.
        cell: Cell,
    },
    /// The seat has missed at this cell before.
    AlreadyFired {
        /// The cell in the command.
        cell: Cell,
    },
    /// A ship has sunk on this cell, by either seat's shot.
    Wreck {
        /// The cell in the command.
        cell: Cell,
    },
}

impl ToMessage for Error {
    fn to_message(&self) -> Message {
        match *self {
            Self::GameOver => TurnError::GameOver.into(),
            Self::NoSuchSeat { seat } => TurnError::NoSuchSeat { seat }.into(),
            Self::NotYourTurn { turn } => TurnError::NotYourTurn { turn }.into(),
            Self::StillDeploying => TurnError::StillDeploying.into(),
            Self::AlreadyDeployed => TurnError::AlreadyDeployed.into(),
            Self::OffBoard { cell } => msg!(
                "{cell} is off the board: x and y each go from 0 to 9",
                cell = cell.pair()
            ),
            Self::Occupied { cell } => msg!(
                "there is a ship at {cell} already: choose a free cell",
                cell = cell.pair()
            ),
            Self::AlreadyFired { cell } => msg!(
                "you have fired at {cell} already: choose another cell",
                cell = cell.pair()
            ),
            Self::Wreck { cell } => msg!(
                "there is a wreck at {cell}: choose another cell",
                cell = cell.pair()
            ),
        }
    }
}

impl Show<Rules> for Error {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }

    fn message(&self, _: &Rules) -> Message {
        self.to_message()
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
