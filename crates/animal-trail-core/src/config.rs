use std::sync::Arc;

use crate::{
    Animal, Cell, Dice, Name, NameError, NatureFeature, Position, PositionError, Route, Rules,
    SightingChance,
};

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
pub struct Config {
    pub(crate) rules: Arc<Rules>,
    pub(crate) position: Option<Position>,
}

impl Config {
    /// Starts from the default settings.
    pub fn builder() -> ConfigBuilder {
        ConfigBuilder::default()
    }

    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position that games start from, if one is set up.
    pub fn position(&self) -> Option<Position> {
        self.position.clone()
    }

    /// The same rules, with games starting from `position`.
    ///
    /// # Errors
    ///
    /// If the position is not valid under these rules.
    pub fn with_position(&self, position: Position) -> Result<Self, PositionError> {
        position.check(&self.rules)?;
        Ok(Self {
            rules: Arc::clone(&self.rules),
            position: Some(position),
        })
    }
}

impl From<Rules> for Config {
    fn from(rules: Rules) -> Self {
        Self {
            rules: Arc::new(rules),
            position: None,
        }
    }
}

/// The settings of a [`Config`], not yet checked together.
///
/// ```
/// use animal_trail_core::{Config, Dice};
///
/// let config = Config::builder().dice(Dice::new(6)?).finishing_bonus(20).build()?;
/// assert_eq!(config.rules().dice().sides(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ConfigBuilder(Rules);

impl ConfigBuilder {
    /// Names the player in the first seat. By default that is Player.
    pub fn first_name(mut self, name: Name) -> Self {
        self.0.names[0] = name;
        self
    }

    /// Names the player in the second seat. By default that is Computer.
    pub fn second_name(mut self, name: Name) -> Self {
        self.0.names[1] = name;
        self
    }

    /// Chooses an easy trail (the default), a complex one or a given [`Trail`](crate::Trail).
    pub fn route(mut self, route: impl Into<Route>) -> Self {
        self.0.route = route.into();
        self
    }

    /// Sets the die.
    pub fn dice(mut self, dice: Dice) -> Self {
        self.0.terrain.dice = dice;
        self
    }

    /// Sets the move of one kind of feature.
    pub fn feature(mut self, feature: NatureFeature) -> Self {
        self.0.terrain.set(feature);
        self
    }

    /// Sets the chance of a sighting in a turn.
    pub fn sighting_chance(mut self, chance: SightingChance) -> Self {
        self.0.sighting_chance = chance;
        self
    }

    /// Replaces the animals with 1 to 100 others. List one twice to make it twice as likely.
    pub fn animals(mut self, animals: impl IntoIterator<Item = Animal>) -> Self {
        self.0.animals = animals.into_iter().collect();
        self
    }

    /// Sets the points for reaching the finish, from −1,000 to 1,000. By default they are 10.
    pub fn finishing_bonus(mut self, points: i32) -> Self {
        self.0.finishing_bonus = points;
        self
    }

    /// Checks the settings.
    ///
    /// # Errors
    ///
    /// If the bonus or the number of animals is out of range, a custom trail cannot always be
    /// finished, or the landscape cannot lay out a trail of each of its lengths.
    pub fn build(self) -> Result<Config, ConfigError> {
        self.0.check()?;
        Ok(self.0.into())
    }
}

/// Why a setting, or the settings together, are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ConfigError {
    /// A name is not allowed.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The die has no sides, or too many.
    #[error("a die has 1 to {} sides, not {sides}", Dice::MAX_SIDES)]
    Sides {
        /// The sides asked for.
        sides: u8,
    },
    /// The chance of a sighting is not a fraction from 0 to 1, or is too fine a one.
    #[error(
        "the chance of a sighting is a fraction from 0 to 1 with a denominator of at most {}, not {numerator}/{denominator}",
        SightingChance::MAX_DENOMINATOR
    )]
    SightingChance {
        /// The top of the fraction.
        numerator: u32,
        /// The bottom of the fraction.
        denominator: u32,
    },
    /// An animal or the finish is worth too much.
    #[error("points are from -{most} to {most}, not {points}", most = Rules::MAX_POINTS)]
    Points {
        /// The points asked for.
        points: i32,
    },
    /// A feature's move is too long.
    #[error(
        "a feature moves at most {} cells on or back, not {steps}",
        NatureFeature::MAX_STEPS
    )]
    Steps {
        /// The move asked for.
        steps: i16,
    },
    /// There are no animals, or too many.
    #[error("a game has 1 to {} animals, not {animals}", Rules::MAX_ANIMALS)]
    AnimalCount {
        /// How many were given.
        animals: usize,
    },
    /// A player can be trapped on the custom trail.
    #[error("the trail cannot always be finished: from cell {cell} there is no way on")]
    DeadEnd {
        /// The furthest cell that traps.
        cell: Cell,
    },
    /// The landscape found no trail of some length in 1,000 trial draws.
    #[error("no trail of {length} cells can be laid out: use shorter moves or a larger die")]
    NoLayout {
        /// The shortest such length.
        length: usize,
    },
}
