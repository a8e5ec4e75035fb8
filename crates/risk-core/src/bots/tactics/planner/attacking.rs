//! The planner's decisions once it has placed: battles, moving in and regrouping.

use super::search::Step;
use super::{Planner, Stakes};
use crate::bots::tactics::{Order, Situation};
use crate::{RiskView, Territory};

/// A battle is thought over again when its chance has fallen to this share of what it was.
const PERSISTENCE: f32 = 0.85;

#[derive(Clone, Copy, Debug)]
pub(super) struct Battle {
    from: Territory,
    to: Territory,
    /// The share of the survivors that the plan moves in.
    share: f32,
    /// The chance of conquest below which it is thought over.
    floor: f32,
}

impl Planner {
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
