//! What a game starts from.

use thiserror::Error;

use super::rules::Settings;
use super::{Classic, DeployRule, FireRule, Position, PositionError, Rules};
use crate::{Contact, Fleet, ShipId, Size};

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
pub struct Config {
    rules: Rules,
    set_up: Option<Box<Classic>>,
}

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
        Rules::unchecked(Self::builder().name_hits(true).fire(fire).settings).into()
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
        let game = position.set_up(self.rules.clone())?;
        Ok(Self {
            set_up: Some(Box::new(game)),
            rules: self.rules.clone(),
        })
    }

    /// The set-up position, if there is one. It holds both seats' secrets.
    pub fn position(&self) -> Option<Position> {
        self.set_up().map(Classic::position)
    }

    #[inline]
    pub(super) fn set_up(&self) -> Option<&Classic> {
        self.set_up.as_deref()
    }

    pub(super) fn unshared(&self) -> Self {
        let mut copy = Self {
            rules: self.rules.unshared(),
            set_up: self.set_up.clone(),
        };
        if let Some(game) = &mut copy.set_up {
            game.public.rules = copy.rules.clone();
        }
        copy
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
/// use battleship_core::classic::{Config, FireRule};
/// use battleship_core::Size;
///
/// let salvo = Config::builder().size(Size::new(8, 8)?).fleet("4,3,2".parse()?).fire(FireRule::Salvo);
/// assert!(salvo.build().is_ok());
/// assert!(Config::builder().size(Size::new(3, 3)?).build().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ConfigBuilder {
    settings: Settings,
}

impl ConfigBuilder {
    /// Sets the size of each seat's board. The default is 10 × 10.
    pub fn size(mut self, size: Size) -> Self {
        self.settings.size = size;
        self
    }

    /// Sets the ships that each seat has. The default has lengths 5, 4, 3, 3 and 2.
    pub fn fleet(mut self, fleet: Fleet) -> Self {
        self.settings.fleet = fleet;
        self
    }

    /// Sets whether a seat's ships may touch. By default they may.
    pub fn contact(mut self, contact: Contact) -> Self {
        self.settings.contact = contact;
        self
    }

    /// Sets how many shots a seat has in a turn. The default is one.
    pub fn fire(mut self, fire: FireRule) -> Self {
        self.settings.fire = fire;
        self
    }

    /// Sets whether every hit names its ship. By default only a sinking does.
    pub fn name_hits(mut self, name_hits: bool) -> Self {
        self.settings.name_hits = name_hits;
        self
    }

    /// Sets the order in which the seats place their ships. By default they do so in turn.
    pub fn deploy(mut self, deploy: DeployRule) -> Self {
        self.settings.deploy = deploy;
        self
    }

    /// Checks the settings against each other.
    ///
    /// # Errors
    ///
    /// A [`ConfigError`] if a ship is too long for the board, or if no layout of the fleet is
    /// found.
    pub fn build(self) -> Result<Config, ConfigError> {
        Rules::new(self.settings).map(Config::from)
    }
}

/// Why the settings make no [`Config`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ConfigError {
    /// A ship fits neither across nor down.
    #[error("{ship} is too long for a {size} board")]
    ShipTooLong {
        /// The first such ship.
        ship: ShipId,
        /// The size of the board.
        size: Size,
    },
    /// The fleet has no layout on this board, or so few that a bounded search finds none.
    #[error(
        "the fleet is too crowded on a {size} board for chance to place it: use a larger board or fewer ships"
    )]
    TooCrowded {
        /// The size of the board.
        size: Size,
    },
}
