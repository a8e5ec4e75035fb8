use std::fmt;
use std::hint::select_unpredictable;

use crate::config_error::{MAX_ANIMALS, MAX_DENOMINATOR, check_points};
use crate::{Chance, ConfigError, name};

/// An animal that can be sighted, and what the sighting scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "AnimalJson"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Animal {
    name: String,
    points: i32,
}

impl Animal {
    const MAX_NAME_CHARS: usize = 40;

    /// An animal worth these points.
    ///
    /// # Errors
    ///
    /// Unless the points are from −1,000 to 1,000, and the name would do as a [`Name`](crate::Name)
    /// of up to 40 characters.
    pub fn new(name: &str, points: i32) -> Result<Self, ConfigError> {
        name::check(name, Self::MAX_NAME_CHARS)?;
        check_points(points)?;
        Ok(Self {
            name: name.to_owned(),
            points,
        })
    }

    /// What sentences call it, such as `Koala`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What a sighting scores.
    #[inline]
    pub fn points(&self) -> i32 {
        self.points
    }

    pub(crate) fn standard() -> Vec<Self> {
        [
            ("Koala", 10),
            ("Emu", 7),
            ("Wombat", 5),
            ("Kangaroo", 2),
            ("Rabbit", -5),
        ]
        .map(|(name, points)| Self {
            name: name.to_owned(),
            points,
        })
        .into()
    }
}

impl tabletop_kit::ToMessage for Animal {
    fn to_message(&self) -> tabletop_kit::Message {
        tabletop_kit::Message::name("animal", self.name())
    }
}

/// An animal's place in the setting `animals`, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AnimalId(u8);

impl AnimalId {
    /// The id of the animal at this place, or `None` past the last that any rules can have.
    pub fn from_index(index: usize) -> Option<Self> {
        (index < MAX_ANIMALS).then_some(Self(index as u8))
    }

    /// The animal's index in the setting `animals`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The chance of a sighting in a turn: a fraction, kept in its lowest terms. By default it is 1/2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "SightingChanceJson"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SightingChance {
    numerator: u32,
    denominator: u32,
}

impl SightingChance {
    /// The chance `numerator / denominator`.
    ///
    /// # Errors
    ///
    /// Unless that is a fraction from 0 to 1, with a denominator of at most 1,000,000.
    pub fn new(numerator: u32, denominator: u32) -> Result<Self, ConfigError> {
        if !(1..=MAX_DENOMINATOR).contains(&denominator) || numerator > denominator {
            return Err(ConfigError::SightingChance {
                numerator,
                denominator,
            });
        }
        let (mut divisor, mut remainder) = (denominator, numerator);
        while remainder != 0 {
            (divisor, remainder) = (remainder, divisor % remainder);
        }
        Ok(Self {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        })
    }

    /// The top of the fraction.
    pub const fn numerator(self) -> u32 {
        self.numerator
    }

    /// The bottom of the fraction.
    pub const fn denominator(self) -> u32 {
        self.denominator
    }

    /// For each thing that can come of a [`draw`](Self::draw), its first lot and its probability.
    pub(crate) fn results(self, animals: usize) -> impl Iterator<Item = (u32, f64)> {
        let (animals, each) = (animals as u32, self.numerator);
        let (seen, all) = (each * animals, self.denominator * animals);
        let sightings = (0..animals).map(move |place| (place * each, each));
        let results = sightings.chain([(seen, all - seen)]);
        let possible = results.filter(|&(_, lots)| lots > 0);
        possible.map(move |(first, lots)| (first, f64::from(lots) / f64::from(all)))
    }

    /// Whether one of this many animals is sighted, and which, by one draw. Of `denominator` lots
    /// for each animal, the first `numerator` go to the first animal, the next to the second, and
    /// those left over to none.
    #[inline]
    pub(crate) fn draw<C: Chance + ?Sized>(
        self,
        animals: usize,
        chance: &mut C,
    ) -> (bool, AnimalId) {
        let animals = animals as u32;
        let lot = chance.below(self.denominator * animals);
        let place = lot / self.numerator.max(1);
        let seen = lot < self.numerator * animals;
        (seen, AnimalId(select_unpredictable(seen, place, 0) as u8))
    }
}

impl Default for SightingChance {
    fn default() -> Self {
        Self {
            numerator: 1,
            denominator: 2,
        }
    }
}

impl fmt::Display for SightingChance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
struct AnimalJson {
    name: String,
    points: i32,
}

#[cfg(feature = "serde")]
impl TryFrom<AnimalJson> for Animal {
    type Error = ConfigError;

    fn try_from(json: AnimalJson) -> Result<Self, ConfigError> {
        Self::new(&json.name, json.points)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
struct SightingChanceJson {
    numerator: u32,
    denominator: u32,
}

#[cfg(feature = "serde")]
impl TryFrom<SightingChanceJson> for SightingChance {
    type Error = ConfigError;

    fn try_from(json: SightingChanceJson) -> Result<Self, ConfigError> {
        Self::new(json.numerator, json.denominator)
    }
}
