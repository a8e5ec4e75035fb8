//! Missions and their cards in a record.

use std::fmt::{self, Write};

use tabletop_kit::Seat;
use tabletop_kit::text::{Lines, ParseError, Words};

use super::{Mission, MissionCard, MissionDeck};
use crate::Region;
use crate::by_index::ByIndex;
use crate::notation::{read_count, read_count_after, read_table};
use crate::region_list::RegionList;

impl MissionDeck {
    pub(crate) fn write_lines(&self, out: &mut dyn Write) -> fmt::Result {
        self.cards().iter().try_for_each(|card| {
            match card.mission() {
                Some(mission) => write!(out, "mission {}", notation(mission))?,
                None => write!(out, "mission destroy")?,
            }
            let (fewest, most) = card.seats().into_inner();
            let scale = if card.is_scaled() { "" } else { " unscaled" };
            writeln!(out, " seats {fewest} to {most}{scale}")
        })
    }

    pub(crate) fn read_lines(lines: &mut Lines<'_>) -> Result<Self, ParseError> {
        Ok(lines.repeated("mission", read_card)?.into_iter().collect())
    }
}

/// Writes the missions that the seats of a position have.
pub(crate) fn write_goals(missions: &ByIndex<Seat, Mission>, out: &mut dyn Write) -> fmt::Result {
    let mut missions = missions.iter();
    missions.try_for_each(|(seat, &mission)| writeln!(out, "goal {seat} {}", notation(mission)))
}

pub(crate) fn read_goals(lines: &mut Lines<'_>) -> Result<ByIndex<Seat, Mission>, ParseError> {
    read_table("goal", lines, |words| {
        Ok((words.seat()?, read_mission(words)?))
    })
}

fn read_card(words: &mut Words<'_>) -> Result<MissionCard, ParseError> {
    let mut ahead = words.clone();
    let card = if ahead.take("destroy") && ahead.take("seats") {
        words.expect("destroy")?;
        MissionCard::destroy()
    } else {
        read_mission(words)?.into()
    };
    let fewest = read_count_after("seats", words)? as usize;
    let card = card.for_seats(fewest..=read_count_after("to", words)? as usize);
    Ok(if words.take("unscaled") {
        card.unscaled()
    } else {
        card
    })
}

fn notation(mission: Mission) -> String {
    let goal = match mission {
        Mission::Destroy { seat } | Mission::DestroyOrHold { seat, .. } => {
            format!("destroy {seat}")
        }
        Mission::World => "world".into(),
        Mission::Territories { territories } => format!("territories {territories}"),
        Mission::GarrisonedTerritories { territories, units } => {
            format!("territories {territories} units {units}")
        }
        Mission::Regions {
            regions,
            territories,
        } => format!("regions {regions} territories {territories}"),
        Mission::GarrisonedRegions { regions, units } => format!("regions {regions} units {units}"),
        Mission::LargestRegion => "largest-region".into(),
        Mission::NamedRegions { regions, others }
        | Mission::NamedRegionsOrHold {
            regions, others, ..
        } => {
            let number = |region: &Region| format!(" {}", region.index() + 1);
            let numbers = String::from_iter(regions.as_slice().iter().map(number));
            format!("named-regions{numbers} others {others}")
        }
    };
    match mission.other_way() {
        Some((territories, units)) => format!("{goal} or territories {territories} units {units}"),
        None => goal,
    }
}

fn read_mission(words: &mut Words<'_>) -> Result<Mission, ParseError> {
    Ok(if words.take("destroy") {
        let seat = words.seat()?;
        match read_other_way(words)? {
            Some((territories, units)) => Mission::DestroyOrHold {
                seat,
                territories,
                units,
            },
            None => Mission::Destroy { seat },
        }
    } else if words.take("world") {
        Mission::World
    } else if words.take("territories") {
        let territories = read_count(words)?;
        match words.take("units") {
            true => Mission::GarrisonedTerritories {
                territories,
                units: read_count(words)?,
            },
            false => Mission::Territories { territories },
        }
    } else if words.take("regions") {
        let regions = read_count(words)?;
        match words.choice(&[("units", true), ("territories", false)])? {
            true => Mission::GarrisonedRegions {
                regions,
                units: read_count(words)?,
            },
            false => Mission::Regions {
                regions,
                territories: read_count(words)?,
            },
        }
    } else if words.take("largest-region") {
        Mission::LargestRegion
    } else if words.take("named-regions") {
        let (regions, others) = (read_regions(words)?, words.value("a count up to 255")?);
        match read_other_way(words)? {
            Some((territories, units)) => Mission::NamedRegionsOrHold {
                regions,
                others,
                territories,
                units,
            },
            None => Mission::NamedRegions { regions, others },
        }
    } else {
        let kinds =
            "`destroy`, `world`, `territories`, `regions`, `largest-region` or `named-regions`";
        return Err(words.unexpected(kinds));
    })
}

/// Reads regions by their numbers from 1, and the word `others` after them. They have no names
/// here, since a deck may name a region that the map lacks.
fn read_regions(words: &mut Words<'_>) -> Result<RegionList, ParseError> {
    let mut regions = Vec::new();
    while !words.take("others") {
        let number: usize = words.value("a region's number, or `others`")?;
        let region = number.checked_sub(1).and_then(Region::from_index);
        let unknown = || ParseError::invalid(format_args!("no map has a region {number}"));
        regions.push(region.ok_or_else(unknown)?);
    }
    RegionList::new(regions).ok_or_else(|| ParseError::invalid(RegionList::too_many()))
}

fn read_other_way(words: &mut Words<'_>) -> Result<Option<(u32, u32)>, ParseError> {
    if !words.take("or") {
        return Ok(None);
    }
    let territories = read_count_after("territories", words)?;
    Ok(Some((territories, read_count_after("units", words)?)))
}
