//! `rush`: mass on one front, attack from about even odds up, and bring the rear forward.
//!
//! It is also the bot for quick playouts, so it looks over its territories once a turn, and then
//! works through the stacks that it found.

use super::{Forces, LEAVING_ORDER, Order, Theatre};
use crate::territory_set::TerritorySet;
use crate::{Army, Territory, Unit, UnitTable};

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
        self.stacks.clear();
        self.turn = theatre.board.turn();
        let (mut front, mut largest) = (theatre.own().next()?, 0);
        for territory in theatre.own() {
            let units = theatre.units(territory);
            if units > 1 {
                self.stacks.push(territory);
            }
            if units > largest && theatre.is_front(territory) {
                (front, largest) = (territory, units);
            }
        }
        self.use_stack(front);
        Some(front)
    }

    fn use_stack(&mut self, territory: Territory) {
        (self.front, self.target) = (territory, territory);
    }

    /// The next round to fight or, where the rules allow it, the next march. `None` once every stack
    /// has done what it can.
    #[inline]
    pub(crate) fn order(&mut self, theatre: &Theatre<'_, impl Forces>) -> Option<Order> {
        if theatre.faces(self.front, self.target) {
            let (table, spare) = (theatre.forces.table(), theatre.spare(self.front, 1));
            if is_even_or_better(strength(table, spare), defence(theatre, self.target)) {
                return Some(self.attack(spare));
            }
        }
        self.new_order(theatre)
    }

    #[inline]
    fn attack(&self, spare: Army) -> Order {
        Order::Attack {
            from: self.front,
            to: self.target,
            squad: spare.take(3, LEAVING_ORDER),
        }
    }

    fn new_order<F: Forces>(&mut self, theatre: &Theatre<'_, F>) -> Option<Order> {
        if self.turn != theatre.board.turn() {
            self.muster(theatre);
        }
        if self.target != self.front {
            // The squad that moved in may go on, once the stack behind it is done.
            self.stacks.push(self.target);
        }
        loop {
            let (from, spare) = (self.front, theatre.spare(self.front, 1));
            if theatre.holds(from) && !spare.is_empty() {
                let weakest = theatre
                    .targets(from)
                    .map(|to| (defence(theatre, to), to))
                    .min();
                if let Some((defence, to)) = weakest {
                    if is_even_or_better(strength(theatre.forces.table(), spare), defence) {
                        self.target = to;
                        return Some(self.attack(spare));
                    }
                } else if F::MARCHES
                    && let Some(to) = self.step_forward(theatre, from)
                {
                    self.use_stack(to);
                    return Some(Order::March {
                        from,
                        to,
                        units: spare,
                    });
                }
            }
            let next = self.stacks.pop()?;
            self.use_stack(next);
        }
    }

    /// Whether the whole stack follows into a captured territory. It keeps out of a dead end.
    #[inline]
    pub(crate) fn follows(
        &mut self,
        theatre: &Theatre<'_, impl Forces>,
        from: Territory,
        to: Territory,
    ) -> bool {
        let follows = theatre.is_front(to);
        self.use_stack(if follows { to } else { from });
        follows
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
        let steps = theatre.map.neighbours(from).iter().copied();
        if let Some(step) = steps.clone().find(|&step| theatre.is_front(step)) {
            return Some(step);
        }
        let mut seen = TerritorySet::empty(theatre.map);
        self.trail.clear();
        self.trail.extend(
            steps
                .inspect(|&step| seen.insert(step))
                .map(|step| (step, step)),
        );
        let mut next = 0;
        while let Some(&(territory, step)) = self.trail.get(next) {
            for &beyond in theatre.map.neighbours(territory) {
                if !theatre.holds(beyond) {
                    return Some(step);
                }
                if !seen.contains(beyond) {
                    seen.insert(beyond);
                    self.trail.push((beyond, step));
                }
            }
            next += 1;
        }
        None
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
    if army == Army::soldiers(army.count(Unit::Soldier)) {
        return army.count(Unit::Soldier).into();
    }
    let twice_mean = |unit| table.power(unit).start() + table.power(unit).end();
    let pips = |unit| twice_mean(unit).saturating_sub(twice_mean(Unit::Soldier)) / 2;
    army.kinds()
        .map(|(unit, count)| u64::from(count) << pips(unit).min(16))
        .sum()
}
