//! The units on each territory, and the movement points that they have spent.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::{Army, Map, Territory, Unit, UnitTable};

/// Each territory has a ladder for each kind of unit, with a rung for each of its movement points:
/// the units that have spent at least one, at least two, and so on. Since the freshest units always
/// go first, moving any number of them is one pass over a ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stacks {
    /// The units of each kind, as plain numbers so that a key can take them all at once.
    armies: Box<[[u32; 3]]>,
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
            armies: vec![[0; 3]; map.territory_count()].into(),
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
        let counts = self.armies.get(territory.index());
        counts.map_or(Army::EMPTY, |counts| {
            Army::from_fn(|unit| counts[unit.index()])
        })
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

    /// How many units of a kind have at least so many points left.
    #[inline]
    pub(super) fn with_at_least(&self, territory: Territory, unit: Unit, points: u32) -> u32 {
        let ladder = self.rungs.get(self.ladder(territory, unit)).unwrap_or(&[]);
        with_at_least(self.army(territory).count(unit), ladder, points as usize)
    }

    /// For each territory, the units of each kind: all of them, those with at least one point left,
    /// and those with at least two.
    #[cfg(feature = "learn")]
    #[inline]
    pub(crate) fn by_points(&self) -> impl ExactSizeIterator<Item = [u32; 9]> {
        let ladders = Unit::ALL.map(|unit| self.ladder(Territory::FIRST, unit));
        let stacks = self
            .armies
            .iter()
            .zip(self.rungs.chunks_exact(self.ends[2]));
        stacks.map(move |(army, rungs)| {
            let mut counts = [0; 9];
            for (kind, ladder) in ladders.iter().enumerate() {
                for points in 0..3 {
                    counts[3 * points + kind] =
                        with_at_least(army[kind], &rungs[ladder.clone()], points);
                }
            }
            counts
        })
    }

    /// How many units of a kind have exactly so many points left.
    pub(super) fn with_points(&self, territory: Territory, unit: Unit, points: u32) -> u32 {
        let with_at_least = |points| self.with_at_least(territory, unit, points);
        with_at_least(points) - with_at_least(points.saturating_add(1))
    }

    #[inline]
    fn count_mut(&mut self, territory: Territory, unit: Unit) -> &mut u32 {
        &mut self.armies[territory.index()][unit.index()]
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
                let staying = &mut armies[from.index()][unit.index()];
                *staying -= count;
                let staying = *staying;
                armies[to.index()][unit.index()] += count;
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
            army[unit.index()] -= losses.count(unit);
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

/// How many of the `count` units on a ladder have at least so many points left.
#[inline]
fn with_at_least(count: u32, ladder: &[u32], points: usize) -> u32 {
    let too_tired = ladder.len().checked_sub(points);
    too_tired.map_or(0, |rung| count - ladder.get(rung).copied().unwrap_or(0))
}

impl Hash for Stacks {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        u32::hash_slice(self.armies.as_flattened(), state);
        // Only a few units have moved in this turn, and finding those is quicker than hashing all.
        let (chunks, rest) = self.rungs.as_chunks::<32>();
        for (place, chunk) in chunks.iter().enumerate() {
            if chunk.iter().fold(0, |any, rung| any | rung) != 0 {
                place.hash(state);
                u32::hash_slice(chunk, state);
            }
        }
        rest.hash(state);
    }
}
