//! Why a command is refused.

use std::fmt;

use tabletop_kit::Seat;
use thiserror::Error;

use crate::progress::TurnError;
use crate::{Cell, Direction, ShipId, Size};

/// Why a command is refused. The game is unchanged, and the seat keeps its turn.
///
/// `Display` calls a ship by its number, and [`Show`](crate::Show) by its name.
///
/// ```
/// # use battleship_core::classic::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::default(), 42);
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
    /// The seat has placed all its ships, and they stay where they are.
    AlreadyDeployed,
    /// The cell is not on the board.
    OffBoard {
        /// The cell in the command.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// The ship starts on the board but would not end on it.
    PastTheEdge {
        /// The ship to place.
        ship: ShipId,
        /// The cell in the command.
        cell: Cell,
        /// The direction in the command.
        direction: Direction,
    },
    /// A ship of one cell was placed down. It lies across, so that a berth has just one command.
    OneCellDown {
        /// The ship to place.
        ship: ShipId,
    },
    /// The ship would share a cell with another.
    Overlaps {
        /// The ship to place.
        ship: ShipId,
        /// The first ship in its way.
        other: ShipId,
    },
    /// The ship would lie next to another, and the rules forbid contact.
    Touches {
        /// The ship to place.
        ship: ShipId,
        /// The first ship that it would touch.
        other: ShipId,
    },
    /// The ships already placed leave too little room for chance to place the rest.
    TooCrowded,
    /// The seat has fired at this cell before.
    AlreadyFired {
        /// The cell in the command.
        cell: Cell,
    },
    /// The seat has called this cell earlier in its volley.
    AlreadyCalled {
        /// The cell in the command.
        cell: Cell,
    },
}

impl Error {
    /// The error in words, with `name` for what to call a ship.
    pub(super) fn explain(
        &self,
        name: impl Fn(ShipId) -> String,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        match *self {
            Self::GameOver => write!(f, "{}", TurnError::GameOver),
            Self::NoSuchSeat { seat } => write!(f, "{}", TurnError::NoSuchSeat { seat }),
            Self::NotYourTurn { turn } => write!(f, "{}", TurnError::NotYourTurn { turn }),
            Self::StillDeploying => write!(f, "{}", TurnError::StillDeploying),
            Self::AlreadyDeployed => write!(f, "{}", TurnError::AlreadyDeployed),
            Self::OffBoard { cell, size } => {
                let last = Cell::new(size.width() - 1, size.height() - 1);
                write!(f, "{cell} is off the board: choose a cell from A1 to {last}")
            }
            Self::PastTheEdge { ship, cell, direction } => write!(
                f,
                "{} would run off the board from {cell} {direction}: start further from the edge",
                name(ship)
            ),
            Self::OneCellDown { ship } => write!(f, "{} has one cell: place it across", name(ship)),
            Self::Overlaps { ship, other } => {
                write!(f, "{} would overlap {}: choose free cells", name(ship), name(other))
            }
            Self::Touches { ship, other } => write!(
                f,
                "{} would touch {}: leave water between them, at the corners too",
                name(ship),
                name(other)
            ),
            Self::TooCrowded => f.write_str(
                "there is too little room for chance to place the rest: place them by hand, or clear the board",
            ),
            Self::AlreadyCalled { cell } => {
                write!(f, "{cell} is in this volley already: choose another cell")
            }
            Self::AlreadyFired { cell } => {
                write!(f, "{cell} has been fired at already: choose another cell")
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain(|ship| ship.to_string(), f)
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
