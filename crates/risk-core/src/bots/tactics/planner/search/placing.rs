//! Where new units should go, and which to buy.

use super::routes::Route;
use super::{BREADTH, Plan, Search, Step};
use crate::bots::tactics::planner::sketch::NOBODY;
use crate::bots::tactics::planner::troops::{Force, Troops};
use crate::{Army, Seat, Territory, Unit};

impl Search<'_> {
    /// The best plan for the turn that starts by placing the whole reserve.
    pub(crate) fn reinforcement(&mut self) -> Plan {
        let (reserve, stakes) = (self.sketch.tally.reserve, self.stakes);
        let mut starts = Vec::new();
        for at in self.depots() {
            starts.push(self.route(vec![self.purchase(at, Unit::Soldier, reserve)], at));
        }
        let by_worth = |a: &Route, b: &Route| b.prospect.worth().total_cmp(&a.prospect.worth());
        // The first is the strongest stack, which is always tried.
        if let Some(others) = starts.get_mut(1..) {
            others.sort_by(by_worth);
        }
        starts.truncate(self.scope.stacks);
        for at in Vec::from_iter(starts.iter().map(|route| route.at)) {
            for &unit in stakes.kinds.iter().filter(|&&it| it != Unit::Soldier) {
                starts.push(self.route(vec![self.purchase(at, unit, reserve)], at));
            }
        }

        let mut best = self.garrisons();
        for start in &starts {
            best.keep_better(Plan {
                steps: start.steps.clone(),
                worth: start.prospect.worth(),
            });
        }
        best.keep_better(self.best_route(starts));
        best.keep_better(self.best_campaign());
        for _ in 0..self.scope.splits {
            let split = self.split(&best);
            if split.worth <= best.worth {
                break;
            }
            best = split;
        }
        best
    }

    /// The same if the seat first trades a set for so many armies.
    pub(crate) fn reinforcement_with_set(&mut self, armies: u32) -> Plan {
        let (before, tally) = (self.sketch.mark(), &mut self.sketch.tally);
        tally.cards.trade(self.sketch.seat);
        tally.reserve = tally.reserve.saturating_add(armies).min(crate::MAX_UNITS);
        let plan = self.reinforcement();
        self.sketch.rewind(before);
        plan
    }

    /// Where the next starting units go, and how many of them.
    pub(crate) fn set_up(&mut self) -> Option<(Territory, u32)> {
        self.set_up_rivals();
        let reserve = self.sketch.tally.reserve;
        let count = reserve.div_ceil(2).max(reserve.min(3));
        let mut best = (f32::MIN, None);
        for at in self.depots() {
            let route = self.route(vec![self.purchase(at, Unit::Soldier, count)], at);
            if route.prospect.worth() > best.0 {
                best = (route.prospect.worth(), Some((at, count)));
            }
        }
        best.1
    }

    /// Places what the other seats still hold, most of it where they have placed so far.
    fn set_up_rivals(&mut self) {
        let (map, board) = (self.sketch.map, self.sketch.board);
        let liking = |units: f32| (units - 0.7).max(0.0);
        let mut totals = [0.0; NOBODY + 1];
        for site in &self.sketch.sites {
            totals[site.owner] += liking(site.units);
        }
        for at in map.territories() {
            if let Some(seat) = board.owner(at).filter(|&it: &Seat| it != self.sketch.seat) {
                self.sketch.change(at, |site| {
                    let share = liking(site.units) / totals[site.owner];
                    let added = Force([share * board.reserve(seat) as f32, 0.0, 0.0]);
                    site.troops.add(&Troops::still(added));
                });
            }
        }
    }

    /// Spends points on one kind, with soldiers for the change.
    pub(super) fn purchase(&self, at: Territory, unit: Unit, points: u32) -> Step {
        let cost = self.sketch.table.cost(unit);
        let units = Army::of(unit, points / cost) + Army::soldiers(points % cost);
        Step::Place { at, units }
    }

    /// The territories worth placing on, from the strongest.
    fn depots(&self) -> Vec<Territory> {
        let sketch = &self.sketch;
        let is_useful = |&at: &Territory| sketch.is_front(at) || self.is_capital(at);
        let mut depots: Vec<_> = sketch.own().filter(is_useful).collect();
        if depots.is_empty() {
            depots.extend(sketch.own());
        }
        let strength = |&at: &Territory| sketch.site(at).strength;
        depots.sort_by(|one, other| strength(other).total_cmp(&strength(one)));
        depots.truncate(3 * BREADTH);
        depots
    }

    pub(super) fn is_capital(&self, territory: Territory) -> bool {
        let aim = self.stakes.aims[self.sketch.seat];
        aim.is_some_and(|aim| aim.capital_of(territory).is_some())
    }

    /// Fills the garrisons that a mission asks for, those of its regions first.
    fn garrisons(&mut self) -> Plan {
        let (sketch, keep) = (&self.sketch, self.keep());
        let mut thin: Vec<_> = sketch.own().collect();
        thin.retain(|&at| sketch.site(at).units < keep);
        thin.sort_by_key(|&at| {
            (
                !self.wanted.contains(at),
                (keep - sketch.site(at).units) as u32,
            )
        });
        let (mut reserve, mut steps) = (sketch.tally.reserve, Vec::new());
        for at in thin {
            let count = reserve.min((keep - sketch.site(at).units) as u32);
            steps.extend((count > 0).then(|| self.purchase(at, Unit::Soldier, count)));
            reserve -= count;
        }
        if steps.is_empty() {
            return Plan::default();
        }
        let rest = self.depots().into_iter().take(usize::from(reserve > 0));
        steps.extend(rest.map(|at| self.purchase(at, Unit::Soldier, reserve)));
        self.weigh(&steps)
    }

    /// The plan with some of its first soldiers placed where they do most once it is carried out.
    fn split(&mut self, plan: &Plan) -> Plan {
        let mut best = Plan::default();
        let Some(&Step::Place { at: main, units }) = plan.steps.first() else {
            return best;
        };
        let (soldiers, depots) = (units.count(Unit::Soldier), self.depots());
        let start = self.sketch.mark();
        self.retrace(&plan.steps);
        let mut others = Vec::new();
        for at in depots.into_iter().filter(|&at| at != main && soldiers > 0) {
            let end = self.sketch.mark();
            self.sketch.place(at, Army::soldiers(soldiers.div_ceil(2)));
            others.push((self.judge(), at));
            self.sketch.rewind(end);
        }
        self.sketch.rewind(start);
        others.sort_by(|one, other| other.0.total_cmp(&one.0));

        let mut counts = vec![soldiers.div_ceil(4), soldiers.div_ceil(2), soldiers];
        counts.dedup();
        for &(_, at) in others.iter().take(2) {
            for &count in &counts {
                let moved = Army::soldiers(count);
                let placings = [(main, units - moved), (at, moved)].into_iter();
                let placings = placings.filter(|(_, units)| !units.is_empty());
                let placings = placings.map(|(at, units)| Step::Place { at, units });
                let steps: Vec<_> = placings.chain(plan.steps[1..].iter().copied()).collect();
                best.keep_better(self.weigh(&steps));
            }
        }
        best
    }
}
