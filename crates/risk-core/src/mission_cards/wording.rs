//! Missions in words.

use std::fmt;

use tabletop_kit::{Message, msg};

use super::Mission;
use crate::Map;
use crate::region_list::RegionList;
use crate::wording::{count_territories, count_units, region_name};

impl Mission {
    /// The mission in words, with the map's names for its regions: `hold Asia and Africa`.
    pub fn describe(self, map: &Map) -> Message {
        self.message(Some(map))
    }

    fn message(self, map: Option<&Map>) -> Message {
        match self {
            Self::Destroy { seat } => msg!("destroy {seat}", seat),
            Self::World => msg!("hold every territory"),
            Self::Territories { territories } => hold(count_territories(territories)),
            Self::GarrisonedTerritories { territories, units } => {
                let (land, units) = (count_territories(territories), count_units(units));
                msg!("hold {land} with at least {units} on each", land, units)
            }
            Self::Regions {
                regions,
                territories: 0,
            } => hold(whole(regions)),
            Self::Regions {
                regions,
                territories,
            } => {
                let (regions, land) = (whole(regions), count_territories(territories));
                msg!("hold {regions} and at least {land}", regions, land)
            }
            Self::GarrisonedRegions { regions, units } => {
                let (regions, units) = (whole(regions), count_units(units));
                msg!(
                    "hold {regions} with at least {units} on each territory",
                    regions,
                    units
                )
            }
            Self::LargestRegion => msg!("hold the largest region and one other"),
            Self::DestroyOrHold {
                seat,
                territories,
                units,
            } => {
                let fallback = Self::hold(territories, units).message(map);
                msg!(
                    "destroy {seat} (if another seat does, {fallback})",
                    seat,
                    fallback
                )
            }
            Self::NamedRegions { regions, others } => hold_regions(map, regions, others),
            Self::NamedRegionsOrHold {
                regions,
                others,
                territories,
                units,
            } => {
                let fallback = Self::hold(territories, units).message(map);
                let first = hold_regions(map, regions, others);
                msg!("{first}, or {fallback}", first, fallback)
            }
        }
    }
}

fn hold(land: Message) -> Message {
    msg!("hold {land}", land)
}

fn whole(n: u32) -> Message {
    msg!("{n} whole region" | "{n} whole regions", n)
}

fn hold_regions(map: Option<&Map>, named: RegionList, others: u8) -> Message {
    let any = match (named.as_slice(), u32::from(others)) {
        (_, 0) => None,
        ([], n) => Some(whole(n)),
        (_, n) => Some(msg!("{n} other region" | "{n} other regions", n)),
    };
    let named = named.as_slice().iter().map(|&it| region_name(map, it));
    hold(Message::all_of(named.chain(any)))
}

/// The mission in words, such as `hold 24 territories`. It gives regions by index, and
/// [`describe`](Mission::describe) by name.
impl fmt::Display for Mission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message(None).fmt(f)
    }
}
