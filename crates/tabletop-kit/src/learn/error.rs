use crate::{DriverError, Game, Seat};

/// Why an [`Environment`](super::Environment) cannot be built or stepped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnvironmentError<G: Game> {
    /// A slice has the wrong length. No game has changed.
    #[error("`{buffer}` has {found} places, but needs {needed}")]
    Length {
        /// The argument's name.
        buffer: &'static str,
        /// The length that it has.
        found: usize,
        /// The length that it must have.
        needed: usize,
    },
    /// An action is not allowed. No game has changed.
    #[error("action {action} is not allowed in game {game}: choose one that its mask allows")]
    Masked {
        /// The game's place, from 0.
        game: usize,
        /// The action.
        action: usize,
    },
    /// The number of games is out of range.
    #[error("an environment has from 1 to {most} games, not {games}")]
    GameCount {
        /// How many were asked for.
        games: usize,
        /// The most that there can be.
        most: usize,
    },
    /// An opponent was given a seat that the game does not have.
    #[error("the game has no seat {seat} for an opponent")]
    NoSuchSeat {
        /// The seat.
        seat: Seat,
    },
    /// The learner has no move to make.
    #[error(
        "game after game ends before the learner moves: leave it a seat, and check the position \
         and the limits"
    )]
    NothingToPlay,
    /// The game refused a command from an opponent or from [`Encode`](super::Encode), which is a
    /// fault in that code. The other games may or may not have made their step.
    #[error(transparent)]
    Refused(#[from] DriverError<G>),
}
