//! `planner`: searches for the plan whose end leaves it the best chance of winning.
//!
//! A [`PlannedBoard`] is the board as a plan leaves it, the [`Judge`] turns that into a chance of winning,
//! and the [`Search`] proposes the plans. The [`Planner`] carries them out, and plans again when the
//! dice have had their say.

use std::sync::Arc;

use tabletop_kit::Seat;

use super::battles::Battles;
use super::judge::weights::Weights;
use super::judge::{GameFacts, Judge};
use super::plan_search::{Effort, Search, Step, TURN_BUDGET};
use super::planned_board::PlannedBoard;
use super::rush::{Rush, long_game};
use super::situation::{Order, Situation};
use crate::map::territory_set::TerritorySet;
use crate::{Army, RiskView, Territory};

/// A capital is safe enough when it is taken in the first round less often than this.
const CAPITAL_RISK: f32 = 0.03;
/// A battle is thought over again when its chance has fallen to this share of what it was.
const PERSISTENCE: f32 = 0.85;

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

    /// The bot that plays the rest of the turn, once the turn's budget of work is spent or the game
    /// has stalled.
    pub(crate) fn stand_in(&mut self, view: &impl RiskView) -> Option<&mut Rush> {
        if self.turn != view.turn() {
            (self.turn, self.work) = (view.turn(), 0);
            (self.battle, self.is_regrouping) = (None, false);
            self.plan.clear();
        }
        (self.work > TURN_BUDGET || self.turn >= long_game::STALLED).then_some(&mut self.rush)
    }

    fn search<'a>(
        &'a mut self,
        situation: Situation<'a, impl RiskView>,
        facts: &'a GameFacts,
    ) -> Search<'a> {
        let (map, view) = (situation.map, situation.view);
        self.battles.adopt(view.unit_table());
        let captures = facts.captures.map_or(0, |all| all[situation.seat]);
        let planned = PlannedBoard::new(situation, self.battles.worths(), facts.cards, captures);
        let weights = self.weights.as_deref().unwrap_or(facts.weights);
        let borders: usize = map.territories().map(|it| map.neighbours(it).len()).sum();
        let aims = Seat::all(crate::MAX_SEATS).map(|seat| 1 + facts.guesses[seat].len());
        let pass = map.territory_count() + borders + aims.sum::<usize>() * map.region_count();
        self.work += pass as u64;
        // A long turn on a large map goes on with less search rather than none.
        let effort = match self.work / (TURN_BUDGET / 4) {
            0 => self.effort,
            1 | 2 => self.effort.min(Effort::Normal),
            _ => Effort::Easy,
        };
        Search {
            judge: Judge::new(&planned, facts, weights, |it| view.region_bonus(it)),
            planned,
            facts,
            battles: &mut self.battles,
            limits: effort.limits(),
            wanted: match facts.aims[situation.seat] {
                Some(aim) => aim.wanted(situation),
                None => TerritorySet::empty(map),
            },
            work: &mut self.work,
            pass: pass as u64,
        }
    }

    /// Each seat's features if the turn ends now, after a last march if there is one.
    #[cfg(feature = "fit")]
    pub(crate) fn features(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
        march: Option<(Territory, Territory, u32)>,
    ) -> Vec<(Seat, super::judge::weights::Values)> {
        let mut search = self.search(situation, facts);
        if let Some((from, to, count)) = march {
            search.planned.march(from, to, count as f32);
        }
        search.judge.features(&search.planned)
    }
}

/// Its decisions before it attacks: claiming, trading and placing.
impl Planner {
    /// The free territory that leads to the best end of the draft.
    pub(crate) fn claim(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
    ) -> Option<Territory> {
        self.search(situation, facts).claim()
    }

    /// Where up to `most` starting units go. The board changes little in a round, so when they are
    /// placed one at a time a choice serves for several.
    pub(crate) fn set_up(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
        most: u32,
    ) -> Option<(Territory, u32)> {
        let (at, count) = match self.plan.pop() {
            Some(Step::Place { at, units }) if situation.holds(at) => (at, units.total()),
            _ => {
                let (at, count) = self.search(situation, facts).set_up()?;
                (at, count.min(most.max(count.div_ceil(2))))
            }
        };
        let units = Army::soldiers(count.saturating_sub(most));
        self.plan = Vec::from_iter((count > most).then_some(Step::Place { at, units }));
        Some((at, count.min(most)))
    }

    /// The best territory for the seat's capital, and whether it is safe for the first round.
    pub(crate) fn capital(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
    ) -> Option<(Territory, bool)> {
        let mut search = self.search(situation, facts);
        let (territory, risk) = search.judge.safest(&search.planned)?;
        Some((territory, risk < CAPITAL_RISK))
    }

    /// Where to spend some of the reserve, and on what.
    pub(crate) fn place(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
    ) -> Option<(Territory, Army)> {
        (self.battle, self.is_regrouping) = (None, false);
        self.planned_placing(situation, facts).or_else(|| {
            self.plan = self.search(situation, facts).reinforcement().steps;
            self.planned_placing(situation, facts)
        })
    }

    fn planned_placing(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
    ) -> Option<(Territory, Army)> {
        let &Step::Place { at, units } = self.plan.first()? else {
            return None;
        };
        self.plan.remove(0);
        let cost = situation.view.unit_table().army_cost(units);
        let is_for_sale = units.kinds().all(|(unit, _)| facts.kinds.contains(&unit));
        let is_legal =
            situation.is_friendly(at) && is_for_sale && cost <= situation.reserve().into();
        is_legal.then_some((at, units))
    }

    /// Whether to trade a set that could wait, for so many armies.
    pub(crate) fn trades(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
        armies: u32,
    ) -> bool {
        let mut search = self.search(situation, facts);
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
}

/// Its decisions once it has placed: battles, moving in and regrouping.
impl Planner {
    /// The next round of the battle in hand, unless that is over or has turned.
    pub(crate) fn fight_on(&mut self, situation: Situation<'_, impl RiskView>) -> Option<Order> {
        let Battle {
            from, to, floor, ..
        } = self.battle?;
        if !situation.faces(from, to) {
            return None;
        }
        let (attack, defence) = (situation.spare(from, 1), situation.view.army(to));
        self.battles.adopt(situation.view.unit_table());
        if attack.is_empty() || self.battles.forecast(attack, defence).win < floor {
            return None;
        }
        let squad = self.battles.squad(attack, defence);
        Some(Order::Attack { from, to, squad })
    }

    /// What to do when no battle is in hand: follow a capture up, or take the first step of the best
    /// plan. With none worth taking, it moves units to a territory `within_reach` of them.
    pub(crate) fn order<V: RiskView, I: Iterator<Item = Territory>>(
        &mut self,
        situation: Situation<'_, V>,
        facts: &GameFacts,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<Order> {
        let march = |from, to, count| situation.march(from, to, count);
        if let Some(Battle { from, to, .. }) = self.battle {
            let is_won = situation.holds(from) && situation.holds(to);
            if !(V::MOVES_BEFORE_ATTACKS && is_won && situation.map.has_border(from, to)) {
                self.plan.clear();
            } else if let Some(order) =
                march(from, to, self.move_in(situation, facts, (from, to), 0))
            {
                return Some(order);
            }
        }
        self.battle = None;
        if !self.is_regrouping {
            let known = std::mem::take(&mut self.plan);
            let mut search = self.search(situation, facts);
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
        self.regroup(situation, facts, within_reach)
    }

    /// Ends the turn's attacks, and moves units to a territory `within_reach` of them if that helps.
    pub(crate) fn regroup<I: Iterator<Item = Territory>>(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<Order> {
        self.is_regrouping = true;
        let (from, to, count) = self.search(situation, facts).regrouping(within_reach)?;
        situation.march(from, to, count)
    }

    fn open_battle(
        &mut self,
        situation: Situation<'_, impl RiskView>,
        from: Territory,
        to: Territory,
        share: f32,
    ) -> Option<Order> {
        let (attack, defence) = (situation.spare(from, 1), situation.view.army(to));
        let floor = PERSISTENCE * self.battles.forecast(attack, defence).win;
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
        situation: Situation<'_, impl RiskView>,
        facts: &GameFacts,
        border: (Territory, Territory),
        least: u32,
    ) -> u32 {
        let share = self.battle.take().map_or(1.0, |battle| battle.share);
        let rest = std::mem::take(&mut self.plan);
        let mut search = self.search(situation, facts);
        let (count, plan) = search.moving_in(border, least, (share, &rest));
        self.plan = plan.steps;
        count
    }
}
