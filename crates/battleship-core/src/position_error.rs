//! Why a set-up position is refused.

use std::fmt;

use tabletop_kit::{Seat, Show};

use crate::progress::TurnError;
use crate::shared_sea::SHIPS;
use crate::{Cell, classic, shared_sea};

/// Why a position is not a state of the game, in either rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PositionError {
    /// It names a seat that is not one of the two.
    #[error("{}", TurnError::NoSuchSeat { seat: *seat })]
    NoSuchSeat {
        /// That seat.
        seat: Seat,
    },
    /// Both fleets have sunk, or one has sunk and a seat has resigned.
    #[error("a game ends once: by one sunken fleet, or by one resignation")]
    EndsTwice,
    /// The seat said to be to play cannot be.
    #[error("seat {seat} cannot be to play: the game is over, or the other seat is deploying")]
    CannotBeToPlay {
        /// That seat.
        seat: Seat,
    },
    /// The turn is 0 after deploying or above 0 before, or too few shots have been fired for it.
    #[error(
        "it cannot be turn {turn}: the turn is 0 while deploying, and then from 1 to one more than the shots fired"
    )]
    TurnNumber {
        /// The number given.
        turn: u32,
    },
    /// Classic: a ship lies where it could not be placed, or is one more than the fleet has.
    #[error("a ship of seat {seat} cannot be placed: {cause}")]
    IllegalShip {
        /// The ship's owner.
        seat: Seat,
        /// The refusal that placing it would get.
        cause: classic::Error,
    },
    /// Classic: the seat that deploys second has a ship, and the other has not placed all of its own.
    #[error("a seat has a ship, but the other seat deploys its whole fleet first")]
    SecondDeploysFirst,
    /// Classic: there is a shot, and a fleet is not complete.
    #[error("there is a shot, but the firing starts only when both fleets are deployed")]
    ShotWhileDeploying,
    /// Classic: a shot is off the board, or repeats another.
    #[error("a shot of seat {seat} cannot be fired: {cause}")]
    IllegalShot {
        /// The seat that fired.
        seat: Seat,
        /// The refusal that firing it would get.
        cause: classic::Error,
    },
    /// Classic: the turn cannot have that many shots left.
    #[error("there cannot be {shots} shots left: this turn has from {least} to {most}")]
    ShotsLeft {
        /// The number given.
        shots: u8,
        /// The fewest that there can be.
        least: u8,
        /// The most that there can be.
        most: u8,
    },
    /// Classic: shots are called outside a volley, or so many that they would have been answered.
    #[error(
        "at most {most} called shots can wait here: they wait only in a volley, until its last"
    )]
    TooManyCalls {
        /// The most that there can be.
        most: u8,
    },
    /// Shared sea: a ship, a wreck or a miss is off the board.
    #[error("{}", shared_sea::Error::OffBoard { cell: *cell })]
    OffBoard {
        /// Where the position puts it.
        cell: Cell,
    },
    /// Shared sea: a cell holds two things, and they are not one miss of each seat.
    #[error("{} is used twice: a cell holds one ship, one wreck, or one miss of each seat", cell.pair())]
    CellUsedTwice {
        /// That cell.
        cell: Cell,
    },
    /// Shared sea: the deploying is over, and a seat does not have five ships.
    #[error("seat {seat} has {ships} ships, afloat and sunk, and must have {SHIPS}")]
    FleetSize {
        /// The first such seat.
        seat: Seat,
        /// Its ships and wrecks together.
        ships: usize,
    },
}

impl<Rules> Show<Rules> for PositionError {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
