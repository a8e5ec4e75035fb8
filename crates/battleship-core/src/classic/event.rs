//! What has happened.

use std::fmt;

use tabletop_kit::{Message, Outcome, Seat, Show, msg};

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
        /// Which ship of the fleet it is.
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
        /// Which ship of the fleet it is.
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
        write!(f, "{}", self.message(rules))
    }

    fn message(&self, rules: &Rules) -> Message {
        self.sentence(rules, Message::from)
    }
}

impl Event {
    /// The event in words, with `who` for what to call the seat that acted.
    pub(crate) fn sentence(&self, rules: &Rules, who: impl Fn(Seat) -> Message) -> Message {
        let name = |ship| rules.fleet().name(ship);
        match *self {
            Self::ShipPlaced { seat, ship, berth } => msg!(
                "{Who} placed the {ship} at {berth}.",
                who = who(seat),
                ship = name(ship),
                berth
            ),
            Self::BoardCleared { seat } => msg!("{Who} cleared the board.", who = who(seat)),
            Self::FleetDeployed { seat } => {
                msg!("{Who} deployed the whole fleet.", who = who(seat))
            }
            Self::ShotFired {
                seat, cell, answer, ..
            } => match answer {
                Answer::Miss => msg!("{Who} fired at {cell} and missed.", who = who(seat), cell),
                Answer::Hit => msg!(
                    "{Who} fired at {cell} and hit a ship!",
                    who = who(seat),
                    cell
                ),
                Answer::Sunk(ship) => msg!(
                    "{Who} fired at {cell} and sank the {ship}!",
                    who = who(seat),
                    cell,
                    ship = name(ship)
                ),
            },
            Self::ShotCalled { seat, cell, .. } => {
                msg!("{Who} called a shot at {cell}.", who = who(seat), cell)
            }
            Self::HitNamed { seat, cell, ship } => msg!(
                "{Seat}'s hit at {cell} was on the {ship}.",
                seat,
                cell,
                ship = name(ship)
            ),
            Self::Resigned { seat } => msg!("{Who} resigned.", who = who(seat)),
            Self::ShipRevealed { seat, ship, berth } => msg!(
                "{Seat}'s {ship} lay at {berth}.",
                seat,
                ship = name(ship),
                berth
            ),
            Self::GameOver { outcome } => msg!("The game is over: {outcome}.", outcome),
            Self::FirstChosen { seat } => msg!("{Who} won the roll to go first.", who = who(seat)),
        }
    }
}
