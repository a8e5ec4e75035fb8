//! What a game starts from.

use super::{Position, PositionError, Rules, SharedSea, Visibility};

/// What a game starts from: the rules, and perhaps a set-up position. The default is `open-sea`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Parts", try_from = "Parts"))]
pub struct Config {
    rules: Rules,
    pub(super) set_up: Option<Box<SharedSea>>,
}

impl Config {
    /// The `open-sea` rules: everyone sees both fleets.
    pub fn open_sea() -> Self {
        Rules {
            visibility: Visibility::Open,
        }
        .into()
    }

    /// The `hidden-sea` rules: a seat sees only its own fleet.
    pub fn hidden_sea() -> Self {
        Rules {
            visibility: Visibility::Hidden,
        }
        .into()
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same rules, starting from this position.
    ///
    /// # Errors
    ///
    /// A [`PositionError`] that says which rule the position breaks.
    pub fn with_position(&self, position: Position) -> Result<Self, PositionError> {
        let set_up = Some(Box::new(position.set_up(self.rules.clone())?));
        Ok(Self {
            rules: self.rules.clone(),
            set_up,
        })
    }

    /// The set-up position, if there is one. It shows both fleets.
    pub fn position(&self) -> Option<Position> {
        self.set_up.as_deref().map(SharedSea::position)
    }
}

impl From<Rules> for Config {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            set_up: None,
        }
    }
}

#[cfg(feature = "serde")]
crate::parts::config_parts!();
