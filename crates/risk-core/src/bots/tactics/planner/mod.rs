//! `planner`: searches for the plan whose end leaves it the best chance of winning.
//!
//! A [`Sketch`] is the board as a plan leaves it, the [`Judge`] turns that into a chance of winning,
//! and the [`Search`] proposes the plans. This module carries them out, and plans again when the
//! dice have had their say.

mod battles;
mod effort;
mod judge;
mod search;
mod sketch;
mod stakes;
mod troops;

use std::sync::Arc;

use tabletop_kit::Seat;

use battles::Battles;
pub use effort::Effort;
use judge::Judge;
pub use judge::{FEATURES, SUMS, Values, Weights};
pub(crate) use judge::{GOALS, MISSIONS, WORLD};
use search::{Search, Step};
use sketch::Sketch;
pub(crate) use stakes::{Hands, MOST_GUESSES, Stakes};

use super::{Order, Rush, Situation};
use crate::map::territory_set::TerritorySet;
use crate::{Army, RiskView, Territory};

/// A battle is thought over again when its chance has fallen to this share of what it was.
const PERSISTENCE: f32 = 0.85;

/// The work allowed in one turn, as [`Search`] counts it.
const TURN_BUDGET: u64 = 30_000_000;

#[derive(Clone, Copy, Debug)]
struct Battle {
    from: Territory,
    to: Territory,
    /// The share of the survivors that the plan moves in.
    share: f32,
    /// The chance of conquest below which it is thought over.
    floor: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Planner {
    effort: Effort,
    /// Weights that are being fitted, in place of those for the rules in play.
    weights: Option<Arc<Weights>>,
    battles: Battles,
    battle: Option<Battle>,
    /// What follows that battle.
    plan: Vec<Step>,
    /// Whether the turn's attacks are over.
    is_regrouping: bool,
    /// The turn in hand, and the work done in it.
    turn: u32,
    work: u64,
    rush: Rush,
}

impl Planner {
    pub(crate) fn new(effort: Effort, weights: Option<Arc<Weights>>) -> Self {
        Self {
            effort,
            weights,
            ..Self::default()
        }
    }

    /// The bot that plays the rest of the turn, once the turn's budget of work is spent.
    pub(crate) fn stand_in(&mut self, view: &impl RiskView) -> Option<&mut Rush> {
        if self.turn != view.turn() {
            (self.turn, self.work) = (view.turn(), 0);
            (self.battle, self.is_regrouping) = (None, false);
            self.plan.clear();
        }
        (self.work > TURN_BUDGET).then_some(&mut self.rush)
    }

    fn search<'a>(
        &'a mut self,
        situation: &Situation<'a, impl RiskView>,
        stakes: &'a Stakes,
    ) -> Search<'a> {
        let (map, view) = (situation.map, situation.view);
        let sketch = Sketch::new(situation, stakes, &mut self.battles);
        let weights = self.weights.as_deref().unwrap_or(stakes.weights);
        let borders: usize = map.territories().map(|it| map.neighbours(it).len()).sum();
        let aims = Seat::all(crate::MAX_SEATS).map(|seat| 1 + stakes.guesses[seat].len());
        let pass = map.territory_count() + borders + aims.sum::<usize>() * map.region_count();
        self.work += pass as u64;
        // A long turn on a large map goes on with less search rather than none.
        let effort = match self.work / (TURN_BUDGET / 4) {
            0 => self.effort,
            1 | 2 => self.effort.min(Effort::Normal),
            _ => Effort::Easy,
        };
        Search {
            judge: Judge::new(&sketch, stakes, weights, |it| view.region_bonus(it)),
            sketch,
            stakes,
            battles: &mut self.battles,
            scope: effort.scope(),
            wanted: match stakes.aims[situation.seat] {
                Some(aim) => aim.wanted(situation),
                None => TerritorySet::empty(map),
            },
            work: &mut self.work,
            pass: pass as u64,
        }
    }

    /// Each seat's features if the turn ends now, after a last march if there is one.
    pub(crate) fn features(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        march: Option<(Territory, Territory, u32)>,
    ) -> Vec<(Seat, Values)> {
        let mut search = self.search(situation, stakes);
        if let Some((from, to, count)) = march {
            search.sketch.march(from, to, count as f32);
        }
        search.judge.features(&search.sketch)
    }

    /// The free territory that leads to the best end of the draft.
    pub(crate) fn claim(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
    ) -> Option<Territory> {
        self.search(situation, stakes).claim()
    }

    /// Where up to `most` starting units go. The board changes little in a round, so when they are
    /// placed one at a time a choice serves for several.
    pub(crate) fn set_up(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        most: u32,
    ) -> Option<(Territory, u32)> {
        let (at, count) = match self.plan.pop() {
            Some(Step::Place { at, units }) if situation.holds(at) => (at, units.total()),
            _ => {
                let (at, count) = self.search(situation, stakes).set_up()?;
                (at, count.min(most.max(count.div_ceil(2))))
            }
        };
        let units = Army::soldiers(count.saturating_sub(most));
        self.plan = Vec::from_iter((count > most).then_some(Step::Place { at, units }));
        Some((at, count.min(most)))
    }

    /// Where to spend some of the reserve, and on what.
    pub(crate) fn place(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
    ) -> Option<(Territory, Army)> {
        (self.battle, self.is_regrouping) = (None, false);
        self.planned_placing(situation, stakes).or_else(|| {
            self.plan = self.search(situation, stakes).reinforcement().steps;
            self.planned_placing(situation, stakes)
        })
    }

    fn planned_placing(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
    ) -> Option<(Territory, Army)> {
        let &Step::Place { at, units } = self.plan.first()? else {
            return None;
        };
        self.plan.remove(0);
        let cost = situation.view.unit_table().army_cost(units);
        let is_for_sale = units.kinds().all(|(unit, _)| stakes.kinds.contains(&unit));
        let is_legal = situation.holds(at) && is_for_sale && cost <= situation.reserve().into();
        is_legal.then_some((at, units))
    }

    /// Whether to trade a set that could wait, for so many armies.
    pub(crate) fn trades(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        armies: u32,
    ) -> bool {
        let mut search = self.search(situation, stakes);
        let (with, without) = (
            search.reinforcement_with_set(armies),
            search.reinforcement(),
        );
        let trades = with.worth >= without.worth;
        self.plan = if trades { with.steps } else { without.steps };
        trades
    }

    /// Drops the plan, after a trade that was no part of it.
    pub(crate) fn forget_plan(&mut self) {
        self.plan.clear();
    }

    /// The next round of the battle in hand, unless that is over or has turned.
    pub(crate) fn fight_on(&mut self, situation: &Situation<'_, impl RiskView>) -> Option<Order> {
        let Battle {
            from, to, floor, ..
        } = self.battle?;
        if !situation.faces(from, to) {
            return None;
        }
        let (attack, defence) = (situation.spare(from, 1), situation.view.army(to));
        self.battles.adopt(situation.view.unit_table());
        if attack.is_empty() || self.battles.outlook(attack, defence).win < floor {
            return None;
        }
        let squad = self.battles.squad(attack, defence);
        Some(Order::Attack { from, to, squad })
    }

    /// What to do when no battle is in hand: follow a capture up, or take the first step of the best
    /// plan. With none worth taking, it moves units to a territory `within_reach` of them.
    pub(crate) fn order<V: RiskView, I: Iterator<Item = Territory>>(
        &mut self,
        situation: &Situation<'_, V>,
        stakes: &Stakes,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<Order> {
        let march = |from, to, count| situation.march(from, to, count);
        if let Some(Battle { from, to, .. }) = self.battle {
            let is_won = situation.holds(from) && situation.holds(to);
            if !(V::MOVES_BEFORE_ATTACKS && is_won && situation.map.has_border(from, to)) {
                self.plan.clear();
            } else if let Some(order) =
                march(from, to, self.move_in(situation, stakes, (from, to), 0))
            {
                return Some(order);
            }
        }
        self.battle = None;
        if !self.is_regrouping {
            let known = std::mem::take(&mut self.plan);
            let mut search = self.search(situation, stakes);
            let keep = search.keep() as u32;
            self.plan = search.attacks(&known).steps;
            while !self.plan.is_empty() {
                let order = match self.plan.remove(0) {
                    Step::Attack { from, to, share } => {
                        self.open_battle(situation, from, to, share)
                    }
                    Step::March { from, to } => {
                        march(from, to, situation.spare(from, keep).total())
                    }
                    Step::Place { .. } => None,
                };
                if order.is_some() {
                    return order;
                }
            }
        }
        self.regroup(situation, stakes, within_reach)
    }

    /// Ends the turn's attacks, and moves units to a territory `within_reach` of them if that helps.
    pub(crate) fn regroup<I: Iterator<Item = Territory>>(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<Order> {
        self.is_regrouping = true;
        let (from, to, count) = self.search(situation, stakes).regrouping(within_reach)?;
        situation.march(from, to, count)
    }

    fn open_battle(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        from: Territory,
        to: Territory,
        share: f32,
    ) -> Option<Order> {
        let (attack, defence) = (situation.spare(from, 1), situation.view.army(to));
        let floor = PERSISTENCE * self.battles.outlook(attack, defence).win;
        self.battle = Some(Battle {
            from,
            to,
            share,
            floor,
        });
        self.fight_on(situation)
    }

    /// How many units move into a captured territory.
    pub(crate) fn move_in(
        &mut self,
        situation: &Situation<'_, impl RiskView>,
        stakes: &Stakes,
        border: (Territory, Territory),
        least: u32,
    ) -> u32 {
        let share = self.battle.take().map_or(1.0, |battle| battle.share);
        let rest = std::mem::take(&mut self.plan);
        let mut search = self.search(situation, stakes);
        let (count, plan) = search.moving_in(border, least, (share, &rest));
        self.plan = plan.steps;
        count
    }
}
