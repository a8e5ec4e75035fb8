//! What a file of either format says, and the mending that makes a map of it.

use std::collections::BTreeMap;

use super::{MapError, MapFile, MapFileError, MapWarning, at};
use crate::map::builder::Draft;
use crate::map::names;
use crate::map::{Map, Territory};

/// A region with its bonus, or a territory with the place of its region.
struct Entry<T> {
    line: usize,
    name: String,
    value: T,
}

#[derive(Default)]
pub(super) struct Outline {
    regions: Vec<Entry<u32>>,
    territories: Vec<Entry<usize>>,
    /// The line that first gives each border.
    borders: BTreeMap<(Territory, Territory), usize>,
    warnings: Vec<MapWarning>,
}

impl Outline {
    pub(super) fn add_region(
        &mut self,
        line: usize,
        name: &str,
        bonus: u32,
    ) -> Result<(), MapFileError> {
        if self.regions.len() == Map::MAX_REGIONS {
            return Err(at(line)(MapError::TooManyRegions));
        }
        let entry = self.entry(line, name, bonus);
        self.regions.push(entry);
        Ok(())
    }

    pub(super) fn add_territory(
        &mut self,
        line: usize,
        name: &str,
        region: usize,
    ) -> Result<(), MapFileError> {
        if self.territories.len() == Map::MAX_TERRITORIES {
            return Err(at(line)(MapError::TooManyTerritories));
        }
        let entry = self.entry(line, name, region);
        self.territories.push(entry);
        Ok(())
    }

    /// Joins two territories that were added, by their places.
    pub(super) fn add_border(&mut self, line: usize, from: usize, to: usize) {
        let border = (Territory::at(from), Territory::at(to));
        self.borders.entry(border).or_insert(line);
    }

    fn entry<T>(&mut self, line: usize, written: &str, value: T) -> Entry<T> {
        let name = names::tidy(written);
        if name != names::single_spaced(written) {
            let name = name.clone();
            self.warnings.push(MapWarning::NameChanged { line, name });
        }
        Entry { line, name, value }
    }

    /// Makes the map. `start` is the line on which the territories' section opens.
    pub(super) fn finish(mut self, start: usize) -> Result<MapFile, MapFileError> {
        names::make_distinct(self.regions.iter_mut().map(|entry| &mut entry.name));
        names::make_distinct(self.territories.iter_mut().map(|entry| &mut entry.name));

        let mut draft = Draft::default();
        for (place, region) in self.regions.iter().enumerate() {
            let (line, name) = (region.line, region.name.clone());
            if self.territories.iter().any(|entry| entry.value == place) {
                draft.add_region(&name, region.value).map_err(at(line))?;
            } else {
                self.warnings.push(MapWarning::EmptyRegion { line, name });
            }
        }
        for Entry { line, name, value } in &self.territories {
            let region = draft.region(&self.regions[*value].name);
            let added = region.and_then(|region| draft.add_territory(name, region));
            added.map_err(at(*line))?;
        }
        for (&(from, to), &line) in &self.borders {
            if let Err(MapError::BordersItself { name }) = draft.add_border(from, to) {
                self.warnings.push(MapWarning::BordersItself { line, name });
            }
        }

        let map = draft.finish().map_err(at(start))?;
        self.warn_of_borders(&map, start);
        self.warnings.sort_by_key(MapWarning::line);
        let warnings = self.warnings;
        Ok(MapFile { map, warnings })
    }

    fn warn_of_borders(&mut self, map: &Map, start: usize) {
        let name = |territory| map.name(territory).to_owned();
        for (from, to) in map.one_way_borders() {
            let (line, from, to) = (self.borders[&(from, to)], name(from), name(to));
            self.warnings.push(MapWarning::OneWay { line, from, to });
        }
        for (territory, &Entry { line, .. }) in map.territories().zip(&self.territories) {
            if map.neighbours(territory).is_empty() {
                let name = name(territory);
                self.warnings.push(MapWarning::NoWayOut { line, name });
            }
            if map.approaches(territory).is_empty() {
                let name = name(territory);
                self.warnings.push(MapWarning::NoWayIn { line, name });
            }
        }
        if map.origins().is_empty() {
            self.warnings.push(MapWarning::Unplayable { line: start });
        }
    }
}
