use std::fmt;

use crate::{Rules, Seat, Show};

/// Why a command was refused. Nothing has changed.
///
/// ```
/// # use animal_trail_core::*;
/// let mut engine = Engine::<AnimalTrail>::new(Config::default(), 42);
/// let refused = engine.apply(Seat::SECOND, Command::Roll).unwrap_err();
/// assert_eq!(refused, Error::NotYourTurn { turn: Seat::FIRST });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Error {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The seat is not one of the two.
    #[error("there is no seat {seat}: the game has seats 1 and 2")]
    NoSuchSeat {
        /// The seat that sent the command.
        seat: Seat,
    },
    /// It is the other seat's turn.
    #[error("it is the turn of seat {turn}: wait for it to roll")]
    NotYourTurn {
        /// The seat whose turn it is.
        turn: Seat,
    },
}

impl Show<Rules> for Error {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::NotYourTurn { turn } = *self
            && let Some(name) = rules.name(turn)
        {
            return write!(f, "it is not your turn: wait for {name} to roll");
        }
        write!(f, "{self}")
    }
}
