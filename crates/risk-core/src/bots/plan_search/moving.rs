//! What units on the board do: attack, move into a captured territory, and regroup as the turn ends.

use std::collections::VecDeque;

use super::plan::{Plan, Step};
use super::weighing::{BREADTH, Search};
use crate::Territory;
use crate::sort::CompactSort;

/// What it is worth to bring all of a seat's units one border nearer to a front. The judge sees only
/// whether they are on one.
const NEARER: f32 = 0.05;

impl Search<'_> {
    /// The best plan for units on the board. `known` is what is left of the last one.
    pub(crate) fn attacks(&mut self, known: &[Step]) -> Plan {
        let mut best = self.weigh(known);
        if best.steps.is_empty() || self.limits.rethinks {
            let starts = self.stacks();
            best.keep_better(self.best_route(starts));
            best.keep_better(self.best_campaign());
        }
        best
    }

    /// How many units follow into a captured territory, at least `least`, and the plan after that.
    /// The plan so far sends `share` of the stack, and goes on with `rest`.
    pub(crate) fn moving_in(
        &mut self,
        (from, to): (Territory, Territory),
        least: u32,
        (share, rest): (f32, &[Step]),
    ) -> (u32, Plan) {
        self.planned.trade_if_forced();
        let (planned, keep) = (&self.planned, self.keep());
        let most = planned.at(from).troops.spare(1.0).total() as u32;
        let free = planned.at(from).troops.spare(keep).total();
        let there = planned.at(to).units;
        let mut counts = vec![share * (free + there) - there + 0.5, free];
        if planned.is_front(from) || self.is_capital(from) || !planned.is_front(to) {
            counts.extend([0.0, 0.5 * free, free - 1.0, free - 2.0, 0.75 * free]);
        }
        let lawful = |count: f32| (count as u32).min(most).max(least);
        let mut counts: Vec<_> = counts.into_iter().map(lawful).collect();
        counts.compact_sort_by(Ord::cmp);
        counts.dedup();

        let (start, mut best) = (self.planned.mark(), (least, Plan::default()));
        for (place, &count) in counts.iter().enumerate().rev() {
            self.planned.march(from, to, count as f32);
            let mut plan = self.weigh(rest);
            let is_extreme = place == 0 || place == counts.len() - 1;
            if is_extreme && counts.len() > 1 && (rest.len() < 2 || self.limits.rethinks) {
                let route = self.route(Vec::new(), if place == 0 { from } else { to });
                plan.keep_better(self.best_route(vec![route]));
            }
            self.planned.rewind(start);
            if plan.worth > best.1.worth {
                best = (count, plan);
            }
        }
        best
    }

    /// The most useful move of units to one of the territories `within_reach` of them.
    pub(crate) fn regrouping<I: Iterator<Item = Territory>>(
        &mut self,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<(Territory, Territory, u32)> {
        let (depths, keep, now) = (self.depths(), self.keep(), self.judge());
        let planned = &self.planned;
        let spare = |from| planned.at(from).troops.spare(keep);
        let mut stacks: Vec<_> = planned.own().map(|at| (spare(at), at)).collect();
        stacks.retain(|stack| stack.0.total() >= 1.0);
        stacks.compact_sort_by(|a, b| planned.strength(b.0).total_cmp(&planned.strength(a.0)));
        let all = planned.board.unit_count(planned.seat) as f32;

        // Units in the rear come forward even if the judge sees no gain in it.
        let (mut best, mut forward) = ((now + 1e-5, None), (f32::MIN, None));
        let start = self.planned.mark();
        for (spare, from) in stacks.into_iter().take(self.limits.stacks) {
            for to in within_reach(from).take(4 * BREADTH) {
                let (here, there) = (depths[from.index()], depths[to.index()]);
                let is_needy = self.planned.at(to).units < keep || self.is_capital(to);
                if !self.planned.is_friendly(to) || there > 0 && there >= here && !is_needy {
                    continue;
                }
                let (spare, lacking) = (spare.total(), keep - self.planned.at(to).units);
                let part = if lacking > 0.0 { lacking } else { 0.5 * spare };
                let may_split = part >= 1.0 && part < spare && (here == 0 || is_needy);
                let counts = [Some(spare as u32), may_split.then_some(part as u32)];
                for count in counts.into_iter().flatten() {
                    self.planned.march(from, to, count as f32);
                    let is_forward = there < here && !self.is_capital(from);
                    let nearer = f32::from(is_forward) * count as f32 / all;
                    let worth = self.judge() + NEARER * nearer * now.min(0.5);
                    self.planned.rewind(start);
                    if worth > best.0 {
                        best = (worth, Some((from, to, count)));
                    }
                    if is_forward && worth > forward.0 {
                        forward = (worth, Some((from, to, count)));
                    }
                }
                if self.is_spent() {
                    break;
                }
            }
        }
        best.1.or(forward.1)
    }

    /// The borders between each of the team's territories and its nearest front.
    fn depths(&self) -> Vec<u32> {
        let planned = &self.planned;
        let mut depths = vec![u32::MAX; planned.territories.len()];
        let mut open: VecDeque<_> = planned
            .friendly()
            .filter(|&at| planned.is_front(at))
            .collect();
        for front in &open {
            depths[front.index()] = 0;
        }
        while let Some(territory) = open.pop_front() {
            for &from in planned.map.approaches(territory) {
                if planned.is_friendly(from) && depths[from.index()] == u32::MAX {
                    depths[from.index()] = depths[territory.index()] + 1;
                    open.push_back(from);
                }
            }
        }
        depths
    }
}
