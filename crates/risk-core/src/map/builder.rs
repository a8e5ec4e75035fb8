//! Making a map in code.

use super::names::{self, Names};
use super::{Map, MapError, Region, Territory};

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
        let mut draft = Draft::default();
        for (name, bonus) in &self.regions {
            draft.add_region(name, *bonus)?;
        }
        for (name, region) in &self.territories {
            draft.add_territory(name, draft.region(region)?)?;
        }
        for (from, to) in &self.borders {
            draft.add_border(draft.territory(from)?, draft.territory(to)?)?;
        }
        draft.finish()
    }
}

/// A map in the making. Each piece is checked as it is added, so a reader can name the line.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) region_names: Names,
    pub(super) bonuses: Vec<i32>,
    pub(super) names: Names,
    pub(super) regions: Vec<Region>,
    pub(super) borders: Vec<(Territory, Territory)>,
}

impl Draft {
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
        let map = Map::new(self);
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
