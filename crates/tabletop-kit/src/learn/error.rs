use crate::{DriverError, Game, Seat};

/// Why an [`Environment`](super::Environment) cannot be built or stepped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnvironmentError {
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
        /// The number that was given.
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
    /// The game does not have this seat.
    #[error("the game has no seat {seat}")]
    NoSuchSeat {
        /// The seat that was asked for.
        seat: Seat,
    },
    /// The environment has no such place, or no game has ended there yet.
    #[error("the environment has no such game at place {place}")]
    NoSuchGame {
        /// The place, from 0.
        place: usize,
    },
    /// The opponents that were named do not fill the other seats.
    #[error(
        "name one opponent, or one for each seat but the learner's: the game has {seats} seats, \
         and the list has {opponents} names"
    )]
    OpponentCount {
        /// How many seats the game has.
        seats: usize,
        /// How many opponents were named.
        opponents: usize,
    },
    /// The name of a rule set or a bot is unknown, or the settings do not make a game.
    #[cfg(feature = "json")]
    #[error(transparent)]
    Table(#[from] crate::TableError),
    /// The learner has no move to make.
    #[error(
        "game after game ends before the learner moves: leave it a seat, and check the position \
         and the limits"
    )]
    NothingToPlay,
    /// The game refused a command from an opponent or from [`Encode`](super::Encode), which is a
    /// fault in that code. The other games may or may not have made their step.
    #[error("{reason}")]
    Refused {
        /// The seat, its command and the game's answer, in words.
        reason: String,
    },
}

impl<G: Game> From<DriverError<G>> for EnvironmentError {
    #[cold]
    fn from(error: DriverError<G>) -> Self {
        let reason = error.to_string();
        Self::Refused { reason }
    }
}
