//! What a seat can do.

use crate::{Cell, Direction};

/// What a seat can do. Each variant gives its notation.
///
/// ```
/// # use battleship_core::classic::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// assert_eq!(engine.parse("fire B7")?, Command::Fire { cell: Cell::new(1, 6) });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Command {
    /// `place B7 across`: places the seat's next ship. The last one ends the seat's deployment.
    Place {
        /// The ship's leftmost or topmost cell.
        cell: Cell,
        /// The way that it runs from there. A ship of one cell lies across.
        direction: Direction,
    },
    /// `place rest`: has chance place the remaining ships, uniformly among the layouts that keep
    /// those already placed unless the board is very crowded.
    PlaceRest,
    /// `clear`: takes the seat's ships off its board, to start again.
    Clear,
    /// `fire B7`: fires at the opponent's board, or in a volley calls a shot at it.
    Fire {
        /// A cell that the seat has not fired at.
        cell: Cell,
    },
    /// `resign`: gives the game up, in or out of turn.
    Resign,
}
