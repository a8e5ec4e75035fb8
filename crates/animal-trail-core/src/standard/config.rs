//! What a game starts from.

use tabletop_kit::config::Start;

use crate::{AnimalTrail, ConfigBuilder, ConfigError, Position, PositionError, Rules};

/// The rules of a game, and optionally a position to start from. Every config is valid.
///
/// The default is an easy trail between Player and Computer.
///
/// ```
/// use animal_trail_core::{Config, Dice, Route};
///
/// let config = Config::builder().route(Route::Complex).dice(Dice::new(6)?).build()?;
/// assert_eq!(config.rules().dice().sides(), 6);
/// # Ok::<(), animal_trail_core::ConfigError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Config(pub(crate) Start<AnimalTrail>);

impl Config {
    /// Starts from the default settings.
    pub fn builder() -> ConfigBuilder {
        ConfigBuilder::default()
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.0.rules()
    }

    /// The position that games start from, if one is set up.
    pub fn position(&self) -> Option<Position> {
        self.0.position()
    }

    /// The same rules, with games starting from `position`.
    ///
    /// # Errors
    ///
    /// If the position is not valid under these rules.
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
    /// If the bonus or the number of animals is out of range, a custom trail cannot always be
    /// finished, or the landscape cannot lay out a trail of each of its lengths.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::try_from(self).map(Config::from)
    }
}
