//! Making a map, and why one is refused.

use tabletop_kit::text::Quoted;

use super::artwork::Artwork;
use super::graph::{Graph, Lists};
use super::names::{self, Names};
use super::{Map, Region, Territory};

/// Collects a map's regions, territories and borders, in any order, and checks them at the end.
///
/// Territories and regions are numbered in the order given. Names are matched whatever their
/// letter case and spacing, and whether or not their accents are composed.
///
/// ```
/// use risk_core::Map;
///
/// let map = Map::builder()
///     .region("Coast", 2)
///     .region("Hills", 1)
///     .territory("Port", "Coast")
///     .territory("Dunes", "Coast")
///     .territory("Cliff", "Hills")
///     .border("Port", "Dunes")
///     .one_way_border("Cliff", "Port")
///     .build()?;
///
/// let cliff = map.territory("cliff").unwrap();
/// assert_eq!(map.origins(), [cliff]);
/// # Ok::<(), risk_core::MapError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct MapBuilder {
    regions: Vec<(String, i32)>,
    territories: Vec<(String, String)>,
    borders: Vec<(String, String)>,
}

impl Map {
    /// Starts a map of your own.
    pub fn builder() -> MapBuilder {
        MapBuilder::default()
    }
}

impl MapBuilder {
    /// Adds a region. Its `bonus` is what holding all of it brings in the classic rule set.
    /// It may be negative.
    pub fn region(mut self, name: impl Into<String>, bonus: i32) -> Self {
        self.regions.push((name.into(), bonus));
        self
    }

    /// Adds a territory to a region.
    pub fn territory(mut self, name: impl Into<String>, region: impl Into<String>) -> Self {
        self.territories.push((name.into(), region.into()));
        self
    }

    /// Adds a border that can be crossed both ways.
    pub fn border(self, one: impl Into<String>, other: impl Into<String>) -> Self {
        let (one, other) = (one.into(), other.into());
        self.one_way_border(&one, &other).one_way_border(other, one)
    }

    /// Adds a border that units cross only from `from` to `to`.
    pub fn one_way_border(mut self, from: impl Into<String>, to: impl Into<String>) -> Self {
        self.borders.push((from.into(), to.into()));
        self
    }

    /// Checks the map and makes it. A border that was given twice counts once.
    ///
    /// # Errors
    ///
    /// The first [`MapError`] found, looking at regions, then territories, then borders.
    pub fn build(self) -> Result<Map, MapError> {
        let mut partial = PartialMap::default();
        for (name, bonus) in &self.regions {
            partial.add_region(name, *bonus)?;
        }
        for (name, region) in &self.territories {
            partial.add_territory(name, partial.region(region)?)?;
        }
        for (from, to) in &self.borders {
            partial.add_border(partial.territory(from)?, partial.territory(to)?)?;
        }
        partial.finish()
    }
}

/// A map in the making. Each piece is checked as it is added, so a reader can name the line.
#[derive(Default)]
pub(super) struct PartialMap {
    pub(super) region_names: Names,
    pub(super) bonuses: Vec<i32>,
    pub(super) names: Names,
    pub(super) regions: Vec<Region>,
    pub(super) borders: Vec<(Territory, Territory)>,
}

impl PartialMap {
    pub(super) fn add_region(&mut self, name: &str, bonus: i32) -> Result<(), MapError> {
        if self.bonuses.len() == Map::MAX_REGIONS {
            return Err(MapError::TooManyRegions);
        }
        check_name(name)?;
        if !(-Map::MAX_BONUS..=Map::MAX_BONUS).contains(&bonus) {
            return Err(MapError::BonusTooLarge { name: name.into() });
        }
        if !self.region_names.push(name) {
            return Err(MapError::DuplicateRegion { name: name.into() });
        }
        self.bonuses.push(bonus);
        Ok(())
    }

    pub(super) fn add_territory(&mut self, name: &str, region: Region) -> Result<(), MapError> {
        if self.regions.len() == Map::MAX_TERRITORIES {
            return Err(MapError::TooManyTerritories);
        }
        check_name(name)?;
        if !self.names.push(name) {
            return Err(MapError::DuplicateTerritory { name: name.into() });
        }
        self.regions.push(region);
        Ok(())
    }

    pub(super) fn add_border(&mut self, from: Territory, to: Territory) -> Result<(), MapError> {
        if from == to {
            let name = self.names.get(from.index()).into();
            return Err(MapError::BordersItself { name });
        }
        self.borders.push((from, to));
        Ok(())
    }

    pub(super) fn region(&self, name: &str) -> Result<Region, MapError> {
        let found = self.region_names.find(name).map(Region::at);
        found.ok_or_else(|| MapError::UnknownRegion { name: name.into() })
    }

    pub(super) fn territory(&self, name: &str) -> Result<Territory, MapError> {
        let found = self.names.find(name).map(Territory::at);
        found.ok_or_else(|| MapError::UnknownTerritory { name: name.into() })
    }

    pub(super) fn finish(self) -> Result<Map, MapError> {
        if self.regions.is_empty() {
            return Err(MapError::NoTerritories);
        }
        let graph = Graph::new(self.regions.len(), &self.borders);
        let members = self.regions.iter().enumerate();
        let members = members.map(|(index, region)| (region.index(), Territory::at(index)));
        let map = Map {
            members: Lists::new(self.bonuses.len(), members),
            origins: graph.origins(),
            graph,
            names: self.names,
            regions: self.regions.into(),
            region_names: self.region_names,
            bonuses: self.bonuses.into(),
            artwork: Artwork::default(),
        };
        match map.regions().find(|&r| map.territories_in(r).is_empty()) {
            Some(empty) => Err(MapError::EmptyRegion {
                name: map.region_name(empty).into(),
            }),
            None => Ok(map),
        }
    }
}

fn check_name(name: &str) -> Result<(), MapError> {
    if names::tidy(name) == name {
        Ok(())
    } else {
        Err(MapError::BadName { name: name.into() })
    }
}

/// Why regions, territories and borders do not make a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum MapError {
    /// There is no territory.
    #[error("the map has no territories")]
    NoTerritories,
    /// There are more than [`Map::MAX_TERRITORIES`].
    #[error("a map can have at most {} territories", Map::MAX_TERRITORIES)]
    TooManyTerritories,
    /// There are more than [`Map::MAX_REGIONS`].
    #[error("a map can have at most {} regions", Map::MAX_REGIONS)]
    TooManyRegions,
    /// A name is empty, too long, oddly spaced or holds a control character.
    #[error(
        "{} cannot be a name: use 1 to {} characters, with single spaces between words and no control characters",
        Quoted(name),
        Map::MAX_NAME_CHARS
    )]
    BadName {
        /// The name as given.
        name: String,
    },
    /// Two territories have one name, letter case aside.
    #[error("the territory {} is defined twice", Quoted(name))]
    DuplicateTerritory {
        /// The second one's name.
        name: String,
    },
    /// Two regions have one name, letter case aside.
    #[error("the region {} is defined twice", Quoted(name))]
    DuplicateRegion {
        /// The second one's name.
        name: String,
    },
    /// A border names a territory that the map does not have.
    #[error("unknown neighbour: no territory {} is defined", Quoted(name))]
    UnknownTerritory {
        /// The name as given.
        name: String,
    },
    /// A territory names a region that the map does not have.
    #[error("unknown region: no region {} is defined", Quoted(name))]
    UnknownRegion {
        /// The name as given.
        name: String,
    },
    /// A region has no territory, so every seat would hold it.
    #[error("the region {} has no territory", Quoted(name))]
    EmptyRegion {
        /// The region's name.
        name: String,
    },
    /// A border leads from a territory to itself.
    #[error("the territory {} borders itself", Quoted(name))]
    BordersItself {
        /// The territory's name.
        name: String,
    },
    /// A region's bonus is further from 0 than [`Map::MAX_BONUS`].
    #[error(
        "the bonus of {} is above the limit of {} in size",
        Quoted(name),
        Map::MAX_BONUS
    )]
    BonusTooLarge {
        /// The region's name.
        name: String,
    },
}
