//! What a game starts from.

use super::{Classic, ConfigBuilder, Position, PositionError, Rules};

/// What a game starts from: its [`Rules`], and perhaps a set-up [`Position`]. It is always valid.
///
/// The default is two seats on the classic map, dealt at random, fortifying across one border.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "serde",
    serde(
        try_from = "super::json::ConfigParts",
        into = "super::json::ConfigParts"
    )
)]
pub struct Config {
    rules: Rules,
    start: Option<Box<Classic>>,
}

impl Config {
    /// Starts from the default settings.
    pub fn builder() -> ConfigBuilder {
        ConfigBuilder::default()
    }

    /// The settings that every seat knows.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position from which games start, unless they start with the deal.
    pub fn position(&self) -> Option<Position> {
        self.start.as_deref().map(Classic::position)
    }

    /// The same rules, with games that start from `position`. Such a start draws nothing.
    ///
    /// # Errors
    ///
    /// If the position cannot be played under these rules.
    pub fn with_position(&self, position: Position) -> Result<Self, PositionError> {
        Ok(Self {
            start: Some(Box::new(position.game(&self.rules)?)),
            rules: self.rules.clone(),
        })
    }

    pub(super) fn start(&self) -> Option<&Classic> {
        self.start.as_deref()
    }

    pub(super) fn unshared(&self) -> Self {
        let mut config = self.clone();
        config.rules = self.rules.unshared();
        if let Some(game) = &mut config.start {
            game.state.rules = config.rules.clone();
        }
        config
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::builder()
            .build()
            .expect("the default settings are valid")
    }
}

impl From<Rules> for Config {
    fn from(rules: Rules) -> Self {
        Self { rules, start: None }
    }
}
