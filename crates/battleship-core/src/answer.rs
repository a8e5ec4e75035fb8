//! What a shot is told.

use crate::ShipId;

/// The answer to a shot at a hidden fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Answer {
    /// Water.
    Miss,
    /// A ship that is still afloat. The answer does not say which, though an event beside it may.
    Hit,
    /// The last whole cell of this ship. The answer does not say where the rest of it lies.
    Sunk(ShipId),
}

impl Answer {
    /// Whether the shot struck a ship, sinking it or not.
    #[inline]
    pub const fn is_hit(self) -> bool {
        !matches!(self, Self::Miss)
    }
}
