//! Where new units should go, and which to buy.

use super::plan::{Plan, Step};
use super::routes::Route;
use super::weighing::{BREADTH, Search};
use crate::bots::planned_board::{Force, NOBODY, Troops};
use crate::sort::CompactSort;
use crate::{Army, Seat, Territory, Unit};

impl Search<'_> {
    /// The best plan for the turn that starts by placing the whole reserve.
    pub(crate) fn reinforcement(&mut self) -> Plan {
        let (reserve, facts) = (self.planned.totals.reserve, self.facts);
        let mut starts = Vec::new();
        for at in self.places_to_reinforce() {
            starts.push(self.route(vec![self.purchase(at, Unit::Soldier, reserve)], at));
        }
        let by_worth = |a: &Route, b: &Route| b.odds.worth().total_cmp(&a.odds.worth());
        // The first is the strongest stack, which is always tried.
        if let Some(others) = starts.get_mut(1..) {
            others.compact_sort_by(by_worth);
        }
        starts.truncate(self.limits.stacks);
        for at in Vec::from_iter(starts.iter().map(|route| route.at)) {
            for &unit in facts.kinds.iter().filter(|&&it| it != Unit::Soldier) {
                starts.push(self.route(vec![self.purchase(at, unit, reserve)], at));
            }
        }

        let mut best = self.garrisons();
        for start in &starts {
            best.keep_better(Plan {
                steps: start.steps.clone(),
                worth: start.odds.worth(),
            });
        }
        best.keep_better(self.best_route(starts));
        best.keep_better(self.best_campaign());
        for _ in 0..self.limits.splits {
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
        let (before, totals) = (self.planned.mark(), &mut self.planned.totals);
        totals.cards.trade(self.planned.seat);
        totals.reserve = totals.reserve.saturating_add(armies).min(crate::MAX_UNITS);
        let plan = self.reinforcement();
        self.planned.rewind(before);
        plan
    }

    /// Where the next starting units go, and how many of them.
    pub(crate) fn set_up(&mut self) -> Option<(Territory, u32)> {
        self.set_up_rivals();
        let reserve = self.planned.totals.reserve;
        let count = reserve.div_ceil(2).max(reserve.min(3));
        let mut best = (f32::MIN, None);
        for at in self.places_to_reinforce() {
            let route = self.route(vec![self.purchase(at, Unit::Soldier, count)], at);
            if route.odds.worth() > best.0 {
                best = (route.odds.worth(), Some((at, count)));
            }
        }
        best.1
    }

    /// Places what the other seats still hold, most of it where they have placed so far.
    fn set_up_rivals(&mut self) {
        let (map, board) = (self.planned.map, self.planned.board);
        let liking = |units: f32| (units - 0.7).max(0.0);
        let mut totals = [0.0; NOBODY + 1];
        for site in &self.planned.territories {
            totals[site.owner] += liking(site.units);
        }
        for at in map.territories() {
            if let Some(seat) = board.owner(at).filter(|&it: &Seat| it != self.planned.seat) {
                self.planned.change(at, |site| {
                    let share = liking(site.units) / totals[site.owner];
                    let added = Force([share * board.reserve(seat) as f32, 0.0, 0.0]);
                    site.troops.add(&Troops::still(added));
                });
            }
        }
    }

    /// The territories worth placing on, from the strongest. Once the game is set up, the partners'
    /// follow the seat's own.
    fn places_to_reinforce(&self) -> Vec<Territory> {
        let planned = &self.planned;
        let is_useful = |&at: &Territory| planned.is_front(at) || self.is_capital(at);
        let is_allowed = |&at: &Territory| planned.holds(at) || planned.board.turn() > 0;
        let mut places: Vec<_> = planned
            .friendly()
            .filter(is_allowed)
            .filter(is_useful)
            .collect();
        if places.is_empty() {
            places.extend(planned.own());
        }
        let strength = |&at: &Territory| planned.at(at).strength;
        places.compact_sort_by(|one, other| strength(other).total_cmp(&strength(one)));
        places.compact_sort_by_key(|&at| !planned.holds(at));
        places.truncate(3 * BREADTH);
        places
    }

    /// Fills the garrisons that a mission asks for, those of its regions first.
    fn garrisons(&mut self) -> Plan {
        let (planned, keep) = (&self.planned, self.keep());
        let mut thin: Vec<_> = planned.own().collect();
        thin.retain(|&at| planned.at(at).units < keep);
        thin.compact_sort_by_key(|&at| {
            (
                !self.wanted.contains(at),
                (keep - planned.at(at).units) as u32,
            )
        });
        let (mut reserve, mut steps) = (planned.totals.reserve, Vec::new());
        for at in thin {
            let count = reserve.min((keep - planned.at(at).units) as u32);
            steps.extend((count > 0).then(|| self.purchase(at, Unit::Soldier, count)));
            reserve -= count;
        }
        if steps.is_empty() {
            return Plan::default();
        }
        let rest = self
            .places_to_reinforce()
            .into_iter()
            .take(usize::from(reserve > 0));
        steps.extend(rest.map(|at| self.purchase(at, Unit::Soldier, reserve)));
        self.weigh(&steps)
    }

    /// The plan with some of its first soldiers placed where they do most once it is carried out.
    fn split(&mut self, plan: &Plan) -> Plan {
        let mut best = Plan::default();
        let Some(&Step::Place { at: main, units }) = plan.steps.first() else {
            return best;
        };
        let (soldiers, places) = (units.count(Unit::Soldier), self.places_to_reinforce());
        let start = self.planned.mark();
        self.retrace(&plan.steps);
        let mut others = Vec::new();
        for at in places.into_iter().filter(|&at| at != main && soldiers > 0) {
            let end = self.planned.mark();
            self.planned.place(at, Army::soldiers(soldiers.div_ceil(2)));
            others.push((self.judge(), at));
            self.planned.rewind(end);
        }
        self.planned.rewind(start);
        others.compact_sort_by(|one, other| other.0.total_cmp(&one.0));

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
