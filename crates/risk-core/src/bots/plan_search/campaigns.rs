//! Plans for a prize that takes many captures and several stacks: a seat, a region or the goal.
//!
//! A beam search misses these, since their first captures gain nothing.

use std::collections::VecDeque;

use tabletop_kit::Seat;

use super::plan::{Plan, Step};
use super::weighing::{Search, TURN_BUDGET};
use crate::bots::judge::DEFENDER_COST;
use crate::bots::planned_board::RANGE;
use crate::sort::CompactSort;
use crate::{Region, Territory, Unit};

/// A campaign is traced only if its targets cost at most so many times what the seat can spare.
const OVERREACH: f32 = 1.25;

/// Territories of which so many are to be taken.
struct Campaign {
    targets: Vec<Territory>,
    count: usize,
}

impl Campaign {
    fn all(targets: impl Iterator<Item = Territory>) -> Self {
        let targets: Vec<_> = targets.collect();
        Self {
            count: targets.len(),
            targets,
        }
    }
}

impl Search<'_> {
    /// The best of the campaigns, each with the whole reserve placed for it.
    pub(super) fn best_campaign(&mut self) -> Plan {
        let mut best = Plan::default();
        if self.limits.styles == 0 {
            return best;
        }
        let facts = self.facts;
        let kinds = match self.planned.totals.reserve {
            0 => &[Unit::Soldier][..],
            _ => &facts.kinds,
        };
        let decisive = self.goal().into_iter().chain(self.eliminations());
        let decisive = decisive.map(|campaign| (campaign, self.limits.styles));
        let regional = self.regions().into_iter();
        let regional = regional.map(|campaign| (campaign, self.limits.styles.div_ceil(3)));
        for (campaign, styles) in decisive.chain(regional).collect::<Vec<_>>() {
            for &style in &STYLES[..styles] {
                for &unit in kinds {
                    let mut steps = Tracer::steps(self, &campaign, style, unit);
                    if !steps.is_empty() && !self.is_spent() {
                        self.follow_up(&mut steps);
                        best.keep_better(self.weigh(&steps));
                    }
                }
            }
        }
        best
    }

    /// Adds the next elimination for as long as the last one's cards must be traded at once.
    fn follow_up(&mut self, steps: &mut Vec<Step>) {
        let (start, mut done) = (self.planned.mark(), 0);
        while done < steps.len() && steps[done..].iter().all(|&step| self.take(step)) {
            done = steps.len();
            if self.planned.totals.reserve > 0
                && let Some(next) = self.eliminations().first()
            {
                steps.extend(Tracer::steps(self, next, STYLES[0], Unit::Soldier));
            }
        }
        self.planned.rewind(start);
    }

    /// What a capture costs, with the units left behind.
    fn price(&self, territory: Territory) -> f32 {
        DEFENDER_COST * self.planned.at(territory).strength + self.keep() - 0.1
    }

    /// The cheapest that a campaign can be.
    fn least_price(&self, campaign: &Campaign) -> f32 {
        let mut prices: Vec<_> = campaign.targets.iter().map(|&it| self.price(it)).collect();
        prices.compact_sort_by(f32::total_cmp);
        prices.iter().take(campaign.count).sum()
    }

    /// Those campaigns that the seat might afford, from the cheapest.
    fn affordable(&self, campaigns: impl Iterator<Item = Campaign>) -> Vec<Campaign> {
        let planned = &self.planned;
        let fronts = planned.own().filter(|&at| planned.is_front(at));
        let spare = fronts.map(|at| planned.strength(planned.at(at).troops.spare(1.0)));
        let means = spare.sum::<f32>() + planned.totals.reserve as f32;
        let mut priced: Vec<_> = campaigns.map(|it| (self.least_price(&it), it)).collect();
        priced.retain(|(price, it)| it.count > 0 && *price <= OVERREACH * means + 1.0);
        priced.compact_sort_by(|one, other| one.0.total_cmp(&other.0));
        priced.into_iter().map(|(_, campaign)| campaign).collect()
    }

    fn land_of(&self, seat: Seat) -> Campaign {
        let all = self.planned.map.territories();
        Campaign::all(all.filter(|&it| self.planned.at(it).owner == seat.index()))
    }

    fn rest_of(&self, region: Region) -> impl Iterator<Item = Territory> {
        let members = self.planned.map.territories_in(region).iter().copied();
        members.filter(|&it| !self.planned.holds(it))
    }

    fn eliminations(&self) -> Vec<Campaign> {
        let seats = Seat::all(self.planned.board.seat_count());
        let rivals = seats.filter(|&seat| !self.planned.board.team(self.planned.seat).has(seat));
        self.affordable(rivals.map(|seat| self.land_of(seat)))
    }

    /// Completing the cheapest regions, and breaking the cheapest of the rivals'.
    fn regions(&self) -> Vec<Campaign> {
        let (planned, most) = (&self.planned, self.limits.stacks / 2);
        let rests = planned
            .map
            .regions()
            .map(|it| Campaign::all(self.rest_of(it)));
        // A region is never completed while a partner holds part of it.
        let is_open = |rest: &Campaign| !rest.targets.iter().any(|&it| planned.is_friendly(it));
        let mut campaigns = self.affordable(rests.filter(|it| it.count > 1 && is_open(it)));
        campaigns.truncate(most);
        let raids = planned.map.regions().filter_map(|region| {
            let members = planned.map.territories_in(region);
            let holder = planned.at(members[0]).owner;
            let is_whole = members.iter().all(|&it| planned.at(it).owner == holder);
            (is_whole && !planned.is_friendly(members[0])).then(|| Campaign {
                targets: members.to_vec(),
                count: 1,
            })
        });
        campaigns.extend(self.affordable(raids).into_iter().take(most));
        campaigns
    }

    /// Meeting a goal of land, regions or capitals in this turn.
    fn goal(&self) -> Vec<Campaign> {
        let planned = &self.planned;
        let Some(aim) = self.facts.aims[planned.seat].filter(|aim| aim.victim.is_none()) else {
            return Vec::new();
        };
        let hostile = || {
            planned
                .map
                .territories()
                .filter(|&it| !planned.is_friendly(it))
        };
        let mut wanted = Campaign::all(hostile().filter(|&it| self.wanted.contains(it)));
        if let Some((capitals, needed)) = aim.capitals {
            let all = Seat::all(crate::MAX_SEATS).filter_map(|seat| capitals[seat]);
            let spared = all.count().saturating_sub(needed as usize);
            wanted.count = wanted.count.saturating_sub(spared).max(1).min(wanted.count);
        }
        let held = planned.totals.land[planned.seat.index()];
        let land = Campaign {
            targets: hostile().collect(),
            count: aim.territories.saturating_sub(held) as usize,
        };
        self.affordable([wanted, land].into_iter())
    }
}

/// The most captures in a campaign. The rest are planned when those are made.
const LONGEST: usize = 48;
/// What a unit counts for when neither a stack nor the reserve has it.
const UNFUNDED: f32 = 4.0;

/// What a trace minds, each against one unit lost on a detour.
#[derive(Clone, Copy)]
struct Style {
    /// A unit taken from the reserve.
    reserve: f32,
    /// Splitting a stack, or setting out with another.
    fork: f32,
    /// Each target beside the one taken. Taking dead ends first cuts fewer of them off.
    onward: f32,
}

const STYLES: [Style; 4] = [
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

/// Turns a campaign into steps: which stack takes what, how each splits, and where the reserve goes.
struct Tracer<'s, 'a> {
    search: &'s Search<'a>,
    nodes: Vec<Node>,
    /// The reserve that is not yet spoken for.
    reserve: f32,
}

impl Tracer<'_, '_> {
    /// The steps of a campaign for which the reserve buys `unit`. They stop where no stack can go on.
    fn steps(search: &mut Search<'_>, campaign: &Campaign, style: Style, unit: Unit) -> Vec<Step> {
        let mut tracer = Tracer::new(search, campaign, unit);
        let has_a_choice = campaign.count < campaign.targets.len();
        let (mut captures, mut owed) = (Vec::new(), campaign.count);
        while owed > 0 && captures.len() < LONGEST && tracer.can_afford(captures.len()) {
            tracer.find_ways();
            let Some((from, to)) = tracer.cheapest(style, has_a_choice) else {
                break;
            };
            owed -= usize::from(tracer.nodes[to.index()].is_target);
            tracer.capture(from, to);
            captures.push((from, to));
        }
        let steps = tracer.supply(&captures, unit);
        *search.work += search.pass * (1 + captures.len() as u64);
        steps
    }

    fn new<'s, 'a>(search: &'s Search<'a>, campaign: &Campaign, unit: Unit) -> Tracer<'s, 'a> {
        let planned = &search.planned;
        let mut nodes = vec![Node::default(); planned.territories.len()];
        for target in &campaign.targets {
            nodes[target.index()].is_target = true;
        }
        for at in planned.own() {
            let (node, troops) = (&mut nodes[at.index()], &planned.at(at).troops);
            let can_cross = |&borders: &usize| troops.able_to_cross(borders).total() > 1.0;
            node.range = match (1..=RANGE).take_while(can_cross).count() {
                _ if !planned.has_movement_points => u32::MAX,
                range if planned.totals.reserve > 0 => {
                    planned.table.movement(unit).max(range as u32)
                }
                range => range as u32,
            };
            node.base = Some(at);
            node.left = planned.strength(troops.spare(1.0));
        }
        Tracer {
            search,
            nodes,
            reserve: planned.totals.reserve as f32,
        }
    }

    /// Whether the work allows another capture, and the units might.
    fn can_afford(&self, captures: usize) -> bool {
        let work = *self.search.work + self.search.pass * captures as u64;
        work <= TURN_BUDGET && self.reserve > -4.0 - captures as f32
    }

    fn find_ways(&mut self) {
        let (search, map) = (self.search, self.search.planned.map);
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
                if node.base.is_none() && !node.is_target && !search.planned.is_friendly(from) {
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
        let (map, mut best) = (self.search.planned.map, (f32::MAX, None));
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
        let planned = &self.search.planned;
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

        let bases = planned.own().filter(|at| needs[at.index()] > 0.0);
        let mut bases: Vec<_> = bases.map(|at| (at, 0)).collect();
        let (mut reserve, cost) = (planned.totals.reserve, planned.table.cost(unit));
        let lot = cost * (reserve / cost / 16).max(1);
        let safety = |&(at, points): &(Territory, u32)| {
            let have = planned.at(at).strength + points as f32;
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
