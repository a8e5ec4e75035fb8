//! What a game starts from.

use super::{Position, PositionError, Rules, SharedSea, Visibility};

/// What a game starts from: the rules, and perhaps a set-up position. The default is `open-sea`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Config {
    rules: Rules,
    pub(super) set_up: Option<Box<SharedSea>>,
}

impl Config {
    /// A builder that starts from the default settings.
    ///
    /// ```
    /// use battleship_core::shared_sea::{Config, Visibility};
    ///
    /// let config = Config::builder().visibility(Visibility::Hidden).build();
    /// assert_eq!(config, Config::hidden_sea());
    /// ```
    pub fn builder() -> ConfigBuilder {
        ConfigBuilder::default()
    }

    /// The `open-sea` rules: everyone sees both fleets.
    pub fn open_sea() -> Self {
        Self::builder().visibility(Visibility::Open).build()
    }

    /// The `hidden-sea` rules: a seat sees only its own fleet.
    pub fn hidden_sea() -> Self {
        Self::builder().visibility(Visibility::Hidden).build()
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
crate::json::through!(
    Config,
    crate::json::ConfigJson<Rules, Position>,
    |config| crate::json::ConfigJson {
        rules: config.rules.clone(),
        position: config.position(),
    },
    |json| json.check(Self::with_position)
);

/// Collects the settings of a [`Config`].
///
/// ```
/// use battleship_core::shared_sea::{Config, Visibility};
///
/// assert_eq!(Config::builder().visibility(Visibility::Hidden).build(), Config::hidden_sea());
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ConfigBuilder {
    rules: Rules,
}

impl ConfigBuilder {
    /// Sets who can see the ships afloat. By default everyone can.
    pub fn visibility(mut self, visibility: Visibility) -> Self {
        self.rules.visibility = visibility;
        self
    }

    /// The config. No setting can be at odds with another.
    pub fn build(self) -> Config {
        self.rules.into()
    }
}
