//! What wins the game for a seat, in terms that the bots can act on.

use tabletop_kit::Seat;

use super::situation::Situation;
use crate::by_seat::BySeat;
use crate::map::territory_set::TerritorySet;
use crate::missions::Mission;
use crate::region_list::RegionList;
use crate::{Region, RiskView, Territory};

/// A requirement of 0 is none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aim {
    pub(crate) territories: u32,
    /// Whole regions, the named ones included.
    pub(crate) regions: u32,
    pub(crate) named: Option<RegionList>,
    /// Whether one of the regions must be a largest one.
    pub(crate) largest: bool,
    /// The units needed on each territory that counts.
    pub(crate) garrison: u32,
    /// The seat to destroy.
    pub(crate) victim: Option<Seat>,
    /// Each seat's capital, and how many capitals win, those of the seat's team among them.
    pub(crate) capitals: Option<(BySeat<Option<Territory>>, u32)>,
}

impl Aim {
    /// The seat's mission, or the world if it has none or has lost it.
    pub(crate) fn of(situation: Situation<'_, impl RiskView>) -> Self {
        let mission = situation.view.mission(situation.seat);
        Self::with(situation, mission.unwrap_or(Mission::World))
    }

    /// What would win if the seat had this mission.
    pub(crate) fn with(situation: Situation<'_, impl RiskView>, mission: Mission) -> Self {
        let world = Self::land(situation.map.territory_count() as u32, 0);
        let garrison = mission.garrison().unwrap_or(0);
        let regions = |regions, named| Self {
            regions,
            named,
            ..Self::default()
        };
        let named = |named: RegionList, others| {
            regions(
                named.as_slice().len() as u32 + u32::from(others),
                Some(named),
            )
        };
        let has_land = |seat| {
            situation.board().territory_count(seat) > 0 || !situation.view.knows_totals(seat)
        };
        match mission {
            _ if mission.target().is_some_and(has_land) => Self {
                victim: mission.target(),
                ..Self::default()
            },
            Mission::Destroy { .. } | Mission::World => world,
            Mission::Territories { territories }
            | Mission::DestroyOrHold { territories, .. }
            | Mission::GarrisonedTerritories { territories, .. } => {
                Self::land(territories, garrison)
            }
            Mission::Regions {
                regions: count,
                territories,
            } => Self {
                territories,
                ..regions(count, None)
            },
            Mission::GarrisonedRegions { regions: count, .. } => Self {
                garrison,
                ..regions(count, None)
            },
            Mission::LargestRegion => Self {
                largest: true,
                ..regions(2, None)
            },
            Mission::NamedRegions { regions, others } => named(regions, others),
            Mission::NamedRegionsOrHold {
                regions,
                others,
                territories,
                ..
            } => {
                let named = named(regions, others);
                let lacking =
                    territories.saturating_sub(situation.board().territory_count(situation.seat));
                let targets = named.targets(situation);
                if situation
                    .map
                    .territories()
                    .filter(|&it| targets.contains(it))
                    .count()
                    <= lacking as usize
                {
                    named
                } else {
                    Self::land(territories, garrison)
                }
            }
        }
    }

    fn land(territories: u32, garrison: u32) -> Self {
        Self {
            territories,
            garrison,
            ..Self::default()
        }
    }

    /// The seat whose capital a territory is, if capitals count.
    pub(super) fn capital_of(&self, territory: Territory) -> Option<Seat> {
        let (capitals, _) = self.capitals.as_ref()?;
        Seat::all(crate::MAX_SEATS).find(|&seat| capitals[seat] == Some(territory))
    }

    /// The territories to take above others: the capitals, the victim's and the wanted regions'.
    pub(super) fn targets(&self, situation: Situation<'_, impl RiskView>) -> TerritorySet {
        self.wanted_among(situation, |it| !situation.holds(it))
    }

    /// The same with those that the seat holds already.
    pub(super) fn wanted(&self, situation: Situation<'_, impl RiskView>) -> TerritorySet {
        self.wanted_among(situation, |_| true)
    }

    fn wanted_among(
        &self,
        situation: Situation<'_, impl RiskView>,
        counts: impl Fn(Territory) -> bool,
    ) -> TerritorySet {
        let (map, regions) = (situation.map, self.wanted_regions(situation));
        let mut targets = TerritorySet::empty(map);
        for territory in map.territories().filter(|&it| counts(it)) {
            if self.capital_of(territory).is_some()
                || self.victim.is_some() && situation.board().owner(territory) == self.victim
                || map
                    .region_of(territory)
                    .is_some_and(|it| regions.contains(&it))
            {
                targets.insert(territory);
            }
        }
        targets
    }

    /// The regions that fulfil the aim most cheaply.
    pub(super) fn wanted_regions(&self, situation: Situation<'_, impl RiskView>) -> Vec<Region> {
        if self.regions == 0 {
            return Vec::new();
        }
        let members = |region| situation.map.territories_in(region);
        let cost = |&territory: &Territory| match situation.holds(territory) {
            true => self.garrison.saturating_sub(situation.units(territory)),
            false => situation.units(territory) + 2 + self.garrison,
        };
        let mut regions: Vec<_> = situation.map.regions().collect();
        regions.sort_by_cached_key(|&region| {
            let is_named = self
                .named
                .is_some_and(|named| named.as_slice().contains(&region));
            (
                !is_named,
                members(region).iter().map(cost).map(u64::from).sum::<u64>(),
            )
        });
        if self.largest {
            let most = regions.iter().map(|&region| members(region).len()).max();
            let first = regions
                .iter()
                .position(|&region| Some(members(region).len()) == most);
            regions[..=first.unwrap_or(0)].rotate_right(1);
        }
        regions.truncate(self.regions as usize);
        regions
    }
}
