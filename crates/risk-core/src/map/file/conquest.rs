//! Conquest's format, in which everything goes by name.

use super::outline::Outline;
use super::report::{MapFileError, at};
use super::sections::{Sections, before_comment, signed_number};
use crate::map::names::{Names, tidy};
use crate::map::{MapError, artwork};

const REGION: &str = "a continent as `Name=bonus`, with a whole number for the bonus";
const TERRITORY: &str = "a territory as `Name,x,y,Continent,Neighbour,...`";

pub(super) fn read(sections: &Sections<'_>) -> Result<Outline, MapFileError> {
    let mut outline = Outline::default();

    let mut regions = Names::default();
    for entry in sections.entries("continents", REGION, region) {
        let (line, (name, bonus)) = entry?;
        if !regions.push(name) {
            return Err(at(line)(MapError::DuplicateRegion { name: tidy(name) }));
        }
        outline.add_region(line, name, bonus)?;
    }

    let mut territories = Names::default();
    let mut neighbours = Vec::new();
    for entry in sections.entries("territories", TERRITORY, |line| territory(line, &regions)) {
        let (line, (name, point, mut fields)) = entry?;
        outline.artwork.points.push(point);
        if !territories.push(name) {
            return Err(at(line)(MapError::DuplicateTerritory { name: tidy(name) }));
        }
        let region = fields.look_up(&regions).unwrap_or(Err(String::new()));
        let region = region.map_err(|name| at(line)(MapError::UnknownRegion { name }))?;
        outline.add_territory(line, name, neighbours.len() as u32 + 1, region)?;
        neighbours.push((line, fields));
    }

    // A neighbour may be named before its own line, so borders wait until all names are known.
    for (from, (line, mut fields)) in neighbours.into_iter().enumerate() {
        while let Some(to) = fields.look_up(&territories) {
            let to = to.map_err(|name| at(line)(MapError::UnknownTerritory { name }))?;
            outline.add_border(line, from, to);
        }
    }
    Ok(outline)
}

/// Splits at the first `=` that has only a number after it, since a name may hold one too.
fn region(line: &str) -> Option<(&str, i32)> {
    let is_padding = |c: char| c == ',' || c.is_whitespace();
    let mut end = 0;
    line.split_inclusive('=').find_map(|piece| {
        let (name, rest) = line.split_at(end);
        end += piece.len();
        let name = name.strip_suffix('=')?.trim();
        let last = piece.len() == rest.len() || piece.contains(';');
        let bonus = signed_number(before_comment(piece).trim_end_matches(is_padding))?;
        (last && !name.is_empty()).then_some((name, bonus))
    })
}

/// A territory's name, its point, and its fields from the region on.
fn territory<'a>(
    line: &'a str,
    regions: &Names,
) -> Option<(&'a str, Option<[i32; 2]>, Fields<'a>)> {
    let fields: Vec<_> = line.splitn(4, ',').map(str::trim).collect();
    let is_coordinate = |field: &str| field.is_empty() || field.parse::<f64>().is_ok();
    let opens_with_region = |rest| matches!(Fields(rest).look_up(regions), Some(Ok(_)));
    let (name, after_name) = line.split_once(',')?;
    let rest = match fields[1..] {
        [x, y, rest] if is_coordinate(x) && is_coordinate(y) => rest,
        _ if opens_with_region(after_name) => after_name,
        [_, _, rest] if opens_with_region(rest) => rest,
        _ => return None,
    };
    let has_region = !before_comment(rest).is_empty() && !rest.starts_with(',');
    let point = artwork::point(&fields[1..]).filter(|_| rest != after_name);
    (!name.is_empty() && has_region).then(|| (name.trim(), point, Fields(rest)))
}

/// What is left of a line: names between commas.
struct Fields<'a>(&'a str);

impl Fields<'_> {
    /// The place of the next field among `names`, or else the unknown name.
    fn look_up(&mut self, names: &Names) -> Option<Result<usize, String>> {
        while !self.0.is_empty() {
            let (mut field, rest) = self.0.split_once(',').unwrap_or((self.0, ""));
            self.0 = rest;
            // A `;` opens a comment, unless it is part of a name.
            if field.contains(';') && names.find(field).is_none() {
                (field, self.0) = (before_comment(field), "");
            }
            if !field.trim().is_empty() {
                return Some(names.find(field).ok_or_else(|| tidy(field)));
            }
        }
        None
    }
}
