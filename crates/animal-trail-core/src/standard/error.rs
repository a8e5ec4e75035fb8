use std::fmt;

use tabletop_kit::{Message, ToMessage, msg};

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum Error {
    /// The game has ended.
    GameOver,
    /// The seat is not one of the two.
    NoSuchSeat {
        /// The seat that sent the command.
        seat: Seat,
    },
    /// It is the other seat's turn.
    NotYourTurn {
        /// The seat whose turn it is.
        turn: Seat,
    },
}

impl ToMessage for Error {
    fn to_message(&self) -> Message {
        match self {
            Self::GameOver => msg!("the game is over"),
            Self::NoSuchSeat { seat } => msg!(
                "there is no seat {n}: the game has seats 1 and 2",
                n = seat.number()
            ),
            Self::NotYourTurn { turn } => wait_for(turn.into()),
        }
    }
}

fn wait_for(who: Message) -> Message {
    msg!("it is not your turn: wait for {who} to roll", who)
}

impl Show<Rules> for Error {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, rules: &Rules) -> Message {
        match *self {
            Self::NotYourTurn { turn } => wait_for(rules.who(turn)),
            _ => self.to_message(),
        }
    }
}
