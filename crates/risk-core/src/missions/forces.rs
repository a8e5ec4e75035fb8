//! The units on each territory, and the movement points that they have spent.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::territory_set::TerritorySet;
use crate::{Army, Map, Territory, Unit, UnitTable};

/// A row of counts for each territory, all in one allocation.
///
/// A row starts with the number of units of each kind. Then comes a ladder for each kind, with a rung
/// for each of its movement points: the units that have spent at least one, at least two, and so on.
/// Since the freshest units always go first, moving any number of them is one pass over a ladder.
#[derive(Clone, Debug)]
pub(super) struct Forces {
    counts: Box<[u32]>,
    /// Where in a row each kind's ladder starts, and last the length of a row.
    starts: [u8; 4],
    /// Where ladders may need clearing, so that ending a turn does not cost a pass over the map.
    marched_to: TerritorySet,
}

impl Forces {
    pub(super) fn empty(map: &Map, table: &UnitTable) -> Self {
        let mut starts = [Unit::ALL.len() as u8; 4];
        for unit in Unit::ALL {
            starts[unit.index() + 1] = starts[unit.index()] + table.movement(unit) as u8;
        }
        Self {
            counts: vec![0; map.territory_count() * usize::from(starts[3])].into(),
            starts,
            marched_to: TerritorySet::empty(map),
        }
    }

    #[inline]
    fn row(&self, territory: Territory) -> usize {
        territory.index() * usize::from(self.starts[3])
    }

    #[inline]
    fn ladder(&self, territory: Territory, unit: Unit) -> Range<usize> {
        let start = |kind: usize| self.row(territory) + usize::from(self.starts[kind]);
        start(unit.index())..start(unit.index() + 1)
    }

    #[inline]
    pub(super) fn army(&self, territory: Territory) -> Army {
        let row = self.row(territory);
        match self.counts.get(row..row + Unit::ALL.len()) {
            Some(counts) => Army::from_fn(|unit| counts[unit.index()]),
            None => Army::EMPTY,
        }
    }

    /// The units that have at least one movement point left.
    #[inline]
    pub(super) fn movable(&self, territory: Territory) -> Army {
        let army = self.army(territory);
        Army::from_fn(|unit| {
            let exhausted = self.counts.get(self.ladder(territory, unit).end - 1);
            army.count(unit) - exhausted.unwrap_or(&0)
        })
    }

    /// How many units of a kind have exactly so many points left.
    pub(super) fn with_points(&self, territory: Territory, unit: Unit, points: u32) -> u32 {
        let ladder = self.counts.get(self.ladder(territory, unit));
        let ladder = ladder.unwrap_or_default();
        let having_spent = |spent: usize| match spent.checked_sub(1) {
            None => self.army(territory).count(unit),
            Some(rung) => ladder.get(rung).copied().unwrap_or(0),
        };
        let spent = ladder.len().checked_sub(points as usize);
        spent.map_or(0, |spent| having_spent(spent) - having_spent(spent + 1))
    }

    #[inline]
    fn count_mut(&mut self, territory: Territory, unit: Unit) -> &mut u32 {
        &mut self.counts[self.row(territory) + unit.index()]
    }

    /// Adds units with all their points.
    #[inline]
    pub(super) fn add(&mut self, territory: Territory, army: Army) {
        for unit in Unit::ALL {
            *self.count_mut(territory, unit) += army.count(unit);
        }
    }

    /// Takes `spent` points from each of `count` units that have them all.
    pub(super) fn tire(&mut self, territory: Territory, unit: Unit, count: u32, spent: u32) {
        for rung in self.ladder(territory, unit).take(spent as usize) {
            self.counts[rung] += count;
        }
        self.marched_to.insert(territory);
    }

    /// Moves the units with the most points left, at the cost of one point each.
    #[inline]
    pub(super) fn march(&mut self, from: Territory, to: Territory, army: Army) {
        for (unit, count) in army.kinds() {
            let staying = *self.count_mut(from, unit) - count;
            *self.count_mut(from, unit) = staying;
            *self.count_mut(to, unit) += count;
            // Those that leave one rung arrive on the next, and all arrive on the first.
            let mut arriving = count;
            for (source, target) in self.ladder(from, unit).zip(self.ladder(to, unit)) {
                self.counts[target] += arriving;
                arriving = self.counts[source].saturating_sub(staying);
                self.counts[source] -= arriving;
            }
        }
        self.marched_to.insert(to);
    }

    /// Defenders have all their points, since it is not their seat's turn.
    #[inline]
    pub(super) fn destroy_defenders(&mut self, territory: Territory, losses: Army) {
        for unit in Unit::ALL {
            *self.count_mut(territory, unit) -= losses.count(unit);
        }
    }

    /// Of each kind, the squad is those with the most points, and the most tired of them die first.
    #[inline]
    pub(super) fn destroy_attackers(&mut self, territory: Territory, squad: Army, losses: Army) {
        for (unit, sent) in squad.kinds() {
            let at_home = *self.count_mut(territory, unit) - sent;
            *self.count_mut(territory, unit) -= losses.count(unit);
            let ladder = self.ladder(territory, unit);
            for tired in &mut self.counts[ladder] {
                *tired -= tired.saturating_sub(at_home).min(losses.count(unit));
            }
        }
    }

    /// Gives every unit all its points back.
    #[inline]
    pub(super) fn rest(&mut self) {
        for territory in self.marched_to.iter() {
            let start = self.ladder(territory, Unit::Soldier).start;
            let end = self.ladder(territory, Unit::Cannon).end;
            self.counts[start..end].fill(0);
        }
        self.marched_to.clear();
    }
}

// Where units have been is history, not state.
impl PartialEq for Forces {
    fn eq(&self, other: &Self) -> bool {
        self.counts == other.counts
    }
}

impl Eq for Forces {}

impl Hash for Forces {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.counts.hash(state);
    }
}
