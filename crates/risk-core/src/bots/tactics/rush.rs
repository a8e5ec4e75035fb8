//! `rush`: mass on one front, attack from about even odds up, and bring the rear forward.
//!
//! It is also the bot for quick playouts, so it looks over its territories once a turn, and then
//! works through the stacks that it found.

use super::{Forces, LEAVING_ORDER, Order, Theatre, pop};
use crate::map::territory_set::BLOCK;
use crate::{Army, Map, Territory, Unit, UnitTable};

/// A stack of this size leaves one army in so many behind, to take what it passes by.
const LARGE_STACK: u32 = 32;
const REARGUARD: u32 = 8;

/// The plan is checked against each view before use, so any plan is a safe one.
#[derive(Clone, Debug)]
pub(crate) struct Rush {
    /// Where the stack in use stands.
    front: Territory,
    /// What it is attacking, or has just taken.
    target: Territory,
    /// The stacks still to be used, and the turn in which they were found.
    stacks: Vec<Territory>,
    turn: u32,
    /// Kept between searches for its memory alone. Each territory comes with the first step to it.
    trail: Vec<(Territory, Territory)>,
}

impl Rush {
    pub(crate) const fn new() -> Self {
        Self {
            front: Territory::FIRST,
            target: Territory::FIRST,
            stacks: Vec::new(),
            turn: 0,
            trail: Vec::new(),
        }
    }

    /// A free territory beside its last claim, or else the first.
    pub(crate) fn claim(&mut self, theatre: &Theatre<'_, impl Forces>) -> Option<Territory> {
        let beside = theatre.map.neighbours(self.front).iter().copied();
        let mut choices = beside.chain(theatre.map.territories());
        self.front = choices.find(|&territory| theatre.board.owner(territory).is_none())?;
        Some(self.front)
    }

    /// Where a starting army goes: where the last one went.
    #[inline]
    pub(crate) fn set_up(&mut self, theatre: &Theatre<'_, impl Forces>) -> Option<Territory> {
        if theatre.holds(self.front) && theatre.units(self.front) > 1 {
            return Some(self.front);
        }
        // With no stack yet, the front with the most targets will keep one busy longest.
        let promise = |&front: &Territory| (theatre.units(front), theatre.targets(front).count());
        self.front = theatre.own().max_by_key(promise)?;
        Some(self.front)
    }

    /// Finds the turn's stacks, and gives the one to reinforce: the largest that has a target.
    pub(crate) fn muster(&mut self, theatre: &Theatre<'_, impl Forces>) -> Option<Territory> {
        self.turn = theatre.board.turn();
        // Each territory is written down, and the next one overwrites it unless it has a stack. That
        // takes no branch.
        self.stacks.resize(
            theatre.board.territory_count(theatre.seat) as usize,
            Territory::FIRST,
        );
        let mut found = 0;
        for territory in theatre.own() {
            self.stacks[found] = territory;
            found += usize::from(theatre.units(territory) > 1);
        }
        self.stacks.truncate(found);

        let (mut largest, mut most) = (None, 0);
        for (place, &at) in self.stacks.iter().enumerate() {
            let units = theatre.units(at) * u32::from(theatre.is_front(at));
            if units > most {
                (largest, most) = (Some(place), units);
            }
        }
        let front = match largest {
            Some(largest) => self.stacks.swap_remove(largest),
            None => {
                let front = theatre.own().find(|&at| theatre.is_front(at));
                front.or_else(|| theatre.own().next())?
            }
        };
        self.use_stack(front);
        Some(front)
    }

    fn use_stack(&mut self, territory: Territory) {
        (self.front, self.target) = (territory, territory);
    }

    /// The next round to fight or, where the rules allow it, the next march. `None` once every stack
    /// has done what it can.
    #[inline(always)]
    pub(crate) fn order(&mut self, theatre: &Theatre<'_, impl Forces>) -> Option<Order> {
        if theatre.faces(self.front, self.target) {
            let (table, spare) = (theatre.forces.table(), theatre.spare(self.front, 1));
            if is_even_or_better(strength(table, spare), defence(theatre, self.target)) {
                return Some(self.attack(spare));
            }
        }
        self.new_order(theatre)
    }

    #[inline(always)]
    fn attack(&self, spare: Army) -> Order {
        Order::Attack {
            from: self.front,
            to: self.target,
            squad: match spare.only_soldiers() {
                Some(soldiers) => Army::soldiers(soldiers.min(3)),
                None => spare.take(3, LEAVING_ORDER),
            },
        }
    }

    #[inline(always)]
    fn new_order<F: Forces>(&mut self, theatre: &Theatre<'_, F>) -> Option<Order> {
        if self.turn != theatre.board.turn() {
            self.muster(theatre);
        }
        if F::MARCHES && self.target != self.front {
            // The squad that moved in may go on, once the stack behind it is done.
            self.stacks.push(self.target);
        }
        loop {
            if theatre.units(self.front) > 1
                && theatre.holds(self.front)
                && let Some(order) = self.use_front(theatre)
            {
                return Some(order);
            }
            let Some(next) = self.stacks.pop() else {
                self.turn = 0;
                return None;
            };
            self.use_stack(next);
        }
    }

    /// Attacks the weakest neighbour if the odds allow. With no neighbour to attack, marches.
    #[inline(always)]
    fn use_front<F: Forces>(&mut self, theatre: &Theatre<'_, F>) -> Option<Order> {
        let (from, units) = (self.front, theatre.spare(self.front, 1));
        if !theatre.is_front(from) {
            if !F::MARCHES || units.is_empty() {
                return None;
            }
            let to = self.step_forward(theatre, from)?;
            self.use_stack(to);
            return Some(Order::March { from, to, units });
        }
        let attack = strength(theatre.forces.table(), units);
        if !is_even_or_better(attack, theatre.forces.least_garrison().into()) {
            return None;
        }
        // As one number each, the targets are compared without a branch.
        let mut weakest = u64::MAX;
        for to in theatre.targets(from) {
            weakest = weakest.min(defence(theatre, to) << 16 | to.index() as u64);
        }
        self.target = Territory::at(weakest as usize & 0xffff);
        is_even_or_better(attack, weakest >> 16).then(|| self.attack(units))
    }

    /// How many armies move into a captured territory: the stack, or into a dead end the `least`.
    #[inline]
    pub(crate) fn move_in(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        (from, to): (Territory, Territory),
        least: u32,
    ) -> u32 {
        if !theatre.is_front(to) {
            self.use_stack(from);
            return least;
        }
        self.use_stack(to);
        let stack = theatre.units(from) - 1;
        // One stack alone walls itself in, and on a large map would never finish a seat off.
        if stack >= LARGE_STACK && theatre.is_front(from) {
            self.stacks.push(from);
            return stack - stack / REARGUARD;
        }
        stack
    }

    /// The largest stack in the rear, taking a step towards a front.
    pub(crate) fn bring_forward(&mut self, theatre: &Theatre<'_, impl Forces>) -> Option<Order> {
        let (mut best, mut largest) = (None, 0);
        for from in theatre.own() {
            if theatre.units(from) <= largest + 1 || theatre.is_front(from) {
                continue;
            }
            let spare = theatre.spare(from, 1);
            if spare.total() > largest
                && let Some(to) = self.step_forward(theatre, from)
            {
                (best, largest) = (
                    Some(Order::March {
                        from,
                        to,
                        units: spare,
                    }),
                    spare.total(),
                );
            }
        }
        best
    }

    /// The first step of a shortest way from the rear to a front.
    fn step_forward(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        from: Territory,
    ) -> Option<Territory> {
        let mut seen = [0; Map::MAX_TERRITORIES / BLOCK];
        let (mut here, mut first_step, mut next) = (from, None, 0);
        self.trail.clear();
        loop {
            for (block, seen) in seen.iter_mut().enumerate() {
                let Some(exits) = theatre.map.exits(here, block) else {
                    break;
                };
                let mut unseen = exits & !*seen;
                *seen |= exits;
                while unseen != 0 {
                    let beyond = pop(block, &mut unseen);
                    let step = first_step.unwrap_or(beyond);
                    if theatre.is_front(beyond) {
                        return Some(step);
                    }
                    self.trail.push((beyond, step));
                }
            }
            let &(territory, step) = self.trail.get(next)?;
            (here, first_step, next) = (territory, Some(step), next + 1);
        }
    }
}

#[inline]
fn defence(theatre: &Theatre<'_, impl Forces>, territory: Territory) -> u64 {
    strength(theatre.forces.table(), theatre.forces.army(territory))
}

/// With plain dice, conquest is as likely as not at about 7 attackers to 8 defenders, plus a half.
#[inline]
fn is_even_or_better(attack: u64, defence: u64) -> bool {
    8 * attack >= 7 * defence + 4
}

/// An army's worth in soldiers, roughly: each pip more on the mean roll doubles a unit's.
#[inline]
fn strength(table: &UnitTable, army: Army) -> u64 {
    let soldiers = u64::from(army.count(Unit::Soldier));
    if army.only_soldiers().is_some() {
        return soldiers;
    }
    let worth = |unit| u64::from(army.count(unit)) << extra_pips(table, unit);
    soldiers + worth(Unit::Cavalry) + worth(Unit::Cannon)
}

#[cold]
fn extra_pips(table: &UnitTable, unit: Unit) -> u32 {
    let twice_mean = |unit| table.power(unit).start() + table.power(unit).end();
    (twice_mean(unit).saturating_sub(twice_mean(Unit::Soldier)) / 2).min(16)
}
