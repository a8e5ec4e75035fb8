//! What units on the board should do next: attack, join another stack, move in, or regroup.

use std::cmp::Reverse;

use super::column::Column;
use super::goals;
use super::routes::{BREADTH, Search};
use crate::{Army, RiskView, Territory, Unit};

/// Units that cross a border, to attack or to march, and what the planner expects of it.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub(super) from: Territory,
    pub(super) to: Territory,
    pub(super) units: Army,
    worth: f32,
}

/// Keeps the best of the crossings that are worth anything.
fn consider(
    best: &mut Option<Crossing>,
    (from, to): (Territory, Territory),
    units: Army,
    worth: f32,
) {
    if worth > best.map_or(0.0, |best| best.worth) {
        *best = Some(Crossing {
            from,
            to,
            units,
            worth,
        });
    }
}

impl<V: RiskView> Search<'_, V> {
    /// The first step of the best route from any stack, if one is worth taking.
    pub(super) fn opening(&mut self) -> Option<Crossing> {
        let (situation, weights, mut best) = (self.situation, self.weights, None);
        let can_leave = |&from: &Territory| !situation.spare(from, 1).is_empty();
        let mut stacks: Vec<_> = situation.own().filter(can_leave).collect();
        if stacks.len() > BREADTH {
            stacks.sort_by_key(|&at| Reverse((situation.is_front(at), situation.units(at))));
        }
        for from in stacks.into_iter().take(BREADTH) {
            let here = self.column(from, Army::EMPTY);
            let route = self.best_route(&here);
            if let Some(to) = route.opening {
                consider(&mut best, (from, to), here.army(), route.score);
            }
            if !V::MOVES_BEFORE_ATTACKS || here.marchers().is_empty() {
                continue;
            }
            let neighbours = situation.map.neighbours(from).iter().copied();
            let fronts = neighbours.filter(|&to| situation.holds(to) && situation.is_front(to));
            for to in fronts.take(BREADTH) {
                let there = self.column(to, Army::EMPTY);
                let together = self.best_route(&here.joining(&there)).score;
                let apart = route.score + weights.joining * self.best_route(&there).score;
                if together > apart + weights.march {
                    consider(&mut best, (from, to), here.marchers(), together);
                }
            }
        }
        best
    }

    /// The most useful move of idle units to one of the territories `within_reach` of them.
    pub(super) fn regrouping<I: Iterator<Item = Territory>>(
        &self,
        within_reach: impl Fn(Territory) -> I,
    ) -> Option<Crossing> {
        let (situation, mut best) = (self.situation, None);
        for from in situation.own() {
            let idle = situation.spare(from, self.appraisal.site(from).keep);
            if idle.is_empty() {
                continue;
            }
            for to in within_reach(from).filter(|&to| situation.holds(to)) {
                let (there, here) = (self.appeal(to), self.appeal(from));
                let better = (there - here) / there.max(f32::MIN_POSITIVE);
                let guards = idle.take(self.shortfall(to), Unit::ALL);
                for (units, each) in [(idle, better), (guards, self.weights.relief)] {
                    consider(&mut best, (from, to), units, each * units.total() as f32);
                }
            }
        }
        best
    }

    /// How many armies move into a captured territory. The stack takes the side with the better
    /// route, and the other side gets enough for what only it can reach, if that can be spared.
    pub(super) fn moving_in(&mut self, (from, to): (Territory, Territory), least: u32) -> u32 {
        let stack = self.situation.units(from);
        let [behind, ahead] = [from, to].map(|at| self.appraisal.site(at).keep);
        let lawful = |armies: u32| armies.clamp(least, stack - 1);
        let (few, many) = (lawful(ahead), lawful(stack.saturating_sub(behind)));
        let mut worth = |at: Territory, armies: u32| {
            let route = self.best_route(&Column::of(at, armies));
            route.score + self.weights.position * self.pull[at.index()]
        };
        let staying = worth(from, (stack - few).saturating_sub(behind));
        let going = worth(to, many.saturating_sub(ahead));

        let detachment = |main, side| {
            let [main, side] = goals::needs(self.situation, [main, side]);
            let is_cheap = side as f32 <= self.weights.detachment * stack as f32;
            side * u32::from(is_cheap || main + side < stack)
        };
        if going >= staying {
            lawful(stack.saturating_sub(behind + detachment(to, from)))
        } else {
            lawful(ahead + detachment(from, to))
        }
    }
}
