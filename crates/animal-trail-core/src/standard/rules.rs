//! The settings of a game, once they are checked.

use std::sync::Arc;

use tabletop_kit::Message;

use crate::config_error::{MAX_ANIMALS, check_points};
use crate::terrain::Terrain;
use crate::{
    Animal, AnimalId, Cell, ConfigBuilder, ConfigError, Dice, Feature, Landscape, Name,
    NatureFeature, Route, Seat, Trail,
};

/// The checked settings of a game, and the names in it. Clones share one copy.
///
/// ```
/// use animal_trail_core::{Config, Feature};
///
/// let config = Config::default();
/// assert_eq!(config.rules().feature(Feature::Bridge).steps(), 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "ConfigBuilder", into = "ConfigBuilder")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rules(Arc<Checked>);

/// The settings as they were given, and what follows from them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checked {
    settings: ConfigBuilder,
    terrain: Terrain,
}

impl Rules {
    /// The settings, as they were given.
    #[inline]
    pub fn settings(&self) -> &ConfigBuilder {
        &self.0.settings
    }

    /// The name of the player in a seat, if the game has that seat.
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.settings().names.get(seat.index())
    }

    /// What a sentence calls a seat: the name that a table gives it, or else the one in the rules.
    pub(crate) fn who(&self, seat: Seat) -> Message {
        self.name(seat)
            .map_or_else(|| seat.into(), |name| Message::seat_or(seat, name.into()))
    }

    /// The die that both players roll.
    #[inline]
    pub fn dice(&self) -> Dice {
        self.0.terrain.dice
    }

    /// One feature, with its move.
    pub fn feature(&self, kind: Feature) -> NatureFeature {
        self.settings().features[kind as usize]
    }

    /// The animal with this id, if there is one.
    pub fn animal(&self, id: AnimalId) -> Option<&Animal> {
        self.settings().animals.get(id.index())
    }

    /// What lays the trail out, unless it is a custom one.
    pub fn landscape(&self) -> Option<Landscape> {
        self.landscape_or_trail().ok()
    }

    #[inline]
    pub(crate) fn landscape_or_trail(&self) -> Result<Landscape, &Trail> {
        match &self.settings().route {
            Route::Easy => Ok(Landscape::easy().on(self.0.terrain)),
            Route::Complex => Ok(Landscape::complex().on(self.0.terrain)),
            Route::Custom(trail) => Err(trail),
        }
    }

    #[inline]
    pub(crate) fn terrain(&self) -> &Terrain {
        &self.0.terrain
    }

    pub(crate) fn unshared(&self) -> Self {
        Self(Arc::new(Checked::clone(&self.0)))
    }

    fn unchecked(settings: ConfigBuilder) -> Self {
        let terrain = Terrain::new(settings.dice, settings.features);
        Self(Arc::new(Checked { settings, terrain }))
    }
}

/// Checks what the types of the settings do not.
impl TryFrom<ConfigBuilder> for Rules {
    type Error = ConfigError;

    fn try_from(settings: ConfigBuilder) -> Result<Self, ConfigError> {
        check_points(settings.finishing_bonus)?;
        if settings.features.map(NatureFeature::kind) != Feature::ALL {
            return Err(ConfigError::FeatureOrder);
        }
        let animals = settings.animals.len();
        if !(1..=MAX_ANIMALS).contains(&animals) {
            return Err(ConfigError::AnimalCount { animals });
        }
        let rules = Self::unchecked(settings);
        match rules.landscape_or_trail() {
            Ok(landscape) => landscape.check()?,
            Err(trail) => {
                if let Some(cell) = rules.terrain().dead_end(trail, Cell::START) {
                    return Err(ConfigError::DeadEnd { cell });
                }
            }
        }
        Ok(rules)
    }
}

impl From<Rules> for ConfigBuilder {
    fn from(rules: Rules) -> Self {
        rules.settings().clone()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::unchecked(ConfigBuilder::default())
    }
}

// A search hashes games by the million, and they all have the same rules.
impl std::hash::Hash for Rules {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.terrain.hash(state);
    }
}
