//! How near a seat is to fulfilling a mission.

use std::fmt;

use tabletop_kit::{Message, Seat, ToMessage, msg};

use super::Mission;
use crate::base_rules::BaseRules;
use crate::board::{Board, Counts};
use crate::region_list::RegionList;
use crate::{Region, Territory};

/// What a mission asks for, beside what a seat has. [`View::progress`](crate::missions::View::progress) gives it.
///
/// ```
/// use risk_core::missions::{Mission, Missions};
/// use risk_core::{Engine, Seat};
///
/// let engine = Engine::<Missions>::new(Default::default(), 42);
/// let mission = Mission::Territories { territories: 24 };
/// let progress = engine.view(Seat::FIRST).progress(Seat::FIRST, mission);
/// assert_eq!(progress.to_string(), "21 of 24 territories");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(into = "ProgressJson"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Progress {
    first: Requirement,
    second: Option<Requirement>,
    alternative: Option<Requirement>,
    lost: bool,
}

/// One thing that a mission asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Requirement {
    measure: Measure,
    have: u32,
    need: u32,
}

/// What a [`Requirement`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// Whole regions held that the mission names.
    NamedRegions,
    /// The seat's own capital, if it holds that.
    OwnCapital,
    /// Capitals of other seats held.
    OtherCapitals,
}

impl Progress {
    /// Looks at every territory of the seat, which has so many `units` on it.
    pub(crate) fn survey(
        base: &BaseRules,
        board: &Board,
        units: impl Fn(Territory) -> u32,
        seat: Seat,
        mission: Mission,
    ) -> Self {
        let garrisoned = mission.garrison().map(|needed| {
            let is_garrisoned =
                |&at: &Territory| board.owner(at) == Some(seat) && units(at) >= needed;
            let is_whole =
                |&region: &Region| base.map.territories_in(region).iter().all(is_garrisoned);
            Counts {
                territories: board.territories(seat).filter(is_garrisoned).count() as u32,
                regions: base.map.regions().filter(is_whole).count() as u32,
                ..Counts::default()
            }
        });
        Self::new(base, board, garrisoned.unwrap_or_default(), seat, mission)
    }

    /// `garrisoned` counts those territories of the seat that have the units which the mission asks for.
    #[inline(always)]
    pub(crate) fn new(
        base: &BaseRules,
        board: &Board,
        garrisoned: Counts,
        seat: Seat,
        mission: Mission,
    ) -> Self {
        let held = board.holdings().counts(seat);
        let asks = Requirement::new;
        let land = |need| asks(Measure::Territories, held.territories, need);
        let whole = |need| asks(Measure::Regions, held.regions, need);
        let hold = |territories, units| match units {
            1 => land(territories),
            _ => asks(
                Measure::GarrisonedTerritories,
                garrisoned.territories,
                territories,
            ),
        };
        let (mut second, mut alternative, mut lost) = (None, None, false);
        let first = match mission {
            Mission::Destroy { seat: target } | Mission::DestroyOrHold { seat: target, .. } => {
                let destroyer = board.destroyer(target);
                let is_late = destroyer.is_some_and(|by| by != seat);
                match mission.other_way() {
                    Some((territories, units)) if is_late => hold(territories, units),
                    _ => {
                        lost = is_late;
                        asks(
                            Measure::TargetsDestroyed,
                            (destroyer == Some(seat)).into(),
                            1,
                        )
                    }
                }
            }
            Mission::NamedRegions { regions, others }
            | Mission::NamedRegionsOrHold {
                regions, others, ..
            } => {
                alternative = mission
                    .other_way()
                    .map(|(territories, units)| hold(territories, units));
                let named = Requirement::named(base, board, seat, regions);
                let in_all = whole(named.need + u32::from(others));
                second = (named.need > 0 && others > 0).then_some(in_all);
                if named.need > 0 { named } else { in_all }
            }
            Mission::World => land(base.territory_count()),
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
            alternative,
            lost,
        }
    }

    /// Progress towards one or two things, with no other way.
    pub(crate) fn towards(first: Requirement, second: Option<Requirement>) -> Self {
        Self {
            first,
            second,
            alternative: None,
            lost: false,
        }
    }

    /// What does instead of all the [requirements](Self::requirements), if anything.
    pub fn alternative(&self) -> Option<Requirement> {
        self.alternative
    }

    /// The one or two things that the mission asks for.
    pub fn requirements(&self) -> impl Iterator<Item = Requirement> + use<> {
        std::iter::once(self.first).chain(self.second)
    }

    /// Whether every requirement is met, or the alternative is.
    #[inline]
    pub fn is_fulfilled(&self) -> bool {
        (self.first.is_met() && self.second.is_none_or(Requirement::is_met))
            || self.alternative.is_some_and(Requirement::is_met)
    }

    /// Whether another seat destroyed the mission's target, so that only the world is left to win.
    pub fn is_lost(&self) -> bool {
        self.lost
    }
}

impl Requirement {
    #[inline]
    pub(crate) fn new(measure: Measure, have: u32, need: u32) -> Self {
        Self {
            measure,
            have,
            need,
        }
    }

    fn named(base: &BaseRules, board: &Board, seat: Seat, regions: RegionList) -> Self {
        let named = regions.as_slice();
        let known = named.iter().filter_map(|&region| base.region(region));
        let held = known.filter(|region| board.holdings().holds(seat, region));
        Self::new(
            Measure::NamedRegions,
            held.count() as u32,
            named.len() as u32,
        )
    }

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

impl ToMessage for Progress {
    fn to_message(&self) -> Message {
        let first = Message::list([self.first].into_iter().chain(self.second));
        match self.alternative {
            _ if self.lost => msg!("lost to another seat, so only the world is left to win"),
            Some(fallback) => msg!("{first}, or {fallback}", first, fallback),
            None => first,
        }
    }
}

impl ToMessage for Requirement {
    fn to_message(&self) -> Message {
        let n = self.need;
        let need = match self.measure {
            Measure::TargetsDestroyed => msg!("{n} seat destroyed" | "{n} seats destroyed", n),
            Measure::Territories => crate::wording::count_territories(n),
            Measure::GarrisonedTerritories => {
                msg!("{n} garrisoned territory" | "{n} garrisoned territories", n)
            }
            Measure::Regions => msg!("{n} whole region" | "{n} whole regions", n),
            Measure::GarrisonedRegions => {
                msg!("{n} garrisoned region" | "{n} garrisoned regions", n)
            }
            Measure::LargestRegions => msg!("{n} largest region" | "{n} largest regions", n),
            Measure::NamedRegions => msg!("{n} named region" | "{n} named regions", n),
            Measure::OwnCapital => msg!("{n} own capital" | "{n} own capitals", n),
            Measure::OtherCapitals => msg!("{n} other capital" | "{n} other capitals", n),
        };
        msg!("{have} of {need}", have = self.have, need)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

/// What a goal asks for, beside what a seat has.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct ProgressJson {
    requirements: Vec<Requirement>,
    /// What does instead of all the requirements.
    alternative: Option<Requirement>,
    fulfilled: bool,
    /// Whether another seat destroyed the target, with nothing to do instead.
    lost: bool,
}

#[cfg(feature = "serde")]
impl From<Progress> for ProgressJson {
    fn from(progress: Progress) -> Self {
        Self {
            requirements: progress.requirements().collect(),
            alternative: progress.alternative,
            fulfilled: progress.is_fulfilled(),
            lost: progress.lost,
        }
    }
}
