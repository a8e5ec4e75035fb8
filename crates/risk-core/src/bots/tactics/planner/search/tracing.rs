//! Turns a campaign into steps: which stack takes what, how each splits, and where the reserve goes.

use std::collections::VecDeque;

use super::campaigns::Campaign;
use super::{Search, Step};
use crate::bots::tactics::planner::troops::RANGE;
use crate::{Territory, Unit};

/// The most captures in a campaign. The rest are planned when those are made.
const LONGEST: usize = 48;
/// What a unit counts for when neither a stack nor the reserve has it.
const UNFUNDED: f32 = 4.0;

/// What a trace minds, each against one unit lost on a detour.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// A unit taken from the reserve.
    reserve: f32,
    /// Splitting a stack, or setting out with another.
    fork: f32,
    /// Each target beside the one taken. Taking dead ends first cuts fewer of them off.
    onward: f32,
}

pub(super) const STYLES: [Style; 4] = [
    Style::new(0.6, 1.0, 0.3),
    Style::new(1.5, 0.3, -0.2),
    Style::new(0.15, 2.5, 0.6),
    Style::new(0.8, 4.0, 0.1),
];

impl Style {
    const fn new(reserve: f32, fork: f32, onward: f32) -> Self {
        Self {
            reserve,
            fork,
            onward,
        }
    }
}

/// A territory as the trace finds it.
#[derive(Clone, Copy, Default)]
struct Node {
    is_target: bool,
    /// The territory from which its units set out, if it is held or has been taken.
    base: Option<Territory>,
    /// The borders that its units can still cross.
    range: u32,
    /// Whether a stack has come here and not gone on.
    is_tip: bool,
    /// On a base, the strength that is not yet spoken for.
    left: f32,
    /// The price of the cheapest way from here to a target, with and without that target's own.
    way: f32,
    detour: f32,
}

pub(super) struct Trace<'s, 'a> {
    search: &'s Search<'a>,
    nodes: Vec<Node>,
    /// The reserve that is not yet spoken for.
    reserve: f32,
}

impl Trace<'_, '_> {
    /// The steps of a campaign for which the reserve buys `unit`. They stop where no stack can go on.
    pub(super) fn steps(
        search: &mut Search<'_>,
        campaign: &Campaign,
        style: Style,
        unit: Unit,
    ) -> Vec<Step> {
        let mut trace = Trace::new(search, campaign, unit);
        let has_a_choice = campaign.count < campaign.targets.len();
        let (mut captures, mut owed) = (Vec::new(), campaign.count);
        while owed > 0 && captures.len() < LONGEST && trace.can_afford(captures.len()) {
            trace.find_ways();
            let Some((from, to)) = trace.cheapest(style, has_a_choice) else {
                break;
            };
            owed -= usize::from(trace.nodes[to.index()].is_target);
            trace.capture(from, to);
            captures.push((from, to));
        }
        let steps = trace.supply(&captures, unit);
        *search.work += search.pass * (1 + captures.len() as u64);
        steps
    }

    fn new<'s, 'a>(search: &'s Search<'a>, campaign: &Campaign, unit: Unit) -> Trace<'s, 'a> {
        let sketch = &search.sketch;
        let mut nodes = vec![Node::default(); sketch.sites.len()];
        for target in &campaign.targets {
            nodes[target.index()].is_target = true;
        }
        for at in sketch.own() {
            let (node, troops) = (&mut nodes[at.index()], &sketch.site(at).troops);
            let can_cross = |&borders: &usize| troops.able_to_cross(borders).total() > 1.0;
            node.range = match (1..=RANGE).take_while(can_cross).count() {
                _ if !sketch.tires => u32::MAX,
                range if sketch.tally.reserve > 0 => sketch.table.movement(unit).max(range as u32),
                range => range as u32,
            };
            node.base = Some(at);
            node.left = sketch.strength(troops.spare(1.0));
        }
        Trace {
            search,
            nodes,
            reserve: sketch.tally.reserve as f32,
        }
    }

    /// Whether the work allows another capture, and the units might.
    fn can_afford(&self, captures: usize) -> bool {
        let work = *self.search.work + self.search.pass * captures as u64;
        work <= super::TURN_BUDGET && self.reserve > -4.0 - captures as f32
    }

    fn find_ways(&mut self) {
        let (search, map) = (self.search, self.search.sketch.map);
        let mut open = VecDeque::new();
        for (territory, node) in map.territories().zip(&mut self.nodes) {
            (node.way, node.detour) = (f32::MAX, 0.0);
            if node.is_target {
                node.way = search.price(territory);
                open.push_back(territory);
            }
        }
        while let Some(territory) = open.pop_front() {
            let Node { way, detour, .. } = self.nodes[territory.index()];
            for &from in map.approaches(territory) {
                let node = &mut self.nodes[from.index()];
                if node.base.is_none() && !node.is_target {
                    let price = search.price(from);
                    if way + price < node.way {
                        (node.way, node.detour) = (way + price, detour + price);
                        open.push_back(from);
                    }
                }
            }
        }
    }

    /// The capture that brings a target nearer at least cost.
    fn cheapest(&self, style: Style, has_a_choice: bool) -> Option<(Territory, Territory)> {
        let (map, mut best) = (self.search.sketch.map, (f32::MAX, None));
        for (to, goal) in map.territories().zip(&self.nodes) {
            if goal.way == f32::MAX {
                continue;
            }
            let is_target = |it: &&Territory| self.nodes[it.index()].is_target;
            let onward = map.neighbours(to).iter().filter(is_target).count() as f32;
            let own_cost = match has_a_choice {
                true => goal.way,
                false => goal.detour + style.onward * onward,
            };
            for &from in map.approaches(to) {
                let start = &self.nodes[from.index()];
                let Some(base) = start.base.filter(|_| start.range > 0) else {
                    continue;
                };
                let left = self.nodes[base.index()].left.max(0.0);
                // A stack that sets out needs some to spare, or it rolls too few dice.
                let lacking = (goal.way + f32::from(base == from) - left).max(0.0);
                let cost = own_cost
                    + style.reserve * lacking
                    + UNFUNDED * (lacking - self.reserve.max(0.0)).max(0.0)
                    + if start.is_tip { 0.0 } else { style.fork }
                    + 1.0 / (1.0 + left);
                if cost < best.0 {
                    best = (cost, Some((from, to)));
                }
            }
        }
        best.1
    }

    fn capture(&mut self, from: Territory, to: Territory) {
        let (start, price) = (self.nodes[from.index()], self.search.price(to));
        self.nodes[from.index()].is_tip = false;
        self.nodes[to.index()] = Node {
            base: start.base,
            range: start.range - 1,
            is_tip: true,
            ..Node::default()
        };
        let left = &mut self.nodes[start.base.unwrap_or(from).index()].left;
        self.reserve -= (price - *left).max(0.0);
        *left = (*left - price).max(0.0);
    }

    /// Splits each stack by what lies ahead of its parts, and gives the reserve to the weakest.
    fn supply(&self, captures: &[(Territory, Territory)], unit: Unit) -> Vec<Step> {
        let sketch = &self.search.sketch;
        let mut needs = vec![0.0_f32; self.nodes.len()];
        let mut attacks = Vec::new();
        for &(from, to) in captures.iter().rev() {
            let (ahead, behind) = (needs[to.index()], needs[from.index()]);
            let safely = |need: f32| need + 1.5 * need.sqrt();
            let share = (1.0 + safely(ahead)) / (1.0 + safely(ahead) + safely(behind));
            let share = if ahead == 0.0 && behind > 0.0 {
                0.0
            } else {
                share
            };
            // The whole squad moves in, even where it has nothing more to do.
            let sent = if behind > 0.0 { ahead.max(2.0) } else { ahead };
            needs[from.index()] += self.search.price(to) + sent;
            attacks.push(Step::Attack { from, to, share });
        }

        let bases = sketch.own().filter(|at| needs[at.index()] > 0.0);
        let mut bases: Vec<_> = bases.map(|at| (at, 0)).collect();
        let (mut reserve, cost) = (sketch.tally.reserve, sketch.table.cost(unit));
        let lot = cost * (reserve / cost / 16).max(1);
        let safety = |&(at, points): &(Territory, u32)| {
            let have = sketch.site(at).strength + points as f32;
            (have - 1.0 - needs[at.index()]) / needs[at.index()].sqrt()
        };
        while reserve > 0
            && let Some(base) = bases
                .iter_mut()
                .min_by(|a, b| safety(a).total_cmp(&safety(b)))
        {
            base.1 += lot.min(reserve);
            reserve -= lot.min(reserve);
        }
        let supplied = bases.into_iter().filter(|&(_, points)| points > 0);
        let placings = supplied.map(|(at, points)| self.search.purchase(at, unit, points));
        placings.chain(attacks.into_iter().rev()).collect()
    }
}
