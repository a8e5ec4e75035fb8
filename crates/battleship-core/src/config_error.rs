use thiserror::Error;

use crate::{ShipId, Size};

/// Why the settings make no [`Config`](crate::classic::Config).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ConfigError {
    /// A ship fits neither across nor down.
    #[error("{ship} is too long for a {size} board")]
    ShipTooLong {
        /// The first such ship.
        ship: ShipId,
        /// The size of the board.
        size: Size,
    },
    /// The fleet has no layout on this board, or so few that a bounded search finds none.
    #[error(
        "the fleet is too crowded on a {size} board for chance to place it: use a larger board or fewer ships"
    )]
    TooCrowded {
        /// The size of the board.
        size: Size,
    },
}
