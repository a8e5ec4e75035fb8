//! The units on each territory, and the movement points that they have spent.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::map::territory_set::TerritorySet;
use crate::{Army, Map, Territory, Unit, UnitTable};

/// Each territory has a ladder for each kind of unit, with a rung for each of its movement points:
/// the units that have spent at least one, at least two, and so on. Since the freshest units always
/// go first, moving any number of them is one pass over a ladder.
///
/// Few territories have tired units, so the others all share one set of ladders that is empty. That
/// keeps both cloning a game and ending a turn cheap.
pub(super) struct Stacks {
    stacks: Box<[Stack]>,
    /// The shared ladders, then those of `marched_to`. There is room for every territory's.
    rungs: Vec<u32>,
    /// How many of the rungs are in use. Any others are 0, and ready for the next territory.
    used: usize,
    /// Where each kind's ladder starts among a territory's rungs, and last how many those are.
    starts: [u8; 4],
    marched_to: TerritorySet,
}

#[derive(Clone, Copy, Default)]
struct Stack {
    army: Army,
    first_rung: u32,
}

impl Stacks {
    pub(super) fn empty(map: &Map, table: &UnitTable) -> Self {
        let mut starts = [0; 4];
        for unit in Unit::ALL {
            starts[unit.index() + 1] = starts[unit.index()] + table.movement(unit) as u8;
        }
        let height = usize::from(starts[3]);
        let mut rungs = Vec::with_capacity(height * (map.territory_count() + 1));
        rungs.resize(height, 0);
        Self {
            stacks: vec![Stack::default(); map.territory_count()].into(),
            rungs,
            used: height,
            starts,
            marched_to: TerritorySet::empty(map),
        }
    }

    #[inline(always)]
    fn stack(&self, territory: Territory) -> Stack {
        self.stacks
            .get(territory.index())
            .copied()
            .unwrap_or_default()
    }

    #[inline(always)]
    fn ladder(&self, territory: Territory, unit: Unit) -> Range<usize> {
        let first = self.stack(territory).first_rung as usize;
        let start = |kind: usize| first + usize::from(self.starts[kind]);
        start(unit.index())..start(unit.index() + 1)
    }

    /// Gives a territory ladders of its own, unless it has them.
    #[inline(always)]
    fn admit_tired(&mut self, territory: Territory) {
        let stack = &mut self.stacks[territory.index()];
        if stack.first_rung == 0 {
            stack.first_rung = self.used as u32;
            self.used += usize::from(self.starts[3]);
            if self.used > self.rungs.len() {
                self.rungs.resize(self.used, 0);
            }
            self.marched_to.insert(territory);
        }
    }

    #[inline(always)]
    pub(super) fn army(&self, territory: Territory) -> Army {
        self.stack(territory).army
    }

    #[inline(always)]
    pub(super) fn total(&self, territory: Territory) -> u32 {
        self.army(territory).total_on_board()
    }

    /// How many units of a kind have at least one movement point left.
    #[inline(always)]
    pub(super) fn movable_of(&self, territory: Territory, unit: Unit) -> u32 {
        self.army(territory).count(unit) - self.rungs[self.ladder(territory, unit).end - 1]
    }

    /// The units that have at least one movement point left.
    #[inline]
    pub(super) fn movable(&self, territory: Territory) -> Army {
        Army::from_fn(|unit| self.movable_of(territory, unit))
    }

    /// Whether so many of each kind have a movement point left.
    #[inline(always)]
    pub(super) fn can_move(&self, territory: Territory, units: Army) -> bool {
        let mut can = true;
        units.for_each_kind(
            #[inline(always)]
            |unit, count| can &= count <= self.movable_of(territory, unit),
        );
        can
    }

    /// How many units of a kind have exactly so many points left.
    pub(super) fn with_points(&self, territory: Territory, unit: Unit, points: u32) -> u32 {
        let ladder = &self.rungs[self.ladder(territory, unit)];
        let having_spent = |spent: usize| match spent.checked_sub(1) {
            None => self.army(territory).count(unit),
            Some(rung) => ladder.get(rung).copied().unwrap_or(0),
        };
        let spent = ladder.len().checked_sub(points as usize);
        spent.map_or(0, |spent| having_spent(spent) - having_spent(spent + 1))
    }

    #[inline(always)]
    fn count_mut(&mut self, territory: Territory, unit: Unit) -> &mut u32 {
        self.stacks[territory.index()].army.count_mut(unit)
    }

    /// Adds units with all their points.
    #[inline]
    pub(super) fn add(&mut self, territory: Territory, army: Army) {
        army.for_each_kind(|unit, count| *self.count_mut(territory, unit) += count);
    }

    /// Takes `spent` points from each of `count` units that have them all.
    pub(super) fn tire(&mut self, territory: Territory, unit: Unit, count: u32, spent: u32) {
        self.admit_tired(territory);
        for rung in self.ladder(territory, unit).take(spent as usize) {
            self.rungs[rung] += count;
        }
    }

    /// Moves the units with the most points left, at the cost of one point each.
    #[inline(always)]
    pub(super) fn march(&mut self, from: Territory, to: Territory, army: Army) {
        self.admit_tired(to);
        army.for_each_kind(
            #[inline(always)]
            |unit, count| {
                let (sources, targets) = (self.ladder(from, unit), self.ladder(to, unit));
                let (stacks, rungs) = (&mut *self.stacks, &mut *self.rungs);
                let staying = stacks[from.index()].army.count_mut(unit);
                *staying -= count;
                let staying = *staying;
                *stacks[to.index()].army.count_mut(unit) += count;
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
    #[inline(always)]
    pub(super) fn destroy_defenders(&mut self, territory: Territory, losses: Army) {
        let army = &mut self.stacks[territory.index()].army;
        for unit in Unit::ALL {
            *army.count_mut(unit) -= losses.count(unit);
        }
    }

    /// Of each kind, the squad is those with the most points, and the most tired of them die first.
    #[inline(always)]
    pub(super) fn destroy_attackers(&mut self, territory: Territory, squad: Army, losses: Army) {
        squad.for_each_kind(
            #[inline(always)]
            |unit, sent| {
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
            },
        );
    }

    /// Gives every unit all its points back.
    #[inline]
    pub(super) fn rest(&mut self) {
        for territory in self.marched_to.iter() {
            self.stacks[territory.index()].first_rung = 0;
        }
        self.marched_to.clear();
        self.rungs[..self.used].fill(0);
        self.used = self.starts[3].into();
    }

    /// Each territory's units and rungs, without where the rungs are kept, which is history.
    fn essence(&self) -> impl Iterator<Item = (Army, &[u32])> {
        let rungs = |first: u32| &self.rungs[first as usize..][..self.starts[3].into()];
        self.stacks
            .iter()
            .map(move |stack| (stack.army, rungs(stack.first_rung)))
    }
}

// A clone keeps the room, since applying a command never allocates.
impl Clone for Stacks {
    #[inline]
    fn clone(&self) -> Self {
        let mut rungs = Vec::with_capacity(self.rungs.capacity());
        rungs.extend_from_slice(&self.rungs[..self.used]);
        Self {
            stacks: self.stacks.clone(),
            rungs,
            used: self.used,
            starts: self.starts,
            marched_to: self.marched_to.clone(),
        }
    }
}

impl PartialEq for Stacks {
    fn eq(&self, other: &Self) -> bool {
        self.essence().eq(other.essence())
    }
}

impl Eq for Stacks {}

impl Hash for Stacks {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        // No count on the board has more than 20 bits, so an army is one word.
        let word = |army: Army| {
            let counts = Unit::ALL.map(|unit| u64::from(army.count(unit)));
            counts[0] | counts[1] << 21 | counts[2] << 42
        };
        for stack in &self.stacks {
            state.write_u64(word(stack.army));
        }
        for territory in self.marched_to.iter() {
            let first = self.stack(territory).first_rung as usize;
            let rungs = &self.rungs[first..][..self.starts[3].into()];
            if rungs.iter().any(|&tired| tired > 0) {
                (territory, rungs).hash(state);
            }
        }
    }
}

impl fmt::Debug for Stacks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.essence()).finish()
    }
}
