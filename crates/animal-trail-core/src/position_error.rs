use crate::{Cell, Outcome, Seat};

/// Why a [`Position`](crate::Position) is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum PositionError {
    /// The rules have a custom trail, and the position has another.
    #[error("the position must be on the custom trail of the rules")]
    OtherTrail,
    /// The turn's number is 0.
    #[error("turns are numbered from 1")]
    TurnZero,
    /// A player is past the finish.
    #[error("cell {cell} is off the trail, which ends at cell {finish}")]
    OffTheTrail {
        /// The player's cell.
        cell: Cell,
        /// The last cell.
        finish: Cell,
    },
    /// A player can be trapped.
    #[error("the trail cannot always be finished: from cell {cell} there is no way on")]
    DeadEnd {
        /// The furthest cell that traps.
        cell: Cell,
    },
    /// The seat to play, or the winner, is not one of the two.
    #[error("there is no seat {seat}: the game has seats 1 and 2")]
    NoSuchSeat {
        /// The seat that the position names.
        seat: Seat,
    },
    /// It is a draw, though nobody has finished.
    #[error("a game is drawn only when a player is on the finish")]
    DrawBeforeFinish,
    /// A player is on the finish, but the game is not over as the scores say.
    #[error("a player is on the finish, so the game must be over with the outcome `{outcome}`")]
    WrongOutcome {
        /// What the scores say.
        outcome: Outcome,
    },
    /// Both players are on the finish.
    #[error("only one player can be on the finish, since that ends the game")]
    BothFinished,
}
