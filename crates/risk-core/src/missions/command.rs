//! What a seat can do.

use crate::{Army, Territory};

/// What a seat can do.
///
/// Placing and moving are listed one unit at a time. With more units they are bulk forms: checked
/// whole, then carried out unit by unit (soldiers, cavalry, cannons), stopping at a win.
///
/// ```
/// # use risk_core::missions::*;
/// # use risk_core::{Army, Engine, Limits, Seat};
/// let mut engine = Engine::<Missions>::new(Config::builder().seats(2).build()?, 42);
/// let territory = engine.view(Seat::FIRST).board().territories(Seat::FIRST).next().unwrap();
/// engine.apply(Seat::FIRST, Command::Place { territory, units: Army::soldiers(3) })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub enum Command {
    /// Buys units with the seat's reserve, and puts them on one of its territories.
    Place {
        /// Where they go.
        territory: Territory,
        /// What is bought: only soldiers while setting up.
        units: Army,
    },
    /// Takes units across one border, to a territory that is the seat's own or empty.
    Move {
        /// Where they leave, with at least one unit staying behind.
        from: Territory,
        /// Where they go.
        to: Territory,
        /// Who goes: of each kind, those with the most movement points. Each spends one.
        units: Army,
    },
    /// Fights one round against another seat. If that empties the territory, the squad moves in.
    Attack {
        /// Where the attackers stand, with at least one unit staying out of it.
        from: Territory,
        /// What is attacked.
        to: Territory,
        /// One to three units that each have a movement point.
        squad: Army,
    },
    /// Ends the turn.
    EndTurn,
    /// Leaves the game. It is accepted from any seat in play at any time, and is never listed.
    Resign,
}
