//! What a line of `[missions]` means on a map.

use tabletop_kit::Seat;

use super::lines::MissionLine;
use crate::mission::Mission;
use crate::region_list::RegionList;
use crate::{MAX_SEATS, MapFile};

/// The mission without any way to fulfil it that the map rules out, and whether it has all its ways.
pub(super) fn on_map(line: &MissionLine, file: &MapFile) -> (Option<Mission>, bool) {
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
