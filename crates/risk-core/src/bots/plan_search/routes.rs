//! A beam search over the routes of single stacks.

use super::plan::{Plan, PlanOdds, Step};
use super::weighing::{BREADTH, HOPELESS, Search};
use crate::Territory;
use crate::sort::CompactSort;

/// The search ends after so many captures in a row that improve on nothing.
const PATIENCE: usize = 2;

/// A plan that may be carried further.
#[derive(Clone)]
pub(super) struct Route {
    pub(super) steps: Vec<Step>,
    /// Where its stack stands.
    pub(super) at: Territory,
    pub(super) odds: PlanOdds,
}

impl Search<'_> {
    /// A route that has made its preparations, and no attack yet.
    pub(super) fn route(&mut self, steps: Vec<Step>, at: Territory) -> Route {
        let before = self.planned.mark();
        self.retrace(&steps);
        let odds = PlanOdds::certain(self.judge());
        self.planned.rewind(before);
        Route { steps, at, odds }
    }

    pub(super) fn retrace(&mut self, steps: &[Step]) {
        for &step in steps {
            self.take(step);
        }
    }

    /// The strongest stacks on a front, alone and, where units may move first, with their neighbours.
    pub(super) fn stacks(&mut self) -> Vec<Route> {
        let (odds, keep) = (PlanOdds::certain(self.judge()), self.keep());
        let planned = &self.planned;
        let mut stacks = Vec::new();
        for at in planned.own().filter(|&at| planned.is_front(at)) {
            let alone = planned.strength(planned.at(at).troops.spare(1.0));
            stacks.push((alone, at, Vec::new()));
            let (mut together, mut marches) = (alone, Vec::new());
            for &from in planned.map.approaches(at).iter().take(BREADTH) {
                let site = planned.at(from);
                let marchers = site.troops.able_to_cross(2).take(site.units - keep);
                if planned.has_movement_points && planned.holds(from) && marchers.total() >= 1.0 {
                    together += planned.strength(marchers);
                    marches.push(Step::March { from, to: at });
                }
            }
            if !marches.is_empty() {
                // A stack that is there already comes before one that must be gathered.
                stacks.push((0.5 * (alone + together), at, marches));
            }
        }
        stacks.retain(|stack| stack.0 > 0.0);
        stacks.compact_sort_by(|one, other| other.0.total_cmp(&one.0));
        let route = |(_, at, steps)| Route { steps, at, odds };
        let most = self.limits.stacks * (1 + usize::from(planned.has_movement_points));
        stacks.into_iter().take(most).map(route).collect()
    }

    /// The best few routes of each length are carried one capture further.
    pub(super) fn best_route(&mut self, mut routes: Vec<Route>) -> Plan {
        let (mut best, mut patience) = (Plan::default(), PATIENCE);
        for _ in 0..self.limits.depth {
            let mut longer = Vec::new();
            for route in &routes {
                self.extend(route, &mut longer);
            }
            longer.compact_sort_by(|one, other| other.odds.worth().total_cmp(&one.odds.worth()));
            longer.truncate(self.limits.width);
            match longer.first() {
                Some(route) if route.odds.worth() > best.worth => {
                    (best.steps, best.worth) = (route.steps.clone(), route.odds.worth());
                    patience = PATIENCE;
                }
                Some(_) if patience > 1 => patience -= 1,
                _ => break,
            }
            routes = longer;
        }
        best
    }

    /// Adds every capture that could follow a route, with its stack moving in or staying.
    fn extend(&mut self, route: &Route, longer: &mut Vec<Route>) {
        let (start, from) = (self.planned.mark(), route.at);
        self.retrace(&route.steps);
        let (before, map) = (self.planned.mark(), self.planned.map);
        let targets = self.planned.targets(from).count();
        let mut tried = 0;
        for &to in map.neighbours(from) {
            if tried == BREADTH || self.is_spent() {
                break;
            }
            let fight = self.fight(from, to);
            let Some(fight) = fight.filter(|it| route.odds.chance * it.win >= 2.0 * HOPELESS)
            else {
                continue;
            };
            tried += 1;
            let mut odds = self.risk(route.odds, &fight);
            let can_split = self.planned.at(from).units > 5.0;
            let may_stay = can_split && (targets > 1 || !self.planned.is_front(to));
            let may_go = !may_stay || self.planned.is_front(to);
            for (is_open, share, at) in [(may_go, 1.0, to), (may_stay, 0.0, from)] {
                if is_open {
                    self.win(&fight, share);
                    odds.success = self.judge();
                    self.planned.rewind(before);
                    let steps = [&route.steps[..], &[Step::Attack { from, to, share }]].concat();
                    longer.push(Route { steps, at, odds });
                }
            }
        }
        self.planned.rewind(start);
    }
}
