//! The lines of a card file, as they are written.

use crate::card::Symbol;
use crate::map::file::{before_comment, number};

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
    pub(super) seat: u32,
    pub(super) territories: u32,
    pub(super) armies: u32,
    /// The numbers of the regions that are named.
    pub(super) regions: Vec<u32>,
    /// How many more regions, which can be any.
    pub(super) others: u8,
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
