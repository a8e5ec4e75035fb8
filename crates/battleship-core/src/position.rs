//! What the set-up positions of both rule sets have in common.

use tabletop_kit::{Seat, Status};

use crate::by_seat::{BySeat, SEATS, is_seated};
use crate::progress::Progress;
use crate::{Cell, PositionError};

/// A cell that a position gives to a seat: one of its ships, wrecks or shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct SeatCell {
    /// The seat that owns the ship, or that fired.
    pub seat: Seat,
    /// Where the ship, the wreck or the shot is.
    pub cell: Cell,
}

impl SeatCell {
    pub(crate) fn all(
        seat: Seat,
        cells: impl IntoIterator<Item = Cell>,
    ) -> impl Iterator<Item = Self> {
        cells.into_iter().map(move |cell| Self { seat, cell })
    }
}

/// The seat, if it is one of the two.
pub(crate) fn seated(seat: Seat) -> Result<Seat, PositionError> {
    if is_seated(seat) {
        Ok(seat)
    } else {
        Err(PositionError::NoSuchSeat { seat })
    }
}

/// What a position says of the turn. What it leaves out follows from the ships.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GivenTurn {
    pub(crate) to_play: Option<Seat>,
    pub(crate) turn: Option<u32>,
    pub(crate) resigned: Option<Seat>,
}

impl GivenTurn {
    /// What the position of a game would say, given which of its fleets have sunk.
    pub(crate) fn of(status: Status, turn: u32, sunk: BySeat<bool>) -> Self {
        let (to_play, loser) = match status {
            Status::Turn(seat) => (Some(seat), None),
            Status::Over(outcome) => (None, outcome.winner().map(Seat::opponent)),
        };
        let resigned = loser.filter(|&seat| sunk.get(seat) == Some(&false));
        Self {
            to_play,
            turn: Some(turn),
            resigned,
        }
    }

    /// The progress that it stands for, given which seat starts, which has yet to deploy, which fleets
    /// have sunk and how many shots have been fired.
    pub(crate) fn progress(
        self,
        first: Seat,
        deploying: Option<Seat>,
        sunk: BySeat<bool>,
        shots: usize,
    ) -> Result<Progress, PositionError> {
        for seat in self.to_play.into_iter().chain(self.resigned) {
            seated(seat)?;
        }
        let turn = self.turn.unwrap_or(deploying.is_none().into());
        // Every earlier turn had a shot, which also keeps the number from ever wrapping.
        if (turn == 0) != deploying.is_some() || turn > shots as u32 + 1 {
            return Err(PositionError::TurnNumber { turn });
        }
        let mut progress = match deploying {
            Some(seat) => Progress::deploying(seat),
            None => Progress::firing(self.to_play.unwrap_or(first), turn),
        };
        let beaten = SEATS.into_iter().filter(|&seat| sunk[seat]);
        for loser in beaten.chain(self.resigned) {
            if progress.status().is_over() {
                return Err(PositionError::EndsTwice);
            }
            progress.end(loser);
        }
        match self.to_play {
            Some(seat) if progress.status() != Status::Turn(seat) => {
                Err(PositionError::CannotBeToPlay { seat })
            }
            _ => Ok(progress),
        }
    }
}
