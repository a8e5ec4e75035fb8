//! Domination's format, in which everything goes by number.

use std::collections::BTreeMap;

use super::outline::Outline;
use super::sections::Sections;
use super::{MapError, MapFileError, at, before_comment, number};

const REGION: &str = "a continent as `Name bonus colour`, with a bonus of 0 or more";
const TERRITORY: &str = "a country as `number Name continent x y`";
const BORDERS: &str = "borders as `number neighbour neighbour ...`, all of them numbers";

pub(super) fn read(sections: &Sections<'_>) -> Result<Outline, MapFileError> {
    let mut outline = Outline::default();

    let mut regions = 0;
    for entry in sections.entries("continents", REGION, name_and_number) {
        let (line, (name, bonus)) = entry?;
        outline.add_region(line, &name, bonus)?;
        regions += 1;
    }

    // Countries need not be numbered in order, or without gaps.
    let mut places = BTreeMap::new();
    for entry in sections.entries("countries", TERRITORY, country) {
        let (line, (id, (name, region))) = entry?;
        if places.insert(id, places.len()).is_some() {
            let name = id.to_string();
            return Err(at(line)(MapError::DuplicateTerritory { name }));
        }
        if !(1..=regions).contains(&region) {
            let name = region.to_string();
            return Err(at(line)(MapError::UnknownRegion { name }));
        }
        outline.add_territory(line, &name, region as usize - 1)?;
    }

    for entry in sections.entries("borders", BORDERS, borders) {
        let (line, (from, neighbours)) = entry?;
        let place = |id: u32| {
            let name = || id.to_string();
            let unknown = || at(line)(MapError::UnknownTerritory { name: name() });
            places.get(&id).copied().ok_or_else(unknown)
        };
        let from = place(from)?;
        for to in neighbours {
            outline.add_border(line, from, place(to)?);
        }
    }
    Ok(outline)
}

/// A name and the number after it. What follows that is for drawing the map.
///
/// A name is one word, with `_` for a space, but some authors type the space.
fn name_and_number(text: &str) -> Option<(String, u32)> {
    let mut words = text.split_whitespace();
    let mut name = words.next()?.to_owned();
    for word in words {
        let field = before_comment(word).trim_end_matches(',');
        if let Some(number) = number(field) {
            return Some((name.replace('_', " "), number));
        }
        // Going on past a faulty number would take a coordinate in its place.
        if word.starts_with(';') || field.replace(',', ".").parse::<f64>().is_ok() {
            break;
        }
        name.extend([" ", word]);
    }
    None
}

fn country(line: &str) -> Option<(u32, (String, u32))> {
    let (id, rest) = line.split_once(char::is_whitespace)?;
    Some((number(id)?, name_and_number(rest)?))
}

fn borders(line: &str) -> Option<(u32, Vec<u32>)> {
    let fields = before_comment(line).split(|c: char| c == ',' || c.is_whitespace());
    let mut ids = fields.filter(|field| !field.is_empty()).map(number);
    Some((ids.next()??, ids.collect::<Option<_>>()?))
}
