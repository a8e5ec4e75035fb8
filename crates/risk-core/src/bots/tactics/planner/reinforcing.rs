//! The planner's decisions before it attacks: claiming, trading and placing.

use super::search::Step;
use super::{Planner, Stakes};
use crate::bots::tactics::Situation;
use crate::{Army, RiskView, Territory};

impl Planner {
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
}
