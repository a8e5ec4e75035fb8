//! The lines of a card file, as they are written, and what a mission means on a map.

use tabletop_kit::Seat;

use crate::card::Symbol;
use crate::map::file::sections::{before_comment, number};
use crate::mission_cards::Mission;
use crate::region_list::RegionList;
use crate::{MAX_SEATS, MapFile};

/// The fields before any comment. A spreadsheet parts them with commas, and may quote them.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = before_comment(line).split(|c: char| c.is_whitespace() || c == ',' || c == '"');
    fields.filter(|field| !field.is_empty())
}

pub(super) enum CardLine {
    /// A symbol, and the number of a country.
    Country(Symbol, u32),
    Wild,
}

impl CardLine {
    pub(super) const EXPECTED: &str =
        "a card as `Infantry`, `Cavalry` or `Cannon` and a country's number, or as `wildcard`";

    pub(super) fn read(line: &str) -> Option<Self> {
        let line = line.to_ascii_lowercase();
        let (symbol, country) = match Vec::from_iter(fields(&line).take(3))[..] {
            ["wildcard" | "wild"] | ["wild", "card"] => return Some(Self::Wild),
            ["infantry", country] => (Symbol::Infantry, country),
            ["cavalry", country] => (Symbol::Cavalry, country),
            ["cannon" | "artillery", country] => (Symbol::Artillery, country),
            _ => return None,
        };
        Some(Self::Country(symbol, number(country)?))
    }
}

/// A mission's six fields, in which 0 asks for nothing. Its description is not kept.
pub(super) struct MissionLine {
    /// The seat to destroy.
    seat: u32,
    territories: u32,
    armies: u32,
    /// The numbers of the regions that are named.
    regions: Vec<u32>,
    /// How many more regions, which can be any.
    others: u8,
}

impl MissionLine {
    pub(super) const EXPECTED: &str = "a mission as `seat territories armies region region region \
        description`, with a number in each of the six places, or `*` for a region";

    pub(super) fn read(line: &str) -> Option<Self> {
        let mut fields = fields(line);
        let mut count = || fields.next().and_then(number);
        let mut mission = Self {
            seat: count()?,
            territories: count()?,
            armies: count()?,
            regions: Vec::new(),
            others: 0,
        };
        for field in [fields.next()?, fields.next()?, fields.next()?] {
            match field {
                "*" => mission.others += 1,
                _ => mission.regions.push(number(field)?),
            }
        }
        mission.regions.retain(|&region| region != 0);
        Some(mission)
    }
}

/// The mission without any way to fulfil it that the map rules out, and whether it has all its ways.
pub(super) fn mission_on_map(line: &MissionLine, file: &MapFile) -> (Option<Mission>, bool) {
    let is_possible = |mission: Mission| mission.is_well_formed() && mission.fits_map(file.map());
    let asks_for_counts = line.territories > 0 && line.armies > 0;
    let counts = Some((line.territories, line.armies));
    let counts =
        counts.filter(|&(territories, units)| is_possible(Mission::hold(territories, units)));
    let keeps_counts = counts.is_some() == asks_for_counts;
    if line.seat > 0 {
        // With no other fallback, the world is left to win.
        let (territories, units) = counts.unwrap_or((file.map().territory_count() as u32, 1));
        let target = Seat::all(MAX_SEATS).nth(line.seat as usize - 1);
        let mission = target.map(|seat| Mission::DestroyOrHold {
            seat,
            territories,
            units,
        });
        return (mission, keeps_counts);
    }

    let (asks_for_regions, others) = (!line.regions.is_empty() || line.others > 0, line.others);
    let regions = named_regions(line, file);
    let regions = regions.filter(|&regions| is_possible(Mission::NamedRegions { regions, others }));
    let mission = match (regions, counts) {
        (Some(regions), Some((territories, units))) => Some(Mission::NamedRegionsOrHold {
            regions,
            others,
            territories,
            units,
        }),
        (Some(regions), None) => Some(Mission::NamedRegions { regions, others }),
        (None, counts) => counts.map(|(territories, units)| Mission::hold(territories, units)),
    };
    (
        mission,
        keeps_counts && regions.is_some() == asks_for_regions,
    )
}

/// `None` if the map lacks one of them.
fn named_regions(line: &MissionLine, file: &MapFile) -> Option<RegionList> {
    let region = |number| file.numbers().regions.get(number).copied();
    RegionList::new(
        line.regions
            .iter()
            .map(region)
            .collect::<Option<Vec<_>>>()?,
    )
}
