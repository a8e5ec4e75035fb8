//! `rush`: mass on one front, attack from about even odds up, and bring the rear forward.
//!
//! It is also the bot for quick playouts, so it looks over its territories once a turn, and then
//! works through the stacks that it found.

mod goal;
mod long_game;

use super::{LEAVING_ORDER, Order, Situation, pop};
use crate::map::territory_set::BLOCK;
use crate::{Army, Map, RiskView, Territory, Unit, UnitTable};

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

impl Default for Rush {
    fn default() -> Self {
        Self::new()
    }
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
    pub(crate) fn claim(&mut self, situation: &Situation<'_, impl RiskView>) -> Option<Territory> {
        let beside = situation.map.neighbours(self.front).iter().copied();
        let mut choices = beside.chain(situation.map.territories());
        self.front = choices.find(|&territory| situation.board.owner(territory).is_none())?;
        Some(self.front)
    }

    /// Where a starting army goes: where the last one went.
    #[inline]
    pub(crate) fn set_up(&mut self, situation: &Situation<'_, impl RiskView>) -> Option<Territory> {
        if situation.holds(self.front) && situation.units(self.front) > 1 {
            return Some(self.front);
        }
        // With no stack yet, the front with the most targets will keep one busy longest.
        let promise =
            |&front: &Territory| (situation.units(front), situation.targets(front).count());
        self.front = situation.own().max_by_key(promise)?;
        Some(self.front)
    }

    /// Where to place some of the reserve, and how much: as a rule, all on the largest stack.
    #[inline]
    pub(crate) fn reinforce(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
    ) -> Option<(Territory, u32)> {
        if situation.board.turn() >= long_game::FIRST_TURN {
            self.turn = 0;
            return long_game::spread(situation);
        }
        Some((self.muster(situation)?, situation.reserve()))
    }

    /// Finds the turn's stacks, and gives the one to start with: the largest that has a target.
    fn muster(&mut self, situation: &Situation<'_, impl RiskView>) -> Option<Territory> {
        self.turn = situation.board.turn();
        // Each territory is written down, and the next one overwrites it unless it has a stack. That
        // takes no branch.
        self.stacks.resize(
            situation.board.territory_count(situation.seat) as usize,
            Territory::FIRST,
        );
        let mut found = 0;
        for territory in situation.own() {
            self.stacks[found] = territory;
            found += usize::from(situation.units(territory) > 1);
        }
        self.stacks.truncate(found);

        let (mut largest, mut most) = (None, 0);
        for (place, &at) in self.stacks.iter().enumerate() {
            let units = situation.units(at) * u32::from(situation.is_front(at));
            if units > most {
                (largest, most) = (Some(place), units);
            }
        }
        let front = match largest {
            Some(largest) => self.stacks.swap_remove(largest),
            None => {
                let front = situation.own().find(|&at| situation.is_front(at));
                front.or_else(|| situation.own().next())?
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
    pub(crate) fn order(&mut self, situation: &Situation<'_, impl RiskView>) -> Option<Order> {
        if situation.faces(self.front, self.target) {
            let (table, spare) = (situation.view.unit_table(), situation.spare(self.front, 1));
            if is_even_or_better(strength(table, spare), defence(situation, self.target)) {
                return Some(self.attack(spare));
            }
        }
        self.new_order(situation)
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
    fn new_order<V: RiskView>(&mut self, situation: &Situation<'_, V>) -> Option<Order> {
        if self.turn != situation.board.turn() {
            self.muster(situation);
        }
        if V::MOVES_BEFORE_ATTACKS && self.target != self.front {
            // The squad that moved in may go on, once the stack behind it is done.
            self.stacks.push(self.target);
        }
        loop {
            if situation.units(self.front) > 1
                && situation.holds(self.front)
                && let Some(order) = self.use_front(situation)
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
    fn use_front<V: RiskView>(&mut self, situation: &Situation<'_, V>) -> Option<Order> {
        let (from, units) = (self.front, situation.spare(self.front, 1));
        if !situation.is_front(from) {
            if !V::MOVES_BEFORE_ATTACKS || units.is_empty() {
                return None;
            }
            // Behind a one-way border, a stack that marched off would be followed for ever.
            if situation.board.turn() >= long_game::FIRST_TURN && situation.threat(from).is_some() {
                return None;
            }
            let to = self.step_forward(situation, from)?;
            self.use_stack(to);
            return Some(Order::March { from, to, units });
        }
        let attack = strength(situation.view.unit_table(), units);
        if !is_even_or_better(attack, (!situation.view.has_empty_territories()).into()) {
            return None;
        }
        // As one number each, the targets are compared without a branch.
        let mut weakest = u64::MAX;
        for to in situation.targets(from) {
            weakest = weakest.min(defence(situation, to) << 16 | to.index() as u64);
        }
        self.target = Territory::at(weakest as usize & 0xffff);
        is_even_or_better(attack, weakest >> 16).then(|| self.attack(units))
    }

    /// How many armies move into a captured territory: the stack, or into a dead end the `least`.
    #[inline]
    pub(crate) fn move_in(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        (from, to): (Territory, Territory),
        least: u32,
    ) -> u32 {
        if !situation.is_front(to) {
            self.use_stack(from);
            return least;
        }
        self.use_stack(to);
        let stack = situation.units(from) - 1;
        // One stack alone walls itself in, and on a large map would never finish a seat off.
        if stack >= LARGE_STACK && situation.is_front(from) {
            self.stacks.push(from);
            return stack - stack / REARGUARD;
        }
        stack
    }

    /// The largest stack in the rear, taking a step towards a front. So many units `keep` their place.
    pub(crate) fn bring_forward(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        keep: impl Fn(Territory) -> u32,
    ) -> Option<Order> {
        let (mut best, mut largest) = (None, 0);
        for from in situation.own() {
            if situation.units(from) <= largest + 1 || situation.is_front(from) {
                continue;
            }
            let spare = situation.spare(from, keep(from));
            if spare.total() > largest
                && let Some(to) = self.step_forward(situation, from)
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
        situation: &Situation<'_, impl RiskView>,
        from: Territory,
    ) -> Option<Territory> {
        let mut seen = [0; Map::MAX_TERRITORIES / BLOCK];
        let (mut here, mut first_step, mut next) = (from, None, 0);
        self.trail.clear();
        loop {
            for (block, seen) in seen.iter_mut().enumerate() {
                let Some(exits) = situation.map.exits(here, block) else {
                    break;
                };
                let mut unseen = exits & !*seen;
                *seen |= exits;
                while unseen != 0 {
                    let beyond = pop(block, &mut unseen);
                    let step = first_step.unwrap_or(beyond);
                    if situation.is_front(beyond) {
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
fn defence(situation: &Situation<'_, impl RiskView>, territory: Territory) -> u64 {
    strength(situation.view.unit_table(), situation.view.army(territory))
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
