//! What a seat must do to win.

mod deck;
mod progress;

use std::fmt;

use tabletop_kit::Seat;

pub(crate) use deck::Goal;
pub use deck::{MissionCard, MissionDeck};
pub use progress::{Measure, Progress, Requirement};

use crate::MAX_UNITS;
use crate::common::arena::Arena;
use crate::common::wording::counted;

/// A seat's secret goal. Every count means "at least", and is the real one for the map in play.
///
/// Being the last seat in play wins too, whatever the mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Mission {
    /// Take the last territory of another seat. The mission is lost if a third seat does so.
    Destroy {
        /// The seat to destroy.
        seat: Seat,
    },
    /// Hold every territory. This is also the mission of a seat for which the deck has nothing.
    #[default]
    World,
    /// Hold so many territories.
    Territories {
        /// How many.
        territories: u32,
    },
    /// Hold so many territories, with so many units on each.
    GarrisonedTerritories {
        /// How many territories.
        territories: u32,
        /// How many units on each.
        units: u32,
    },
    /// Hold so many whole regions, and so many territories in all.
    Regions {
        /// How many regions.
        regions: u32,
        /// How many territories, those of the regions included.
        territories: u32,
    },
    /// Hold so many whole regions, with so many units on each of their territories.
    GarrisonedRegions {
        /// How many regions.
        regions: u32,
        /// How many units on each territory.
        units: u32,
    },
    /// Hold the region with the most territories, or any that ties for that, and one other.
    LargestRegion,
}

impl Mission {
    /// The units that a territory needs to count for this mission, if the mission asks for any.
    #[inline]
    pub fn garrison(self) -> Option<u32> {
        match self {
            Self::GarrisonedTerritories { units, .. } | Self::GarrisonedRegions { units, .. } => {
                Some(units)
            }
            _ => None,
        }
    }

    /// Whether it asks for something, and for no more units than a seat can have.
    pub(crate) fn is_well_formed(self) -> bool {
        let count = match self {
            Self::Territories { territories } | Self::GarrisonedTerritories { territories, .. } => {
                territories
            }
            Self::Regions { regions, .. } | Self::GarrisonedRegions { regions, .. } => regions,
            Self::Destroy { .. } | Self::World | Self::LargestRegion => 1,
        };
        let is_possible = |units| (1..=MAX_UNITS).contains(&units);
        count > 0 && self.garrison().is_none_or(is_possible)
    }

    /// Whether the game has all that the mission asks for.
    pub(crate) fn fits(self, arena: &Arena) -> bool {
        let (regions, territories) = match self {
            Self::Destroy { seat } => return arena.has_seat(seat),
            Self::World => return true,
            Self::Territories { territories } | Self::GarrisonedTerritories { territories, .. } => {
                (0, territories)
            }
            Self::Regions {
                regions,
                territories,
            } => (regions, territories),
            Self::GarrisonedRegions { regions, .. } => (regions, 0),
            Self::LargestRegion => (2, 0),
        };
        let map = &arena.map;
        let mut sizes: Vec<_> = map
            .regions()
            .map(|region| map.territories_in(region).len() as u32)
            .collect();
        sizes.sort_unstable();
        let fewest = territories.max(sizes.iter().take(regions as usize).sum());
        regions <= arena.region_count()
            && fewest <= arena.territory_count()
            && fewest.saturating_mul(self.garrison().unwrap_or(1)) <= MAX_UNITS
    }

    /// The mission with its counts, which are for the classic map, scaled to this one.
    pub(crate) fn scaled(mut self, arena: &Arena) -> Self {
        if let Self::Territories { territories }
        | Self::GarrisonedTerritories { territories, .. }
        | Self::Regions { territories, .. } = &mut self
        {
            *territories = arena.scale_by_territories(*territories);
        }
        if let Self::Regions { regions, .. } | Self::GarrisonedRegions { regions, .. } = &mut self {
            *regions = arena.scale_by_regions(*regions);
        }
        self
    }
}

/// The mission in words, such as `hold 24 territories`.
impl fmt::Display for Mission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let land = |count| counted(count, "territory", "territories");
        let whole = |count| counted(count, "whole region", "whole regions");
        let garrison = |count| counted(count, "unit", "units");
        match *self {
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
        }
    }
}
