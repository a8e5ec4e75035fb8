//! Missions in words.

use std::fmt::{self, Display};

use super::Mission;
use crate::Map;
use crate::region_list::RegionList;
use crate::wording::{counted, phrase};

impl Mission {
    /// The mission in words, with the map's names for its regions: `hold Asia and Africa`.
    pub fn describe(self, map: &Map) -> impl Display {
        phrase(move |f| self.write(Some(map), f))
    }

    fn write(self, map: Option<&Map>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let land = |count| counted(count, "territory", "territories");
        let whole = |count| counted(count, "whole region", "whole regions");
        let garrison = |count| counted(count, "unit", "units");
        match self {
            Self::Destroy { seat } => write!(f, "destroy seat {seat}"),
            Self::World => f.write_str("hold every territory"),
            Self::Territories { territories } => write!(f, "hold {}", land(territories)),
            Self::GarrisonedTerritories { territories, units } => {
                let (land, garrison) = (land(territories), garrison(units));
                write!(f, "hold {land} with at least {garrison} on each")
            }
            Self::Regions {
                regions,
                territories: 0,
            } => write!(f, "hold {}", whole(regions)),
            Self::Regions {
                regions,
                territories,
            } => {
                let (whole, land) = (whole(regions), land(territories));
                write!(f, "hold {whole} and at least {land}")
            }
            Self::GarrisonedRegions { regions, units } => {
                let (whole, garrison) = (whole(regions), garrison(units));
                write!(f, "hold {whole} with at least {garrison} on each territory")
            }
            Self::LargestRegion => f.write_str("hold the largest region and one other"),
            Self::DestroyOrHold {
                seat,
                territories,
                units,
            } => {
                let fallback = Self::hold(territories, units);
                write!(f, "destroy seat {seat} (if another seat does, {fallback})")
            }
            Self::NamedRegions { regions, others } => write_regions(map, regions, others, f),
            Self::NamedRegionsOrHold {
                regions,
                others,
                territories,
                units,
            } => {
                write_regions(map, regions, others, f)?;
                write!(f, ", or {}", Self::hold(territories, units))
            }
        }
    }
}

fn write_regions(
    map: Option<&Map>,
    named: RegionList,
    others: u8,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let named = named.as_slice();
    let parts = named.len() + usize::from(others > 0);
    let lead = |place: usize| match place {
        0 => "hold ",
        _ if place + 1 == parts => " and ",
        _ => ", ",
    };
    for (place, &region) in named.iter().enumerate() {
        match map.filter(|map| region.index() < map.region_count()) {
            Some(map) => write!(f, "{}{}", lead(place), map.region_name(region))?,
            None => write!(f, "{}region {}", lead(place), region.index())?,
        }
    }
    let others = u32::from(others);
    let any = match named {
        _ if others == 0 => return Ok(()),
        [] => counted(others, "whole region", "whole regions"),
        _ => counted(others, "other region", "other regions"),
    };
    write!(f, "{}{any}", lead(named.len()))
}

/// The mission in words, such as `hold 24 territories`. It gives regions by index, and
/// [`describe`](Mission::describe) by name.
impl Display for Mission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(None, f)
    }
}
