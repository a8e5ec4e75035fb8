//! The settings of a game, which everyone may know.

use std::fmt;

use crate::Size;

/// The board that both fleets share.
pub const SIZE: Size = Size::STANDARD;

/// The ships that each seat has, of one cell each.
pub const SHIPS: usize = 5;

/// Who can see the ships afloat. It prints as the rule set's name, `open-sea` or `hidden-sea`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Visibility {
    /// Everyone sees both fleets.
    #[default]
    Open,
    /// A seat sees only its own fleet, and a spectator neither, until the game is over.
    Hidden,
}

impl fmt::Display for Visibility {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Open => "open-sea",
            Self::Hidden => "hidden-sea",
        })
    }
}

/// The public part of a config.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rules {
    pub(super) visibility: Visibility,
}

impl Rules {
    /// Who can see the ships afloat.
    #[inline]
    pub fn visibility(&self) -> Visibility {
        self.visibility
    }
}
