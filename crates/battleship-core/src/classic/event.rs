//! What has happened.

use std::fmt;

use tabletop_kit::{Outcome, Seat, Show};

use super::Rules;
use crate::{Answer, Berth, Cell, ShipId};

/// What has happened. An event is public unless it says otherwise.
///
/// ```
/// # use battleship_core::classic::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// engine.play(&mut [bots::hunt(), bots::hunt()], Limits::default())?;
/// let is_sinking = |event: &&Event| matches!(event, Event::ShotFired { answer: Answer::Sunk(_), .. });
/// assert!(engine.events().iter().filter(is_sinking).count() >= 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Event {
    /// A ship was placed, by hand or by chance. Only its seat sees this.
    ShipPlaced {
        /// The ship's owner.
        seat: Seat,
        /// The ship.
        ship: ShipId,
        /// Where it lies.
        berth: Berth,
    },
    /// A seat took its ships off its board. Only that seat sees this.
    BoardCleared {
        /// The seat that is deploying.
        seat: Seat,
    },
    /// A seat placed its last ship.
    FleetDeployed {
        /// The fleet's owner.
        seat: Seat,
    },
    /// A shot was fired and answered.
    ShotFired {
        /// The seat that fired.
        seat: Seat,
        /// The cell of the opponent's board.
        cell: Cell,
        /// What it met.
        answer: Answer,
        /// The shots that the seat still has in this turn, or in a volley those still to be answered.
        /// At 0 the turn passes, or the game is over.
        shots_left: u8,
    },
    /// A seat gave the game up.
    Resigned {
        /// The seat that resigned.
        seat: Seat,
    },
    /// A ship was shown to everyone, as all are at the end.
    ShipRevealed {
        /// The ship's owner.
        seat: Seat,
        /// The ship.
        ship: ShipId,
        /// Where it lies.
        berth: Berth,
    },
    /// The game ended. This is the last event.
    GameOver {
        /// Who won.
        outcome: Outcome,
    },
    /// A shot of a volley was called. After the last call, each gets its `ShotFired`.
    ShotCalled {
        /// The seat that called it.
        seat: Seat,
        /// The cell of the opponent's board.
        cell: Cell,
        /// The shots that the seat has still to call.
        shots_left: u8,
    },
    /// Where hits are named, this follows each `ShotFired` that hit a ship without sinking it.
    HitNamed {
        /// The seat that fired.
        seat: Seat,
        /// The cell of the opponent's board.
        cell: Cell,
        /// The opponent's ship that lies there.
        ship: ShipId,
    },
    /// Chance picked the seat that deploys and fires first.
    FirstChosen {
        /// The seat that starts.
        seat: Seat,
    },
}

impl Show<Rules> for Event {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |ship| rules.fleet().name(ship);
        match *self {
            Self::ShipPlaced { seat, ship, berth } => {
                write!(f, "Seat {seat} placed its {} at {berth}.", name(ship))
            }
            Self::BoardCleared { seat } => write!(f, "Seat {seat} cleared its board."),
            Self::FleetDeployed { seat } => write!(f, "Seat {seat} deployed its fleet."),
            Self::ShotFired {
                seat, cell, answer, ..
            } => {
                write!(f, "Seat {seat} fired at {cell} and ")?;
                match answer {
                    Answer::Miss => f.write_str("missed."),
                    Answer::Hit => f.write_str("hit a ship."),
                    Answer::Sunk(ship) => write!(f, "sank the {}.", name(ship)),
                }
            }
            Self::ShotCalled { seat, cell, .. } => {
                write!(f, "Seat {seat} called a shot at {cell}.")
            }
            Self::HitNamed { seat, cell, ship } => {
                write!(f, "Seat {seat}'s hit at {cell} was on the {}.", name(ship))
            }
            Self::Resigned { seat } => write!(f, "Seat {seat} resigned."),
            Self::ShipRevealed { seat, ship, berth } => {
                write!(f, "Seat {seat}'s {} lay at {berth}.", name(ship))
            }
            Self::GameOver { outcome } => write!(f, "The game is over: {outcome}."),
            Self::FirstChosen { seat } => write!(f, "Seat {seat} won the roll to go first."),
        }
    }
}
