//! What a game starts from.

use tabletop_kit::config::Start;

use super::{Classic, ConfigBuilder, Position, Rules};
use crate::{ConfigError, PositionError};

/// What a game starts from: its [`Rules`], and perhaps a set-up [`Position`]. It is always valid.
///
/// The default is two seats on the classic map, dealt at random, fortifying across one border.
///
/// ```
/// use risk_core::classic::{Config, Fortifying};
///
/// let config = Config::builder().seats(4).fortifying(Fortifying::Chain).build()?;
/// assert_eq!(config.rules().starting_units(), 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Config(pub(super) Start<Classic>);

impl Config {
    /// Starts from the default settings.
    pub fn builder() -> ConfigBuilder {
        ConfigBuilder::default()
    }

    /// The settings that every seat knows.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.0.rules()
    }

    /// The position from which games start, unless they start with the deal.
    pub fn position(&self) -> Option<Position> {
        self.0.position()
    }

    /// The same rules, with games that start from `position`. Such a start draws nothing.
    ///
    /// # Errors
    ///
    /// If the position cannot be played under these rules.
    pub fn with_position(&self, position: Position) -> Result<Self, PositionError> {
        self.0.with_position(&position).map(Self)
    }
}

impl From<Rules> for Config {
    fn from(rules: Rules) -> Self {
        Self(Start::new(rules))
    }
}

impl ConfigBuilder {
    /// Checks the settings.
    ///
    /// # Errors
    ///
    /// If a number is out of range, the map cannot be played, or two settings make no sense together.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::try_from(self).map(Config::from)
    }
}
