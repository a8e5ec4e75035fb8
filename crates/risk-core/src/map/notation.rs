//! Territories in commands, and maps in records.

use std::fmt;

use tabletop_kit::text::{Lines, ParseError, Quoted, Words};

use super::builder::PartialMap;
use super::{Map, Territory};

impl Map {
    /// A territory as the notation names it, in quotes.
    pub fn show_territory(&self, territory: Territory) -> Quoted<'_> {
        Quoted(self.name(territory))
    }

    /// Takes a territory as the notation names it, for a house rule's own commands.
    ///
    /// # Errors
    ///
    /// If no quoted name comes next, or the map does not have it.
    pub fn read_territory(&self, words: &mut Words<'_>) -> Result<Territory, ParseError> {
        let name = words.name("a territory")?;
        self.territory(&name)
            .ok_or_else(|| ParseError::unknown("territory", &name))
    }

    /// Writes `map classic`, or `map custom` and then the whole map.
    pub(crate) fn write_lines(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        if self.is_classic() {
            return writeln!(out, "map classic");
        }
        writeln!(out, "map custom")?;
        for region in self.regions() {
            let (name, bonus) = (Quoted(self.region_name(region)), self.bonus(region));
            writeln!(out, "region {name} bonus {bonus}")?;
        }
        for (territory, &region) in self.territories().zip(&self.regions) {
            let (name, region) = (
                self.show_territory(territory),
                Quoted(self.region_name(region)),
            );
            writeln!(out, "territory {name} in {region}")?;
        }
        for from in self
            .territories()
            .filter(|&from| !self.neighbours(from).is_empty())
        {
            write!(out, "borders {} to", self.show_territory(from))?;
            for &to in self.neighbours(from) {
                write!(out, " {}", self.show_territory(to))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    pub(crate) fn read_lines(lines: &mut Lines<'_>) -> Result<Self, ParseError> {
        if lines.required("map", |words| {
            words.choice(&[("classic", true), ("custom", false)])
        })? {
            return Ok(Self::classic());
        }
        let mut partial = PartialMap::default();
        lines.repeated("region", |words| read_region(&mut partial, words))?;
        lines.repeated("territory", |words| read_territory(&mut partial, words))?;
        lines.repeated("borders", |words| read_borders(&mut partial, words))?;
        partial.finish().map_err(ParseError::invalid)
    }
}

fn read_region(partial: &mut PartialMap, words: &mut Words<'_>) -> Result<(), ParseError> {
    let name = words.name("a region")?;
    words.expect("bonus")?;
    partial
        .add_region(&name, words.value("a bonus")?)
        .map_err(ParseError::invalid)
}

fn read_territory(partial: &mut PartialMap, words: &mut Words<'_>) -> Result<(), ParseError> {
    let name = words.name("a territory")?;
    words.expect("in")?;
    let region = partial.region(&words.name("a region")?);
    region
        .and_then(|region| partial.add_territory(&name, region))
        .map_err(ParseError::invalid)
}

fn read_borders(partial: &mut PartialMap, words: &mut Words<'_>) -> Result<(), ParseError> {
    let from = partial
        .territory(&words.name("a territory")?)
        .map_err(ParseError::invalid)?;
    words.expect("to")?;
    while !words.is_empty() {
        let to = partial.territory(&words.name("a territory")?);
        to.and_then(|to| partial.add_border(from, to))
            .map_err(ParseError::invalid)?;
    }
    Ok(())
}
