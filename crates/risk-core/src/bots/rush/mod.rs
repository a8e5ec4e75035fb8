//! `rush`: mass on one front, attack from about even odds up, and bring the rear forward.
//!
//! It is also the bot for quick playouts, so it looks over its territories once a turn, and then
//! works through the stacks that it found.

pub(super) mod long_game;

use super::aim::Aim;
use super::situation::{LEAVING_ORDER, Situation};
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
        Self {
            front: Territory::FIRST,
            stacks: [0; _],
            turn: 0,
            wanted: None,
            trail: Vec::new(),
        }
    }
}

impl Rush {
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
        situation: Situation<'_, impl RiskView, SMALL>,
    ) -> Option<Territory> {
        if !situation.holds(self.front) || situation.units(self.front) <= 1 {
            // With no stack yet, the front with the most targets will keep one busy longest.
            let promise = |&front: &Territory| {
                let targets = |block| situation.targets(front, block).count_ones();
                (
                    situation.units(front),
                    situation.blocks().map(targets).sum::<u32>(),
                )
            };
            self.front = situation.own().max_by_key(promise)?;
        }
        Some(self.front)
    }

    /// Where to place some of the reserve, and how much: as a rule, all on the largest stack.
    #[inline]
    pub(crate) fn reinforce<const SMALL: bool>(
        &mut self,
        situation: Situation<'_, impl RiskView, SMALL>,
    ) -> Option<(Territory, u32)> {
        if situation.board().turn() >= long_game::FIRST_TURN {
            self.turn = 0;
            return long_game::spread(situation);
        }
        Some((self.find_stacks(situation)?, situation.reserve()))
    }

    /// Whether it has found the stacks of this turn.
    #[inline]
    pub(crate) fn has_found_stacks(&self, view: &impl RiskView) -> bool {
        self.turn == view.board().turn()
    }

    /// Finds the turn's stacks, and gives the one to start with: the largest that has a target.
    /// There is none in a turn in which it makes no attack.
    fn find_stacks<const SMALL: bool>(
        &mut self,
        situation: Situation<'_, impl RiskView, SMALL>,
    ) -> Option<Territory> {
        if situation.board().turn() >= long_game::STALLED && long_game::is_saving_up(situation) {
            self.turn = 0;
            return None;
        }
        (self.turn, self.wanted) = (situation.board().turn(), None);
        let (mut largest, mut most) = (None, 0);
        for block in situation.blocks() {
            let mut stacks = 0;
            for own in members(block, situation.held(block)) {
                stacks |= u64::from(situation.units(own) > 1) << (own.index() % BLOCK);
            }
            for stack in members(block, stacks) {
                let units = situation.units(stack) * u32::from(situation.is_front(stack));
                if units > most {
                    (largest, most) = (Some(stack), units);
                }
            }
            self.stacks[block] = stacks;
        }
        self.front = largest.or_else(|| first_front(situation))?;
        Some(self.front)
    }

    #[inline]
    fn come_back_to<const SMALL: bool>(
        &mut self,
        situation: Situation<'_, impl RiskView, SMALL>,
        territory: Territory,
    ) {
        self.stacks[situation.block_of(territory)] |= bit_of(territory);
    }

    /// Has done with the stack in use, and gives the next.
    #[inline]
    fn next_stack<const SMALL: bool>(
        &mut self,
        situation: Situation<'_, impl RiskView, SMALL>,
    ) -> Option<Territory> {
        self.stacks[situation.block_of(self.front)] &= !bit_of(self.front);
        let first = |block| members(block, self.stacks[block] & situation.held(block)).next();
        situation.blocks().find_map(first)
    }

    /// The next round to fight or, where the rules allow it, the next march. Once every stack has done
    /// what it can, `finish` gives the command. An `Option` would be copied, and stall the processor.
    #[inline(always)]
    pub(crate) fn order<V: RiskView, const SMALL: bool>(
        &mut self,
        situation: Situation<'_, V, SMALL>,
        finish: impl FnOnce(&mut Self) -> V::Command,
    ) -> V::Command {
        let is_stale = !self.has_found_stacks(situation.view) || !situation.holds(self.front);
        if is_stale && self.find_stacks(situation).is_none() {
            return finish(self);
        }
        loop {
            let from = self.front;
            let soldiers = situation.spare_soldiers(from);
            let strength = soldiers.map_or_else(|| situation.spare_strength(from), u64::from);
            if let Some(step) = self.next_step(situation, strength) {
                return match soldiers {
                    Some(soldiers) => step.command::<V>(from, Army::soldiers(soldiers)),
                    None => step.command::<V>(from, situation.spare(from, 1)),
                };
            }
            let Some(next) = self.next_stack(situation) else {
                self.turn = 0;
                return finish(self);
            };
            self.front = next;
        }
    }

    /// Where the stack in use sends spare units of this strength: against its weakest neighbour if
    /// the odds allow, or towards a front if it has no neighbour to attack.
    #[inline(always)]
    fn next_step<V: RiskView, const SMALL: bool>(
        &mut self,
        situation: Situation<'_, V, SMALL>,
        strength: u64,
    ) -> Option<Step> {
        if !situation.is_front(self.front) {
            let can_march = V::MOVES_BEFORE_ATTACKS && strength > 0;
            return can_march.then(|| self.march(situation))?.map(Step::March);
        }
        if !is_even_or_better(strength, situation.least_defence()) {
            return None;
        }
        let (defence, to) = match self.wanted_target(situation, strength) {
            Some(wanted) => wanted,
            None => situation.weakest_target(self.front, |_| u64::MAX)?,
        };
        if V::MOVES_BEFORE_ATTACKS {
            // A squad that moves in may go on, once the stack behind it is done.
            self.come_back_to(situation, to);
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
        situation: Situation<'_, impl RiskView, SMALL>,
        (from, to): (Territory, Territory),
        least: u32,
    ) -> u32 {
        if !situation.is_front(to) {
            self.front = from;
            return least;
        }
        self.front = to;
        let stack = situation.units(from) - 1;
        // One stack alone walls itself in, and on a large map would never finish a seat off.
        if stack >= LARGE_STACK && situation.is_front(from) {
            self.come_back_to(situation, from);
            return stack - stack / REARGUARD;
        }
        stack
    }
}

/// How it heeds a goal other than the world.
impl Rush {
    /// Fills a garrison once the seat has the land for its aim, or else reinforces the largest stack
    /// that faces a target of the aim's, or else does as the plain script does.
    pub(crate) fn reinforce_for<V: RiskView>(
        &mut self,
        situation: Situation<'_, V>,
        aim: &Aim,
    ) -> Option<(Territory, u32)> {
        let lack = |own| aim.garrison.saturating_sub(situation.units(own));
        let thin = situation.own().filter(|&own| lack(own) > 0);
        if situation.board().territory_count(situation.seat) >= aim.territories.max(1)
            && aim.regions == 0
            && let Some(own) = thin.min_by_key(|&own| lack(own))
        {
            return Some((own, lack(own).min(situation.reserve())));
        }
        if situation.board().turn() >= long_game::FIRST_TURN {
            return self.reinforce(situation);
        }
        self.find_stacks_for(situation, aim);
        let wanted = self.wanted.as_ref()?;
        let faces_one = |&own: &Territory| {
            let mut blocks = situation.blocks();
            blocks.any(|block| situation.targets(own, block) & wanted.word(block) != 0)
        };
        let fronts = situation.own().filter(faces_one);
        if let Some(front) = fronts.max_by_key(|&own| situation.units(own)) {
            self.front = front;
        }
        Some((self.front, situation.reserve()))
    }

    /// Finds the turn's stacks, and the territories that the aim needs.
    pub(crate) fn find_stacks_for<V: RiskView>(&mut self, situation: Situation<'_, V>, aim: &Aim) {
        self.find_stacks(situation);
        self.wanted = Some(aim.targets(situation));
    }

    /// The weakest of the wanted territories that the stack in use has even odds against.
    #[inline]
    fn wanted_target<const SMALL: bool>(
        &self,
        situation: Situation<'_, impl RiskView, SMALL>,
        attack: u64,
    ) -> Option<(u64, Territory)> {
        let wanted = self.wanted.as_ref()?;
        let weakest = situation.weakest_target(self.front, |block| wanted.word(block));
        weakest.filter(|&(defence, _)| is_even_or_better(attack, defence))
    }
}

/// How it brings units from the rear to a front.
impl Rush {
    /// The largest stack in the rear takes a step towards a front. With none, the turn ends.
    pub(crate) fn fortify<V: RiskView, const SMALL: bool>(
        &mut self,
        situation: Situation<'_, V, SMALL>,
    ) -> V::Command {
        let (mut best, mut largest) = (V::END_TURN, 0);
        for block in situation.blocks() {
            for from in members(block, situation.held(block)) {
                if situation.units(from) <= largest + 1 || situation.is_front(from) {
                    continue;
                }
                let spare = situation.spare(from, 1);
                if spare.total() > largest
                    && let Some(to) = self.step_forward(situation, from)
                {
                    (best, largest) = (V::move_units(from, to, spare), spare.total());
                }
            }
        }
        best
    }

    /// Where the stack in use goes from the rear, if it should go.
    fn march<const SMALL: bool>(
        &mut self,
        situation: Situation<'_, impl RiskView, SMALL>,
    ) -> Option<Territory> {
        // Behind a one-way border, a stack that marched off would be followed for ever.
        if situation.board().turn() >= long_game::FIRST_TURN
            && situation.threat(self.front).is_some()
        {
            return None;
        }
        let to = self.step_forward(situation, self.front)?;
        self.stacks[situation.block_of(self.front)] &= !bit_of(self.front);
        self.front = to;
        Some(to)
    }

    /// The first step of a shortest way from the rear to a front.
    fn step_forward<const SMALL: bool>(
        &mut self,
        situation: Situation<'_, impl RiskView, SMALL>,
        from: Territory,
    ) -> Option<Territory> {
        let mut seen: Words = [0; _];
        let (mut here, mut first_step, mut next) = (from, None, 0);
        self.trail.clear();
        loop {
            for block in situation.blocks() {
                let unseen = situation.exits(here, block) & !seen[block];
                seen[block] |= unseen;
                if let Some(front) = members(block, unseen).find(|&it| situation.is_front(it)) {
                    return first_step.or(Some(front));
                }
                for beyond in members(block, unseen) {
                    self.trail.push((beyond, first_step.unwrap_or(beyond)));
                }
            }
            let &(territory, step) = self.trail.get(next)?;
            (here, first_step, next) = (territory, Some(step), next + 1);
        }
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
fn first_front<const SMALL: bool>(
    situation: Situation<'_, impl RiskView, SMALL>,
) -> Option<Territory> {
    situation.own().min_by_key(|&own| !situation.is_front(own))
}

/// With plain dice, conquest is as likely as not at about 7 attackers to 8 defenders, plus a half.
#[inline]
fn is_even_or_better(attack: u64, defence: u64) -> bool {
    8 * attack >= 7 * defence + 4
}
