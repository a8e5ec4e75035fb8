//! What a file of either format says, and the mending that makes a map of it.

use std::collections::BTreeMap;

use super::report::{MapFileError, MapWarning, at};
use crate::map::artwork::Artwork;
use crate::map::builder::PartialMap;
use crate::map::graph::Lists;
use crate::map::{Map, MapError, Region, Territory, names};
use crate::sort::CompactSort;

/// The numbers by which a card file refers to a map file.
///
/// They may have gaps, and a region that is dropped leaves one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Numbers {
    pub(crate) territories: BTreeMap<u32, Territory>,
    pub(crate) regions: BTreeMap<u32, Region>,
}

/// A region with its bonus, or a territory with the place of its region.
struct Entry<T> {
    line: usize,
    name: String,
    naming: Naming,
    value: T,
}

/// Where a name comes from. Of two that read alike, the earlier kind keeps its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    AsWritten,
    Mended,
    ByNumber,
}

impl<T> Entry<T> {
    /// `number` is what the file calls it by, or else its position from 1.
    fn new(line: usize, written: &str, number: u32, value: T) -> Self {
        let (name, naming) = match names::tidy(written) {
            _ if names::is_blank(written) => (number.to_string(), Naming::ByNumber),
            name if name == names::single_spaced(written) => (name, Naming::AsWritten),
            name => (name, Naming::Mended),
        };
        Self {
            line,
            name,
            naming,
            value,
        }
    }
}

/// Numbers the names that repeat, and warns of those that were mended.
fn settle_names<T>(entries: &mut [Entry<T>], warnings: &mut Vec<MapWarning>) {
    let mut by_right: Vec<_> = entries.iter_mut().collect();
    by_right.compact_sort_by_key(|entry| entry.naming);
    names::make_distinct(by_right.into_iter().map(|entry| &mut entry.name));
    let changed = entries.iter().filter(|it| it.naming != Naming::AsWritten);
    warnings.extend(changed.map(|entry| MapWarning::NameChanged {
        line: entry.line,
        name: entry.name.clone(),
    }));
}

#[derive(Default)]
pub(super) struct Outline {
    /// Each reader adds a point for each territory, and may add a colour for each region.
    pub(super) artwork: Artwork,
    regions: Vec<Entry<i32>>,
    territories: Vec<Entry<usize>>,
    /// The line that first gives each border.
    borders: BTreeMap<(Territory, Territory), usize>,
    numbers: Numbers,
    warnings: Vec<MapWarning>,
}

impl Outline {
    pub(super) fn add_region(
        &mut self,
        line: usize,
        name: &str,
        bonus: i32,
    ) -> Result<(), MapFileError> {
        if self.regions.len() == Map::MAX_REGIONS {
            return Err(at(line)(MapError::TooManyRegions));
        }
        let number = self.regions.len() as u32 + 1;
        self.regions.push(Entry::new(line, name, number, bonus));
        Ok(())
    }

    pub(super) fn add_territory(
        &mut self,
        line: usize,
        name: &str,
        number: u32,
        region: usize,
    ) -> Result<(), MapFileError> {
        if self.territories.len() == Map::MAX_TERRITORIES {
            return Err(at(line)(MapError::TooManyTerritories));
        }
        let territory = Territory::at(self.territories.len());
        self.numbers.territories.insert(number, territory);
        let entry = Entry::new(line, name, number, region);
        self.territories.push(entry);
        Ok(())
    }

    /// Joins two territories that were added, by their places.
    pub(super) fn add_border(&mut self, line: usize, from: usize, to: usize) {
        let border = (Territory::at(from), Territory::at(to));
        self.borders.entry(border).or_insert(line);
    }

    pub(super) fn warn(&mut self, warning: MapWarning) {
        self.warnings.push(warning);
    }

    /// Makes the map, and its warnings in the order of the lines. `start` is the line on which the
    /// territories' section opens.
    pub(super) fn finish(
        mut self,
        start: usize,
    ) -> Result<(Map, Numbers, Vec<MapWarning>), MapFileError> {
        settle_names(&mut self.regions, &mut self.warnings);
        settle_names(&mut self.territories, &mut self.warnings);

        let mut partial = PartialMap::default();
        for (place, region) in self.regions.iter().enumerate() {
            let (line, name) = (region.line, region.name.clone());
            if self.territories.iter().any(|entry| entry.value == place) {
                let kept = Region::at(partial.bonuses.len());
                self.numbers.regions.insert(place as u32 + 1, kept);
                partial.add_region(&name, region.value).map_err(at(line))?;
            } else {
                self.warnings.push(MapWarning::EmptyRegion { line, name });
            }
        }
        for Entry {
            line, name, value, ..
        } in &self.territories
        {
            let region = partial.region(&self.regions[*value].name);
            let added = region.and_then(|region| partial.add_territory(name, region));
            added.map_err(at(*line))?;
        }
        for (&(from, to), &line) in &self.borders {
            if let Err(MapError::BordersItself { name }) = partial.add_border(from, to) {
                self.warnings.push(MapWarning::BordersItself { line, name });
            }
        }

        let mut map = partial.finish().map_err(at(start))?;
        map.artwork = std::mem::take(&mut self.artwork);
        let mut is_kept = self
            .regions
            .iter()
            .map(|it| map.region_names.find(&it.name).is_some());
        map.artwork.colours.retain(|_| is_kept.next() == Some(true));
        self.warn_of_borders(&map, start);
        self.warn_of_pockets(&map);
        self.warnings.compact_sort_by_key(MapWarning::line);
        Ok((map, self.numbers, self.warnings))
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

    /// Warns of what is cut off from the largest part of the map, in either direction.
    fn warn_of_pockets(&mut self, map: &Map) {
        let (graph, mainland) = (&map.graph, map.graph.mainland());
        let pocket = |forth: &Lists, back: &Lists| {
            let members = forth.out_of_reach(mainland);
            // A territory with no border at all in that direction has a warning of its own.
            members.iter().find(|it| !back.get(it.index()).is_empty())?;
            let names = members.iter().map(|&member| map.name(member).to_owned());
            Some((self.territories[members[0].index()].line, names.collect()))
        };
        if let Some((line, names)) = pocket(&graph.outward, &graph.inward) {
            self.warnings
                .push(MapWarning::NoWayIntoGroup { line, names });
        }
        if let Some((line, names)) = pocket(&graph.inward, &graph.outward) {
            self.warnings
                .push(MapWarning::NoWayOutOfGroup { line, names });
        }
    }
}
