//! `rush`: mass on one front, attack from about even odds up, and bring the rear forward.
//!
//! It is also the bot for quick playouts, so it looks over its territories once a turn, and then
//! works through the stacks that it found.

mod field;
mod goal;
mod long_game;
mod rear;
#[cfg(test)]
mod tests;

pub(crate) use field::{Field, is_small};

use super::LEAVING_ORDER;
use crate::map::territory_set::{BLOCK, TerritorySet, bit_of, members};
use crate::{Army, Map, RiskView, Territory};

/// A stack of this size leaves one army in so many behind, to take what it passes by.
const LARGE_STACK: u32 = 32;
const REARGUARD: u32 = 8;

/// Territories of any map, as a word for each block.
type Words = [u64; Map::MAX_TERRITORIES / BLOCK];

/// The plan is checked against each view before use, so any plan is a safe one.
#[derive(Clone, Debug)]
pub(crate) struct Rush {
    /// Where the stack in use stands.
    front: Territory,
    /// The stacks still to be used, and the turn in which they were found.
    stacks: Words,
    turn: u32,
    /// What its goal needs in that turn, unless the goal is the world.
    wanted: Option<TerritorySet>,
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
            stacks: [0; _],
            turn: 0,
            wanted: None,
            trail: Vec::new(),
        }
    }

    /// A free territory beside its last claim, or else the first.
    pub(crate) fn claim(&mut self, view: &impl RiskView) -> Option<Territory> {
        let beside = view.map().neighbours(self.front).iter().copied();
        let mut choices = beside.chain(view.map().territories());
        self.front = choices.find(|&territory| view.board().owner(territory).is_none())?;
        Some(self.front)
    }

    /// Where a starting army goes: where the last one went.
    #[inline]
    pub(crate) fn set_up<const SMALL: bool>(
        &mut self,
        field: Field<'_, impl RiskView, SMALL>,
    ) -> Option<Territory> {
        if !field.holds(self.front) || field.units(self.front) <= 1 {
            // With no stack yet, the front with the most targets will keep one busy longest.
            let promise = |&front: &Territory| {
                let targets = |block| field.targets(front, block).count_ones();
                (field.units(front), field.blocks().map(targets).sum::<u32>())
            };
            self.front = field.own().max_by_key(promise)?;
        }
        Some(self.front)
    }

    /// Where to place some of the reserve, and how much: as a rule, all on the largest stack.
    #[inline]
    pub(crate) fn reinforce<const SMALL: bool>(
        &mut self,
        field: Field<'_, impl RiskView, SMALL>,
    ) -> Option<(Territory, u32)> {
        if field.board().turn() >= long_game::FIRST_TURN {
            self.turn = 0;
            return long_game::spread(field);
        }
        Some((self.muster(field)?, field.reserve()))
    }

    /// Whether it has found the stacks of this turn.
    #[inline]
    pub(crate) fn has_mustered(&self, view: &impl RiskView) -> bool {
        self.turn == view.board().turn()
    }

    /// Finds the turn's stacks, and gives the one to start with: the largest that has a target.
    fn muster<const SMALL: bool>(
        &mut self,
        field: Field<'_, impl RiskView, SMALL>,
    ) -> Option<Territory> {
        (self.turn, self.wanted) = (field.board().turn(), None);
        let (mut largest, mut most) = (None, 0);
        for block in field.blocks() {
            let mut stacks = 0;
            for own in members(block, field.held(block)) {
                stacks |= u64::from(field.units(own) > 1) << (own.index() % BLOCK);
            }
            for stack in members(block, stacks) {
                let units = field.units(stack) * u32::from(field.is_front(stack));
                if units > most {
                    (largest, most) = (Some(stack), units);
                }
            }
            self.stacks[block] = stacks;
        }
        self.front = largest.or_else(|| first_front(field))?;
        Some(self.front)
    }

    #[inline]
    fn come_back_to<const SMALL: bool>(
        &mut self,
        field: Field<'_, impl RiskView, SMALL>,
        territory: Territory,
    ) {
        self.stacks[field.block_of(territory)] |= bit_of(territory);
    }

    /// Has done with the stack in use, and gives the next.
    #[inline]
    fn next_stack<const SMALL: bool>(
        &mut self,
        field: Field<'_, impl RiskView, SMALL>,
    ) -> Option<Territory> {
        self.stacks[field.block_of(self.front)] &= !bit_of(self.front);
        let first = |block| members(block, self.stacks[block] & field.held(block)).next();
        field.blocks().find_map(first)
    }

    /// The next round to fight or, where the rules allow it, the next march. `None` once every stack
    /// has done what it can.
    #[inline(always)]
    pub(crate) fn order<V: RiskView, const SMALL: bool>(
        &mut self,
        field: Field<'_, V, SMALL>,
    ) -> Option<V::Command> {
        if !self.has_mustered(field.view) || !field.holds(self.front) {
            self.muster(field)?;
        }
        loop {
            let from = self.front;
            let soldiers = field.spare_soldiers(from);
            let strength = soldiers.map_or_else(|| field.spare_strength(from), u64::from);
            if let Some(step) = self.next_step(field, strength) {
                return Some(match soldiers {
                    Some(soldiers) => step.command::<V>(from, Army::soldiers(soldiers)),
                    None => step.command::<V>(from, field.spare(from)),
                });
            }
            let Some(next) = self.next_stack(field) else {
                self.turn = 0;
                return None;
            };
            self.front = next;
        }
    }

    /// Where the stack in use sends spare units of this strength: against its weakest neighbour if
    /// the odds allow, or towards a front if it has no neighbour to attack.
    #[inline(always)]
    fn next_step<V: RiskView, const SMALL: bool>(
        &mut self,
        field: Field<'_, V, SMALL>,
        strength: u64,
    ) -> Option<Step> {
        if !field.is_front(self.front) {
            let can_march = V::MOVES_BEFORE_ATTACKS && strength > 0;
            return can_march.then(|| self.march(field))?.map(Step::March);
        }
        if !is_even_or_better(strength, field.least_defence()) {
            return None;
        }
        let (defence, to) = match self.wanted_target(field, strength) {
            Some(wanted) => wanted,
            None => field.weakest_target(self.front, |_| u64::MAX)?,
        };
        if V::MOVES_BEFORE_ATTACKS {
            // A squad that moves in may go on, once the stack behind it is done.
            self.come_back_to(field, to);
        }
        is_even_or_better(strength, defence).then_some(match defence {
            0 if V::MOVES_BEFORE_ATTACKS => Step::Occupy(to),
            _ => Step::Attack(to),
        })
    }

    /// How many armies move into a captured territory: the stack, or into a dead end the `least`.
    #[inline]
    pub(crate) fn move_in<const SMALL: bool>(
        &mut self,
        field: Field<'_, impl RiskView, SMALL>,
        (from, to): (Territory, Territory),
        least: u32,
    ) -> u32 {
        if !field.is_front(to) {
            self.front = from;
            return least;
        }
        self.front = to;
        let stack = field.units(from) - 1;
        // One stack alone walls itself in, and on a large map would never finish a seat off.
        if stack >= LARGE_STACK && field.is_front(from) {
            self.come_back_to(field, from);
            return stack - stack / REARGUARD;
        }
        stack
    }
}

/// Where a stack sends its spare units.
#[derive(Clone, Copy)]
enum Step {
    /// All of them, to a territory of the seat's own.
    March(Territory),
    /// One, to an empty territory.
    Occupy(Territory),
    /// A squad, against another seat.
    Attack(Territory),
}

impl Step {
    #[inline]
    fn command<V: RiskView>(self, from: Territory, spare: Army) -> V::Command {
        let squad = |size| match spare.only_soldiers() {
            Some(soldiers) => Army::soldiers(soldiers.min(size)),
            None => spare.take(size, LEAVING_ORDER),
        };
        match self {
            Self::March(to) => V::move_units(from, to, spare),
            Self::Occupy(to) => V::move_units(from, to, squad(1)),
            Self::Attack(to) => V::attack(from, to, squad(3)),
        }
    }
}

/// The first territory of the seat's that has a target, or else its first of all.
#[cold]
fn first_front<const SMALL: bool>(field: Field<'_, impl RiskView, SMALL>) -> Option<Territory> {
    field.own().min_by_key(|&own| !field.is_front(own))
}

/// With plain dice, conquest is as likely as not at about 7 attackers to 8 defenders, plus a half.
#[inline]
fn is_even_or_better(attack: u64, defence: u64) -> bool {
    8 * attack >= 7 * defence + 4
}
