//! What a shot lands on.

use tabletop_kit::Seat;

/// What a shot lands on, from the side of the seat that fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum ShotResult {
    /// An enemy ship, which sinks.
    EnemyShip,
    /// One of the seat's own ships, which sinks too.
    OwnShip,
    /// Water.
    Miss,
}

impl ShotResult {
    /// What to tell a person who fired this shot.
    pub const fn when_person_fired(self) -> &'static str {
        match self {
            Self::EnemyShip => "Boom! You sank an enemy ship.",
            Self::OwnShip => "Oh no! You sank one of your own ships.",
            Self::Miss => "Sorry, you missed.",
        }
    }

    /// What to tell a person whose opponent, the computer, fired this shot.
    pub const fn when_computer_fired(self) -> &'static str {
        match self {
            Self::EnemyShip => "The computer sank one of your ships.",
            Self::OwnShip => "The computer sank one of its own ships.",
            Self::Miss => "The computer missed.",
        }
    }

    /// The seat that loses a ship when `firing` gets this result.
    #[inline]
    pub(super) fn victim(self, firing: Seat) -> Option<Seat> {
        match self {
            Self::EnemyShip => Some(firing.opponent()),
            Self::OwnShip => Some(firing),
            Self::Miss => None,
        }
    }
}
