use std::fmt;

use crate::{Message, Seat, ToMessage, msg};

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Status {
    /// The game waits for this seat.
    Turn(Seat),
    /// The game has ended.
    Over(Outcome),
}

impl Status {
    /// The seat that the game waits for, unless it has ended.
    #[inline]
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Turn(seat) => Some(seat),
            Self::Over(_) => None,
        }
    }

    /// How the game ended, if it has.
    #[inline]
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Turn(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }
}

/// How a game ended. It prints as `seat 2 wins` or `a draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Outcome {
    /// This seat won, and so did any [partners](crate::Game::are_partners) that it has.
    Win(Seat),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// The seat that won, unless it was a draw.
    #[inline]
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Win(seat) => Some(seat),
            Self::Draw => None,
        }
    }
}

impl ToMessage for Outcome {
    fn to_message(&self) -> Message {
        match self {
            Self::Win(seat) => msg!("{seat} wins", seat),
            Self::Draw => msg!("a draw"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.to_message())
    }
}
