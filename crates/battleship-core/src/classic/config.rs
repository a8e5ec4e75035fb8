//! What a game starts from.

use tabletop_kit::config::Start;

use super::{Classic, ConfigBuilder, ConfigError, FireRule, Position, Rules};
use crate::PositionError;

/// What a game starts from: the rules, and perhaps a set-up position.
///
/// ```
/// use battleship_core::Contact;
/// use battleship_core::classic::{Config, FireRule};
///
/// let config = Config::builder()
///     .fleet("4,3,3,2,2,2,1,1,1,1".parse()?)
///     .contact(Contact::Forbidden)
///     .fire(FireRule::Again)
///     .build()?;
/// assert_eq!(config.rules().fleet().ships().len(), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Config(pub(super) Start<Classic>);

impl Config {
    /// A builder that starts from the default settings.
    pub fn builder() -> ConfigBuilder {
        ConfigBuilder::default()
    }

    /// The game of the printed rules, in which every hit names its ship.
    pub fn boxed() -> Self {
        Self::printed(FireRule::One)
    }

    /// Their Salvo game: named hits, and a [volley](FireRule::Volley) in each turn.
    ///
    /// ```
    /// use battleship_core::classic::{Classic, Command, Config, Event};
    /// use battleship_core::{Cell, Engine, Seat};
    ///
    /// let mut engine = Engine::<Classic>::new(Config::boxed_salvo(), 42);
    /// engine.apply(Seat::FIRST, Command::PlaceRest)?;
    /// engine.apply(Seat::SECOND, Command::PlaceRest)?;
    /// for (x, answered) in [(0, 0), (1, 0), (2, 0), (3, 0), (4, 5)] {
    ///     let events = engine.apply(Seat::FIRST, Command::Fire { cell: Cell::new(x, 0) })?;
    ///     let shots = events.iter().filter(|event| matches!(event, Event::ShotFired { .. }));
    ///     assert_eq!(shots.count(), answered);
    /// }
    /// # Ok::<(), battleship_core::classic::Error>(())
    /// ```
    pub fn boxed_salvo() -> Self {
        Self::printed(FireRule::Volley)
    }

    fn printed(fire: FireRule) -> Self {
        Rules::unchecked(Self::builder().name_hits(true).fire(fire)).into()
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
    /// Checks the settings against each other.
    ///
    /// # Errors
    ///
    /// A [`ConfigError`] if a ship is too long for the board, or if no layout of the fleet is
    /// found.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::try_from(self).map(Config::from)
    }
}
