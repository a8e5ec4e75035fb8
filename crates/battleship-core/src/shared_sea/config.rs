//! What a game starts from.

use tabletop_kit::config::Start;

use super::{ConfigBuilder, Position, Rules, SharedSea, Visibility};
use crate::PositionError;

/// What a game starts from: the rules, and perhaps a set-up position. The default is `open-sea`.
///
/// ```
/// use battleship_core::shared_sea::{Config, SharedSea};
/// use battleship_core::{Engine, Seat};
///
/// let engine = Engine::<SharedSea>::new(Config::hidden_sea(), 42);
/// assert_eq!(engine.view(Seat::FIRST).ships(Seat::SECOND), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Config(pub(super) Start<SharedSea>);

impl Config {
    /// A builder that starts from the default settings.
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
        self.0.rules()
    }

    /// The position that games start from, if one is set up. It holds both seats' secrets.
    pub fn position(&self) -> Option<Position> {
        self.0.position()
    }

    /// The same rules, with games starting from `position`.
    ///
    /// # Errors
    ///
    /// A [`PositionError`] that says which rule the position breaks.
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
    /// The config. No setting can be at odds with another.
    pub fn build(self) -> Config {
        Rules(self).into()
    }
}
