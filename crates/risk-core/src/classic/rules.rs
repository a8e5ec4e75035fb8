//! The public settings of a game.

use std::sync::Arc;

use super::ConfigBuilder;
use crate::common::arena::Arena;
use crate::{ConfigError, Map, Region};

/// How territories are handed out at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Deal {
    /// All of them are dealt at random.
    #[default]
    All,
    /// The seats claim them one at a time, in turn.
    Draft,
}

/// How far armies can go when a seat fortifies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Fortifying {
    /// Across one border.
    #[default]
    Adjacent,
    /// Along any chain of the seat's own territories.
    Chain,
}

/// The settings that every seat knows: the map, the seats, the deal and how far one can fortify.
///
/// A [`Config`](super::Config) makes them. Clones share one copy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "ConfigBuilder", into = "ConfigBuilder")
)]
pub struct Rules(Arc<Settings>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Settings {
    arena: Arena,
    deal: Deal,
    fortifying: Fortifying,
}

impl Rules {
    /// The map, whose territories are also those of the cards.
    #[inline]
    pub fn map(&self) -> &Map {
        &self.0.arena.map
    }

    /// How many seats play, from 2 to 6.
    #[inline]
    pub fn seat_count(&self) -> usize {
        self.0.arena.seat_count
    }

    /// Whether territories are dealt or claimed.
    #[inline]
    pub fn deal(&self) -> Deal {
        self.0.deal
    }

    /// How far armies can go when a seat fortifies.
    #[inline]
    pub fn fortifying(&self) -> Fortifying {
        self.0.fortifying
    }

    /// Each seat's armies at the start, those that come with its territories included.
    pub fn starting_units(&self) -> u32 {
        self.0.arena.starting_units()
    }

    /// What holding a whole region adds to a seat's reinforcements: the map's bonus for it.
    #[inline]
    pub fn region_bonus(&self, region: Region) -> u32 {
        self.map().bonus(region)
    }

    #[inline]
    pub(super) fn arena(&self) -> &Arena {
        &self.0.arena
    }

    pub(super) fn unshared(&self) -> Self {
        Self(Arc::new(Settings::clone(&self.0)))
    }
}

impl TryFrom<ConfigBuilder> for Rules {
    type Error = ConfigError;

    fn try_from(builder: ConfigBuilder) -> Result<Self, ConfigError> {
        Ok(Self(Arc::new(Settings {
            arena: Arena::new(builder.map, builder.seats, Map::bonus)?,
            deal: builder.deal,
            fortifying: builder.fortifying,
        })))
    }
}

impl From<Rules> for ConfigBuilder {
    fn from(rules: Rules) -> Self {
        Self {
            seats: rules.seat_count(),
            deal: rules.deal(),
            fortifying: rules.fortifying(),
            map: rules.map().clone(),
        }
    }
}
