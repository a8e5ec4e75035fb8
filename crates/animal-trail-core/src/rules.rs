use std::fmt;
use std::str::FromStr;

use crate::terrain::Terrain;
use crate::{
    Animal, AnimalId, Cell, ConfigError, Dice, Feature, Landscape, Name, NatureFeature, Seat,
    SightingChance, Trail, TrailError,
};

/// The settings of a game, and the names in it. [`Config::builder`](crate::Config::builder) makes
/// them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) names: [Name; 2],
    pub(crate) route: Route,
    pub(crate) terrain: Terrain,
    pub(crate) sighting_chance: SightingChance,
    pub(crate) animals: Vec<Animal>,
    pub(crate) finishing_bonus: i32,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            names: ["Player", "Computer"].map(|name| Name(name.to_owned())),
            route: Route::Easy,
            terrain: Terrain::default(),
            sighting_chance: SightingChance::default(),
            animals: Animal::standard(),
            finishing_bonus: 10,
        }
    }
}

impl Rules {
    /// The most kinds of animal.
    pub const MAX_ANIMALS: usize = 100;
    /// The most points that a sighting or the finish can win or lose.
    pub const MAX_POINTS: i32 = 1000;

    /// The name of the player in a seat, if the game has that seat.
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.names.get(seat.index())
    }

    /// Which trail is played.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// What lays the trail out, unless it is a custom one.
    pub fn landscape(&self) -> Option<Landscape> {
        self.route.landscape(self.terrain).ok()
    }

    /// The die.
    #[inline]
    pub fn dice(&self) -> Dice {
        self.terrain.dice
    }

    /// One feature, with its move.
    pub fn feature(&self, kind: Feature) -> NatureFeature {
        self.features()[kind as usize]
    }

    /// The four features, with their moves.
    pub fn features(&self) -> [NatureFeature; 4] {
        self.terrain.features()
    }

    /// The chance of a sighting in a turn.
    pub fn sighting_chance(&self) -> SightingChance {
        self.sighting_chance
    }

    /// The animals, each as likely as another.
    pub fn animals(&self) -> &[Animal] {
        &self.animals
    }

    /// The animal with this id, if there is one.
    pub fn animal(&self, id: AnimalId) -> Option<&Animal> {
        self.animals.get(id.index())
    }

    /// The points for reaching the finish.
    pub fn finishing_bonus(&self) -> i32 {
        self.finishing_bonus
    }

    /// Checks what the types of the settings do not.
    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        Self::check_points(self.finishing_bonus)?;
        if !(1..=Self::MAX_ANIMALS).contains(&self.animals.len()) {
            return Err(ConfigError::AnimalCount {
                animals: self.animals.len(),
            });
        }
        match self.route.landscape(self.terrain) {
            Ok(landscape) => landscape.check(),
            Err(trail) => match self.terrain.dead_end(trail, Cell::START) {
                Some(cell) => Err(ConfigError::DeadEnd { cell }),
                None => Ok(()),
            },
        }
    }

    pub(crate) fn check_points(points: i32) -> Result<(), ConfigError> {
        let allowed = -Self::MAX_POINTS..=Self::MAX_POINTS;
        if allowed.contains(&points) {
            Ok(())
        } else {
            Err(ConfigError::Points { points })
        }
    }
}

/// Which trail a game is played on. It prints and parses as `easy`, `complex` or the trail.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Route {
    /// One laid out by [`Landscape::easy`].
    #[default]
    Easy,
    /// One laid out by [`Landscape::complex`].
    Complex,
    /// This one.
    Custom(Trail),
}

impl Route {
    /// The landscape that lays the trail out, or else the custom trail.
    #[inline]
    pub(crate) fn landscape(&self, terrain: Terrain) -> Result<Landscape, &Trail> {
        match self {
            Self::Easy => Ok(Landscape::easy().on(terrain)),
            Self::Complex => Ok(Landscape::complex().on(terrain)),
            Self::Custom(trail) => Err(trail),
        }
    }
}

impl From<Trail> for Route {
    fn from(trail: Trail) -> Self {
        Self::Custom(trail)
    }
}

impl FromStr for Route {
    type Err = TrailError;

    fn from_str(text: &str) -> Result<Self, TrailError> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("easy") => Ok(Self::Easy),
            word if word.eq_ignore_ascii_case("complex") => Ok(Self::Complex),
            trail => trail
                .parse()
                .map(Self::Custom)
                .map_err(|error| match error {
                    TrailError::NoStart => TrailError::NoSuchRoute,
                    error => error,
                }),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Easy => f.write_str("easy"),
            Self::Complex => f.write_str("complex"),
            Self::Custom(trail) => trail.fmt(f),
        }
    }
}
