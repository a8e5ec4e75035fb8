//! What a seat can do.

use crate::Cell;

/// What a seat can do. Each variant gives its notation.
///
/// ```
/// # use battleship_core::shared_sea::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<SharedSea>::new(Config::default(), 42);
/// assert_eq!(engine.parse("fire 3, 4")?, Command::Fire { cell: Cell::new(3, 4) });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Command {
    /// `place 3, 4`: the first seat places a ship. After its fifth, chance places the second fleet.
    Place {
        /// A cell without a ship.
        cell: Cell,
    },
    /// `place rest`: the first seat has chance place its remaining ships.
    PlaceRest,
    /// `fire 3, 4`: fires at a cell, and sinks any ship there, the seat's own too.
    Fire {
        /// A cell that holds no wreck, and that the seat has not fired at.
        cell: Cell,
    },
    /// `resign`: gives the game up, in or out of turn.
    Resign,
}
