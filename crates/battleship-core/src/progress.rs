//! Whose turn it is, which works alike in every rule set.

use tabletop_kit::{Outcome, Seat, Status, Viewer};
use thiserror::Error;

use crate::by_seat::{BySeat, SEATS, is_seated};

/// The part of the game that has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Phase {
    /// A seat is placing its ships.
    Deploying,
    /// The seats take turns to fire.
    Firing,
    /// A seat has won.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    phase: Phase,
    /// The seat to play, or the winner.
    seat: Seat,
    /// 0 until the firing starts.
    turn: u32,
}

/// Why a seat may not give a command now.
#[derive(Debug, Error)]
pub(crate) enum TurnError {
    #[error("the game is over")]
    GameOver,
    #[error("there is no seat {seat}: Battleship has seats 1 and 2")]
    NoSuchSeat { seat: Seat },
    #[error("it is seat {turn}'s turn: wait for yours")]
    NotYourTurn { turn: Seat },
    #[error("the firing has not started: place your ships first")]
    StillDeploying,
    #[error("the whole fleet is deployed: no ship can be added or moved")]
    AlreadyDeployed,
}

/// Converts an internal enum into a rule set's own, which has the same variants among others.
/// Users then match on one flat enum.
macro_rules! widen {
    ($From:ident => $Into:ident: $($variant:ident $({ $field:ident })?),+) => {
        impl From<$From> for $Into {
            #[inline]
            fn from(cause: $From) -> Self {
                match cause {
                    $($From::$variant $({ $field })? => Self::$variant $({ $field })?,)+
                }
            }
        }
    };
}
pub(crate) use widen;

impl Progress {
    pub(crate) const START: Self = Self::deploying(Seat::FIRST);
    pub(crate) const FIRST_SHOT: Self = Self {
        phase: Phase::Firing,
        seat: Seat::FIRST,
        turn: 1,
    };

    #[inline]
    pub(crate) const fn deploying(seat: Seat) -> Self {
        Self {
            phase: Phase::Deploying,
            seat,
            turn: 0,
        }
    }

    #[inline]
    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    pub(crate) fn turn(&self) -> u32 {
        self.turn
    }

    #[inline]
    pub(crate) fn status(&self) -> Status {
        match self.phase {
            Phase::Over => Status::Over(Outcome::Win(self.seat)),
            _ => Status::Turn(self.seat),
        }
    }

    /// Whether this seat is to play, in this phase.
    #[inline]
    pub(crate) fn awaits(&self, seat: Seat, phase: Phase) -> bool {
        self.phase == phase && self.seat == seat
    }

    /// The viewer's seat, if it is to play in this phase.
    #[inline]
    pub(crate) fn awaited(&self, viewer: Viewer, phase: Phase) -> Option<Seat> {
        match viewer {
            Viewer::Seat(seat) if self.awaits(seat, phase) => Some(seat),
            _ => None,
        }
    }

    /// A seat sees its own hidden fleet, and both are public once the game is over.
    #[inline]
    pub(crate) fn reveals(&self, owner: Seat, viewer: Viewer) -> bool {
        viewer == Viewer::Seat(owner) || self.phase == Phase::Over
    }

    /// Any seat of a game that is not over is in play, and so may resign.
    pub(crate) fn check_in_play(&self, seat: Seat) -> Result<(), TurnError> {
        if self.phase == Phase::Over {
            Err(TurnError::GameOver)
        } else if !is_seated(seat) {
            Err(TurnError::NoSuchSeat { seat })
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn check_turn(&self, seat: Seat, phase: Phase) -> Result<(), TurnError> {
        if self.awaits(seat, phase) {
            return Ok(());
        }
        self.check_in_play(seat)?;
        Err(if seat != self.seat {
            TurnError::NotYourTurn { turn: self.seat }
        } else if self.phase == Phase::Deploying {
            TurnError::StillDeploying
        } else {
            TurnError::AlreadyDeployed
        })
    }

    #[inline]
    pub(crate) fn pass_turn(&mut self, seat: Seat) {
        self.seat = seat.opponent();
        self.turn += 1;
    }

    #[inline]
    pub(crate) fn end(&mut self, loser: Seat) -> Outcome {
        (self.phase, self.seat) = (Phase::Over, loser.opponent());
        Outcome::Win(self.seat)
    }
}

/// What a set-up position says of the turn. What it leaves out follows from the ships.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Moment {
    pub(crate) to_play: Option<Seat>,
    pub(crate) turn: Option<u32>,
    pub(crate) resigned: Option<Seat>,
}

/// Why a [`Moment`] does not go with the ships.
#[derive(Debug, Error)]
pub(crate) enum MomentError {
    #[error("{}", TurnError::NoSuchSeat { seat: *seat })]
    NoSuchSeat { seat: Seat },
    #[error("a game ends once: by one sunken fleet, or by one resignation")]
    EndsTwice,
    #[error("seat {seat} cannot be to play: the game is over, or the other seat is deploying")]
    CannotBeToPlay { seat: Seat },
    #[error(
        "it cannot be turn {turn}: the turn is 0 while deploying, and then from 1 to one more than the shots fired"
    )]
    TurnNumber { turn: u32 },
}

impl Moment {
    /// The moment of a game in which these fleets have sunk.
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

    /// The progress at this moment, given which seat has yet to deploy, which fleets have sunk and
    /// how many shots have been fired.
    pub(crate) fn progress(
        self,
        deploying: Option<Seat>,
        sunk: BySeat<bool>,
        shots: usize,
    ) -> Result<Progress, MomentError> {
        if let Some(seat) = self
            .to_play
            .into_iter()
            .chain(self.resigned)
            .find(|&seat| !is_seated(seat))
        {
            return Err(MomentError::NoSuchSeat { seat });
        }
        let seat = self.to_play.unwrap_or(Seat::FIRST);
        let mut progress = deploying.map_or(
            Progress {
                seat,
                ..Progress::FIRST_SHOT
            },
            Progress::deploying,
        );
        if let Some(turn) = self.turn {
            // Every earlier turn had a shot, which also keeps the number from ever wrapping.
            if (turn == 0) != deploying.is_some() || turn > shots as u32 + 1 {
                return Err(MomentError::TurnNumber { turn });
            }
            progress.turn = turn;
        }
        for loser in SEATS
            .into_iter()
            .filter(|&seat| sunk[seat])
            .chain(self.resigned)
        {
            progress
                .check_in_play(loser)
                .map_err(|_| MomentError::EndsTwice)?;
            progress.end(loser);
        }
        match self.to_play {
            Some(seat) if progress.status() != Status::Turn(seat) => {
                Err(MomentError::CannotBeToPlay { seat })
            }
            _ => Ok(progress),
        }
    }
}
