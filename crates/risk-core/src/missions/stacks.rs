//! The units on each territory, and the movement points that they have spent.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::{Army, Map, Territory, Unit, UnitTable};

/// Each territory has a ladder for each kind of unit, with a rung for each of its movement points:
/// the units that have spent at least one, at least two, and so on. Since the freshest units always
/// go first, moving any number of them is one pass over a ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stacks {
    armies: Box<[Army]>,
    /// The ladders of each territory in turn.
    rungs: Box<[u32]>,
    /// Where each kind's ladder ends among a territory's rungs.
    ends: [usize; 3],
}

impl Stacks {
    pub(super) fn empty(map: &Map, table: &UnitTable) -> Self {
        let mut height = 0;
        let ends = Unit::ALL.map(|unit| {
            height += table.movement(unit) as usize;
            height
        });
        Self {
            armies: vec![Army::EMPTY; map.territory_count()].into(),
            rungs: vec![0; height * map.territory_count()].into(),
            ends,
        }
    }

    #[inline]
    fn ladder(&self, territory: Territory, unit: Unit) -> Range<usize> {
        let first = territory.index() * self.ends[2];
        let start = unit
            .index()
            .checked_sub(1)
            .map_or(0, |kind| self.ends[kind]);
        first + start..first + self.ends[unit.index()]
    }

    #[inline]
    pub(super) fn army(&self, territory: Territory) -> Army {
        self.armies
            .get(territory.index())
            .copied()
            .unwrap_or_default()
    }

    #[inline]
    pub(super) fn total(&self, territory: Territory) -> u32 {
        self.army(territory).total_on_board()
    }

    /// How many units of a kind have at least one movement point left.
    #[inline]
    pub(super) fn movable_of(&self, territory: Territory, unit: Unit) -> u32 {
        match self.army(territory).count(unit) {
            0 => 0,
            count => count - self.rungs[self.ladder(territory, unit).end - 1],
        }
    }

    /// The units that have at least one movement point left.
    #[inline]
    pub(super) fn movable(&self, territory: Territory) -> Army {
        Army::from_fn(|unit| self.movable_of(territory, unit))
    }

    /// Whether so many of each kind have a movement point left.
    #[inline]
    pub(super) fn can_move(&self, territory: Territory, units: Army) -> bool {
        let mut can = true;
        units.for_each_kind(|unit, count| can &= count <= self.movable_of(territory, unit));
        can
    }

    /// How many units of a kind have exactly so many points left.
    pub(super) fn with_points(&self, territory: Territory, unit: Unit, points: u32) -> u32 {
        let ladder = self.rungs.get(self.ladder(territory, unit)).unwrap_or(&[]);
        let having_spent = |spent: usize| match spent.checked_sub(1) {
            None => self.army(territory).count(unit),
            Some(rung) => ladder.get(rung).copied().unwrap_or(0),
        };
        let spent = ladder.len().checked_sub(points as usize);
        spent.map_or(0, |spent| having_spent(spent) - having_spent(spent + 1))
    }

    #[inline]
    fn count_mut(&mut self, territory: Territory, unit: Unit) -> &mut u32 {
        self.armies[territory.index()].count_mut(unit)
    }

    /// Adds units with all their points.
    #[inline]
    pub(super) fn add(&mut self, territory: Territory, army: Army) {
        army.for_each_kind(|unit, count| *self.count_mut(territory, unit) += count);
    }

    /// Takes `spent` points from each of `count` units that have them all.
    pub(super) fn tire(&mut self, territory: Territory, unit: Unit, count: u32, spent: u32) {
        for rung in self.ladder(territory, unit).take(spent as usize) {
            self.rungs[rung] += count;
        }
    }

    /// Moves the units with the most points left, at the cost of one point each.
    #[inline(always)]
    pub(super) fn march(&mut self, from: Territory, to: Territory, army: Army) {
        army.for_each_kind(
            #[inline(always)]
            |unit, count| {
                let (sources, targets) = (self.ladder(from, unit), self.ladder(to, unit));
                let (armies, rungs) = (&mut *self.armies, &mut *self.rungs);
                let staying = armies[from.index()].count_mut(unit);
                *staying -= count;
                let staying = *staying;
                *armies[to.index()].count_mut(unit) += count;
                // Those that leave one rung arrive on the next, and all arrive on the first.
                let mut arriving = count;
                for (source, target) in sources.zip(targets.start..) {
                    rungs[target] += arriving;
                    arriving = rungs[source].saturating_sub(staying);
                    rungs[source] -= arriving;
                }
            },
        );
    }

    /// Defenders have all their points, since it is not their seat's turn.
    #[inline]
    pub(super) fn destroy_defenders(&mut self, territory: Territory, losses: Army) {
        let army = &mut self.armies[territory.index()];
        for unit in Unit::ALL {
            *army.count_mut(unit) -= losses.count(unit);
        }
    }

    /// Of each kind, the squad is those with the most points, and the most tired of them die first.
    #[inline]
    pub(super) fn destroy_attackers(&mut self, territory: Territory, squad: Army, losses: Army) {
        squad.for_each_kind(|unit, sent| {
            let at_home = *self.count_mut(territory, unit) - sent;
            *self.count_mut(territory, unit) -= losses.count(unit);
            let ladder = self.ladder(territory, unit);
            // A ladder falls from rung to rung, so those above the units at home come first.
            for tired in self.rungs[ladder]
                .iter_mut()
                .take_while(|tired| **tired > at_home)
            {
                *tired -= losses.count(unit).min(*tired - at_home);
            }
        });
    }

    /// Gives every unit all its points back.
    #[inline]
    pub(super) fn rest(&mut self) {
        self.rungs.fill(0);
    }
}

impl Hash for Stacks {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        // No count on the board has more than 20 bits, so an army is one word.
        for army in &self.armies {
            let counts = Unit::ALL.map(|unit| u64::from(army.count(unit)));
            state.write_u64(counts[0] | counts[1] << 21 | counts[2] << 42);
        }
        u32::hash_slice(&self.rungs, state);
    }
}
