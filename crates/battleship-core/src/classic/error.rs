//! Why a command is refused.

use tabletop_kit::{Message, Seat, msg};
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
#[error("{}", self.explain(Message::from))]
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
    pub(super) fn explain(&self, name: impl Fn(ShipId) -> Message) -> Message {
        match *self {
            Self::GameOver => TurnError::GameOver.into(),
            Self::NoSuchSeat { seat } => TurnError::NoSuchSeat { seat }.into(),
            Self::NotYourTurn { turn } => TurnError::NotYourTurn { turn }.into(),
            Self::StillDeploying => TurnError::StillDeploying.into(),
            Self::AlreadyDeployed => TurnError::AlreadyDeployed.into(),
            Self::OffBoard { cell, size } => msg!(
                "{cell} is off the board: choose a cell from A1 to {last}",
                cell,
                last = size.last_cell()
            ),
            Self::PastTheEdge {
                ship,
                cell,
                direction,
            } => msg!(
                "{ship} would run off the board from {cell} {direction}: start further from the edge",
                ship = name(ship),
                cell,
                direction
            ),
            Self::OneCellDown { ship } => {
                msg!("{ship} has one cell: place it across", ship = name(ship))
            }
            Self::Overlaps { ship, other } => msg!(
                "{ship} would overlap {other}: choose free cells",
                ship = name(ship),
                other = name(other)
            ),
            Self::Touches { ship, other } => msg!(
                "{ship} would touch {other}: leave water between them, at the corners too",
                ship = name(ship),
                other = name(other)
            ),
            Self::TooCrowded => msg!(
                "there is too little room for chance to place the rest: place them by hand, or clear the board"
            ),
            Self::AlreadyCalled { cell } => msg!(
                "{cell} is in this volley already: choose another cell",
                cell
            ),
            Self::AlreadyFired { cell } => msg!(
                "{cell} has been fired at already: choose another cell",
                cell
            ),
        }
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
