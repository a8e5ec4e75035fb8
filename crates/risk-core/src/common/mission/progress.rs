//! How near a seat is to fulfilling a mission.

use std::fmt;

use tabletop_kit::Seat;

use super::Mission;
use crate::common::arena::Arena;
use crate::common::board::{Board, Counts, Holdings};
use crate::{Standing, Territory};

/// What a mission asks for, beside what a seat has. [`View::progress`](crate::missions::View::progress) gives it.
///
/// It prints as, say, `2 of 3 whole regions, 14 of 18 territories`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progress {
    first: Requirement,
    second: Option<Requirement>,
    lost: bool,
}

/// One thing that a mission asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Requirement {
    measure: Measure,
    have: u32,
    need: u32,
}

/// What a [`Requirement`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Measure {
    /// The mission's target, if the seat has destroyed it.
    TargetsDestroyed,
    /// Territories held.
    Territories,
    /// Territories held with the units that the mission asks for.
    GarrisonedTerritories,
    /// Whole regions held.
    Regions,
    /// Whole regions held with the units that the mission asks for on every territory.
    GarrisonedRegions,
    /// Whole regions held that are the largest, or tie for it.
    LargestRegions,
}

impl Progress {
    /// Looks at every territory of the seat, which has so many `units` on it.
    pub(crate) fn survey(
        arena: &Arena,
        board: &Board,
        units: impl Fn(Territory) -> u32,
        seat: Seat,
        mission: Mission,
    ) -> Self {
        let garrisoned = mission.garrison().map(|needed| {
            let mut garrisons = Holdings::empty(&arena.map);
            for territory in board.territories(seat).filter(|&own| units(own) >= needed) {
                garrisons.set(arena, territory, Some(seat));
            }
            garrisons.counts(seat)
        });
        Self::new(arena, board, garrisoned.unwrap_or_default(), seat, mission)
    }

    /// `garrisoned` counts those territories of the seat that have the units which the mission asks for.
    #[inline(always)]
    pub(crate) fn new(
        arena: &Arena,
        board: &Board,
        garrisoned: Counts,
        seat: Seat,
        mission: Mission,
    ) -> Self {
        let held = board.holdings().counts(seat);
        let asks = |measure, have, need| Requirement {
            measure,
            have,
            need,
        };
        let land = |need| asks(Measure::Territories, held.territories, need);
        let whole = |need| asks(Measure::Regions, held.regions, need);
        let (mut second, mut lost) = (None, false);
        let first = match mission {
            Mission::Destroy { seat: target } => {
                let destroyer = match board.standing(target) {
                    Some(Standing::Eliminated { by }) => Some(by),
                    _ => None,
                };
                lost = destroyer.is_some_and(|by| by != seat);
                asks(
                    Measure::TargetsDestroyed,
                    (destroyer == Some(seat)).into(),
                    1,
                )
            }
            Mission::World => land(arena.territory_count()),
            Mission::Territories { territories } => land(territories),
            Mission::GarrisonedTerritories { territories, .. } => asks(
                Measure::GarrisonedTerritories,
                garrisoned.territories,
                territories,
            ),
            Mission::Regions {
                regions,
                territories,
            } => {
                second = (territories > 0).then(|| land(territories));
                whole(regions)
            }
            Mission::GarrisonedRegions { regions, .. } => {
                asks(Measure::GarrisonedRegions, garrisoned.regions, regions)
            }
            Mission::LargestRegion => {
                second = Some(whole(2));
                asks(Measure::LargestRegions, held.largest_regions, 1)
            }
        };
        Self {
            first,
            second,
            lost,
        }
    }

    /// The one or two things that the mission asks for.
    pub fn requirements(&self) -> impl Iterator<Item = Requirement> + use<> {
        std::iter::once(self.first).chain(self.second)
    }

    /// Whether every requirement is met.
    #[inline]
    pub fn is_fulfilled(&self) -> bool {
        self.first.is_met() && self.second.is_none_or(Requirement::is_met)
    }

    /// Whether another seat destroyed the mission's target, so that only the world is left to win.
    pub fn is_lost(&self) -> bool {
        self.lost
    }
}

impl Requirement {
    /// What is counted.
    pub fn measure(self) -> Measure {
        self.measure
    }

    /// How many the seat has.
    pub fn have(self) -> u32 {
        self.have
    }

    /// How many the mission needs.
    pub fn need(self) -> u32 {
        self.need
    }

    /// Whether the seat has enough.
    #[inline]
    pub fn is_met(self) -> bool {
        self.have >= self.need
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.lost {
            return f.write_str("lost to another seat, so only the world is left to win");
        }
        write!(f, "{}", self.first)?;
        self.second.map_or(Ok(()), |second| write!(f, ", {second}"))
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one, many) = match self.measure {
            Measure::TargetsDestroyed => ("seat destroyed", "seats destroyed"),
            Measure::Territories => ("territory", "territories"),
            Measure::GarrisonedTerritories => ("garrisoned territory", "garrisoned territories"),
            Measure::Regions => ("whole region", "whole regions"),
            Measure::GarrisonedRegions => ("garrisoned region", "garrisoned regions"),
            Measure::LargestRegions => ("largest region", "largest regions"),
        };
        let need = crate::common::wording::counted(self.need, one, many);
        write!(f, "{} of {need}", self.have)
    }
}
