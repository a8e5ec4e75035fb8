//! The rules of a game, which everyone may know.

use super::{ConfigBuilder, Visibility};
use crate::Size;

/// The board that both fleets share.
pub const SIZE: Size = Size::STANDARD;

/// The ships that each seat has, of one cell each.
pub const SHIPS: usize = 5;

/// The public part of a config, which says whether the ships are hidden.
///
/// ```
/// use battleship_core::shared_sea::{Config, Visibility};
///
/// assert_eq!(Config::hidden_sea().rules().settings().visibility, Visibility::Hidden);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rules(pub(super) ConfigBuilder);

impl Rules {
    /// The settings, as they were given.
    #[inline]
    pub fn settings(&self) -> &ConfigBuilder {
        &self.0
    }

    /// Whether a seat sees only its own ships while the game goes on.
    #[inline]
    pub(crate) fn is_hidden(&self) -> bool {
        self.0.visibility == Visibility::Hidden
    }
}
