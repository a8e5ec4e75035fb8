//! What a seat must do to win.

mod deck;
pub(crate) mod notation;
mod progress;
mod wording;

use tabletop_kit::Seat;

pub(crate) use deck::CardGoal;
pub use deck::{MissionCard, MissionDeck};
pub use progress::{Measure, Progress, Requirement};

use crate::base_rules::BaseRules;
use crate::region_list::RegionList;
use crate::sort::CompactSort;
use crate::{MAX_UNITS, Map};

/// A seat's secret goal. Every count means "at least", and is the real one for the map in play.
///
/// Being the last seat in play wins too, whatever the mission.
///
/// ```
/// let mission = risk_core::missions::Mission::Regions { regions: 3, territories: 18 };
/// assert_eq!(mission.to_string(), "hold 3 whole regions and at least 18 territories");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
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
    /// Take the last territory of another seat. If a third seat does so, hold territories instead.
    DestroyOrHold {
        /// The seat to destroy.
        seat: Seat,
        /// How many territories to hold instead.
        territories: u32,
        /// How many units on each.
        units: u32,
    },
    /// Hold these whole regions, and so many others.
    NamedRegions {
        /// The regions that are named.
        regions: RegionList,
        /// How many more, which can be any.
        others: u8,
    },
    /// Hold these whole regions and so many others, or else so many territories.
    NamedRegionsOrHold {
        /// The regions that are named.
        regions: RegionList,
        /// How many more, which can be any.
        others: u8,
        /// How many territories do as well.
        territories: u32,
        /// How many units on each of those.
        units: u32,
    },
}

impl Mission {
    /// The units that a territory needs to count for this mission, if the mission asks for any.
    #[inline]
    pub fn garrison(self) -> Option<u32> {
        match self {
            Self::GarrisonedTerritories { units, .. } | Self::GarrisonedRegions { units, .. } => {
                Some(units)
            }
            Self::DestroyOrHold { units, .. } | Self::NamedRegionsOrHold { units, .. } => {
                (units > 1).then_some(units)
            }
            _ => None,
        }
    }

    /// The seat that the mission is to destroy, if any.
    #[inline]
    pub fn target(self) -> Option<Seat> {
        match self {
            Self::Destroy { seat } | Self::DestroyOrHold { seat, .. } => Some(seat),
            _ => None,
        }
    }

    /// So many territories, with so many units on each.
    pub(crate) fn hold(territories: u32, units: u32) -> Self {
        match units {
            1 => Self::Territories { territories },
            _ => Self::GarrisonedTerritories { territories, units },
        }
    }

    /// The territories that can do instead, and the units on each.
    pub(crate) fn other_way(self) -> Option<(u32, u32)> {
        match self {
            Self::DestroyOrHold {
                territories, units, ..
            }
            | Self::NamedRegionsOrHold {
                territories, units, ..
            } => Some((territories, units)),
            _ => None,
        }
    }

    /// What a card means to the seat that draws it: none has to destroy itself.
    pub(crate) fn for_holder(self, holder: Seat) -> Self {
        match self {
            Self::DestroyOrHold {
                seat,
                territories,
                units,
            } if seat == holder => Self::hold(territories, units),
            _ => self,
        }
    }

    /// Whether it asks for something, and for no more units than a seat can have.
    pub(crate) fn is_well_formed(self) -> bool {
        let count = match self {
            Self::Territories { territories } | Self::GarrisonedTerritories { territories, .. } => {
                territories
            }
            Self::Regions { regions, .. } | Self::GarrisonedRegions { regions, .. } => regions,
            Self::NamedRegions { regions, others }
            | Self::NamedRegionsOrHold {
                regions, others, ..
            } => regions.as_slice().len() as u32 + u32::from(others),
            Self::Destroy { .. }
            | Self::DestroyOrHold { .. }
            | Self::World
            | Self::LargestRegion => 1,
        };
        let is_possible = |units| (1..=MAX_UNITS).contains(&units);
        let is_sound = |(territories, units)| Self::hold(territories, units).is_well_formed();
        count > 0
            && self.garrison().is_none_or(is_possible)
            && self.other_way().is_none_or(is_sound)
    }

    /// Whether the game has all that the mission asks for.
    pub(crate) fn fits(self, base: &BaseRules) -> bool {
        self.target().is_none_or(|seat| base.has_seat(seat)) && self.fits_map(&base.map)
    }

    /// Whether the map has all that the mission asks for, by each of its ways.
    pub(crate) fn fits_map(self, map: &Map) -> bool {
        let fits = |(territories, units)| Self::hold(territories, units).fits_map(map);
        if !self.other_way().is_none_or(fits) {
            return false;
        }
        let (regions, territories) = match self {
            Self::Destroy { .. } | Self::DestroyOrHold { .. } | Self::World => return true,
            Self::NamedRegions { regions, others }
            | Self::NamedRegionsOrHold {
                regions, others, ..
            } => {
                let named = regions.as_slice();
                return named
                    .iter()
                    .all(|region| region.index() < map.region_count())
                    && named.len() + usize::from(others) <= map.region_count();
            }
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
        let mut sizes: Vec<_> = map
            .regions()
            .map(|region| map.territories_in(region).len() as u32)
            .collect();
        sizes.compact_sort_by(Ord::cmp);
        let fewest = territories.max(sizes.iter().take(regions as usize).sum());
        regions as usize <= map.region_count()
            && fewest as usize <= map.territory_count()
            && fewest.saturating_mul(self.garrison().unwrap_or(1)) <= MAX_UNITS
    }

    /// Whether a seat of this game could have the mission.
    pub(crate) fn suits(self, base: &BaseRules, holder: Seat) -> bool {
        self.target() != Some(holder) && self.is_well_formed() && self.fits(base)
    }

    /// The mission with its counts, which are for the classic map, scaled to this one.
    pub(crate) fn scaled(mut self, base: &BaseRules) -> Self {
        if let Self::Territories { territories }
        | Self::GarrisonedTerritories { territories, .. }
        | Self::Regions { territories, .. }
        | Self::DestroyOrHold { territories, .. }
        | Self::NamedRegionsOrHold { territories, .. } = &mut self
        {
            *territories = base.scale_by_territories(*territories);
        }
        if let Self::Regions { regions, .. } | Self::GarrisonedRegions { regions, .. } = &mut self {
            *regions = base.scale_by_regions(*regions);
        }
        self
    }
}
