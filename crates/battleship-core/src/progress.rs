//! Whose turn it is, which works alike in every rule set.

use tabletop_kit::{Message, Outcome, Seat, Status, ToMessage, Viewer, msg};
use thiserror::Error;

use crate::by_seat::is_seated;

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

/// The phase, the seat to play and the number of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    moment: Moment,
    /// 0 until the firing starts.
    turn: u32,
}

/// The phase, and the seat to play or the winner. As one number, they take one test at each shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Moment(u16);

impl Moment {
    #[inline]
    const fn new(phase: Phase, seat: Seat) -> Self {
        Self(4 * seat.index() as u16 + phase as u16)
    }

    #[inline]
    fn phase(self) -> Phase {
        match self.0 % 4 {
            0 => Phase::Deploying,
            1 => Phase::Firing,
            _ => Phase::Over,
        }
    }

    #[inline]
    fn seat(self) -> Seat {
        if self.0 < 4 {
            Seat::FIRST
        } else {
            Seat::SECOND
        }
    }
}

/// Why a seat may not give a command now. Each rule set's `Error` has these variants among its own,
/// so that users match on one flat enum.
#[derive(Debug, Error)]
#[error("{}", self.to_message())]
pub(crate) enum TurnError {
    GameOver,
    NoSuchSeat { seat: Seat },
    NotYourTurn { turn: Seat },
    StillDeploying,
    AlreadyDeployed,
}

impl ToMessage for TurnError {
    fn to_message(&self) -> Message {
        match self {
            Self::GameOver => msg!("the game is over"),
            Self::NoSuchSeat { seat } => msg!(
                "there is no seat {n}: Battleship has seats 1 and 2",
                n = seat.number()
            ),
            Self::NotYourTurn { turn } => msg!("it is {seat}'s turn: wait for yours", seat = turn),
            Self::StillDeploying => {
                msg!("the fleets are not placed yet: the firing starts when both are")
            }
            Self::AlreadyDeployed => {
                msg!("the whole fleet is deployed: no ship can be added or moved")
            }
        }
    }
}

impl Progress {
    pub(crate) const START: Self = Self::deploying(Seat::FIRST);
    pub(crate) const FIRST_SHOT: Self = Self::firing(Seat::FIRST, 1);

    #[inline]
    pub(crate) const fn firing(seat: Seat, turn: u32) -> Self {
        let moment = Moment::new(Phase::Firing, seat);
        Self { moment, turn }
    }

    #[inline]
    pub(crate) const fn deploying(seat: Seat) -> Self {
        let moment = Moment::new(Phase::Deploying, seat);
        Self { moment, turn: 0 }
    }

    #[inline]
    pub(crate) fn phase(&self) -> Phase {
        self.moment.phase()
    }

    #[inline]
    pub(crate) fn turn(&self) -> u32 {
        self.turn
    }

    #[inline]
    pub(crate) fn status(&self) -> Status {
        match self.moment.phase() {
            Phase::Over => Status::Over(Outcome::Win(self.moment.seat())),
            _ => Status::Turn(self.moment.seat()),
        }
    }

    /// Whether this seat is to play, in this phase.
    #[inline]
    pub(crate) fn awaits(&self, seat: Seat, phase: Phase) -> bool {
        self.moment == Moment::new(phase, seat)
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
        viewer == Viewer::Seat(owner) || self.moment.phase() == Phase::Over
    }

    /// Any seat of a game that is not over is in play, and so may resign.
    pub(crate) fn check_in_play(&self, seat: Seat) -> Result<(), TurnError> {
        if self.moment.phase() == Phase::Over {
            Err(TurnError::GameOver)
        } else if !is_seated(seat) {
            Err(TurnError::NoSuchSeat { seat })
        } else {
            Ok(())
        }
    }

    /// Whether the seat may now give a command of this phase.
    #[inline]
    pub(crate) fn check_turn(&self, seat: Seat, phase: Phase) -> Result<(), TurnError> {
        if self.awaits(seat, phase) {
            return Ok(());
        }
        self.check_in_play(seat)?;
        // The wrong phase is told first, since waiting for the turn would not mend it.
        Err(match (self.moment.phase(), phase) {
            (Phase::Deploying, Phase::Firing) => TurnError::StillDeploying,
            (Phase::Firing, Phase::Deploying) => TurnError::AlreadyDeployed,
            _ => TurnError::NotYourTurn {
                turn: self.moment.seat(),
            },
        })
    }

    #[inline]
    pub(crate) fn pass_turn(&mut self, seat: Seat) {
        self.moment = Moment::new(Phase::Firing, seat.opponent());
        self.turn += 1;
    }

    #[inline]
    pub(crate) fn end(&mut self, loser: Seat) -> Outcome {
        self.moment = Moment::new(Phase::Over, loser.opponent());
        Outcome::Win(loser.opponent())
    }
}
