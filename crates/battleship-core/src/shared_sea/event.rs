//! What has happened.

use std::fmt;

use tabletop_kit::{Message, Outcome, Seat, Show, msg};

use super::Rules;
use crate::Cell;

/// What has happened. An event is public unless it says otherwise.
///
/// ```
/// # use battleship_core::shared_sea::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<SharedSea>::new(Config::default(), 42);
/// engine.play(&mut [bots::careful(), bots::careful()], Limits::default())?;
/// assert!(matches!(engine.events().last(), Some(Event::GameOver { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Event {
    /// A ship was deployed, by hand or by chance.
    ShipDeployed {
        /// The ship's owner.
        seat: Seat,
        /// Where it lies, or `None` in `hidden-sea`.
        cell: Option<Cell>,
    },
    /// In `hidden-sea`, where the ship just deployed lies. Only its seat sees this.
    ShipHidden {
        /// The ship's owner.
        seat: Seat,
        /// Where it lies.
        cell: Cell,
    },
    /// A seat's fifth ship was deployed.
    FleetDeployed {
        /// The fleet's owner.
        seat: Seat,
    },
    /// A shot was fired.
    ShotFired {
        /// The seat that fired.
        seat: Seat,
        /// The cell that it fired at.
        cell: Cell,
        /// What the shot landed on.
        result: ShotResult,
    },
    /// A seat gave the game up.
    Resigned {
        /// The seat that resigned.
        seat: Seat,
    },
    /// In `hidden-sea`, a ship afloat was shown to everyone, as all are at the end.
    ShipRevealed {
        /// The ship's owner.
        seat: Seat,
        /// Where it lies.
        cell: Cell,
    },
    /// The game ended. This is the last event.
    GameOver {
        /// Who won.
        outcome: Outcome,
    },
}

impl Show<Rules> for Event {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, _: &Rules) -> Message {
        self.sentence(Message::from)
    }
}

impl Event {
    /// The event in words, with `who` for what to call the seat that acted.
    pub(crate) fn sentence(&self, who: impl Fn(Seat) -> Message) -> Message {
        match *self {
            Self::ShipDeployed { seat, cell } => match cell {
                Some(cell) => msg!(
                    "{Who} deployed a ship at {cell}.",
                    who = who(seat),
                    cell = cell.pair()
                ),
                None => msg!("{Who} deployed a ship.", who = who(seat)),
            },
            Self::ShipHidden { seat, cell } => msg!(
                "{Who} hid that ship at {cell}.",
                who = who(seat),
                cell = cell.pair()
            ),
            Self::FleetDeployed { seat } => {
                msg!("{Who} deployed the whole fleet.", who = who(seat))
            }
            Self::ShotFired { seat, cell, result } => {
                let (who, cell) = (who(seat), cell.pair());
                match result {
                    ShotResult::EnemyShip => {
                        msg!("{Who} fired at {cell} and sank an enemy ship.", who, cell)
                    }
                    ShotResult::OwnShip => {
                        msg!("{Who} fired at {cell} and sank a friendly ship.", who, cell)
                    }
                    ShotResult::Miss => {
                        msg!("shared sea" => "{Who} fired at {cell} and missed.", who, cell)
                    }
                }
            }
            Self::Resigned { seat } => msg!("{Who} resigned.", who = who(seat)),
            Self::ShipRevealed { seat, cell } => msg!(
                "{Who} had a ship at {cell}.",
                who = who(seat),
                cell = cell.pair()
            ),
            Self::GameOver { outcome } => msg!("The game is over: {outcome}.", outcome),
        }
    }
}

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
