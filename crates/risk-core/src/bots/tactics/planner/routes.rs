//! The search for the best route of attack from one stack.

use std::array;

use super::appraisal::Appraisal;
use super::battles::{Battles, Outlook};
use super::column::Column;
use super::{Stakes, Weights, goals};
use crate::bots::tactics::Situation;
use crate::{Army, Map, RiskView, Territory, Unit};

/// The routes kept after each capture, and the most captures on a route.
const WIDTH: usize = 4;
const DEPTH: usize = 16;
/// The most stacks that a decision weighs, and the most borders that it follows from one territory.
/// Real maps have at most 11.
pub(super) const BREADTH: usize = 16;
/// A battle that is won less often is no part of a plan.
const HOPELESS: f32 = 0.2;

/// What the best route is worth, and how it opens.
#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    pub(super) score: f32,
    pub(super) opening: Option<Territory>,
}

/// A route up to one of its captures.
#[derive(Clone, Copy)]
struct Leg {
    /// Its place in the search's legs, or `None` at the start.
    previous: Option<usize>,
    taken: Territory,
    /// Where the stack then stands: it may take a territory with a few units and stay.
    at: Territory,
    crossed: usize,
    /// The mean number of each kind that is still with the stack.
    force: [f32; 3],
    /// The chance of getting so far.
    chance: f32,
    gain: f32,
    route: Route,
}

/// All that is worked out once for a decision, and shared by the routes that it weighs.
pub(super) struct Search<'a, V> {
    pub(super) situation: &'a Situation<'a, V>,
    pub(super) weights: &'static Weights,
    pub(super) battles: &'a mut Battles,
    pub(super) appraisal: Appraisal,
    pub(super) pull: Vec<f32>,
    legs: Vec<Leg>,
    /// Counts one for each capture that is weighed, and other work in proportion.
    work: &'a mut u64,
}

/// The work of pricing every territory of a map.
pub(super) fn survey_work(map: &Map) -> u64 {
    let work = map.territories().map(|it| 2 + map.neighbours(it).len() / 4);
    work.sum::<usize>() as u64
}

impl<'a, V: RiskView> Search<'a, V> {
    pub(super) fn new(
        situation: &'a Situation<'a, V>,
        stakes: &Stakes,
        battles: &'a mut Battles,
        work: &'a mut u64,
    ) -> Self {
        *work += survey_work(situation.map);
        battles.adopt(situation.view.unit_table());
        let appraisal = Appraisal::new(situation, stakes);
        let pull = goals::pull(situation, &appraisal);
        Self {
            situation,
            weights: stakes.weights,
            battles,
            appraisal,
            pull,
            legs: Vec::new(),
            work,
        }
    }

    /// The units that a territory can send out, with those `bought` for it.
    pub(super) fn column(&self, at: Territory, bought: Army) -> Column {
        Column::new(self.situation, at, bought, self.appraisal.site(at).keep)
    }

    /// A beam search: the best few routes of each length are carried one capture further.
    pub(super) fn best_route(&mut self, column: &Column) -> Route {
        self.legs.clear();
        self.legs.push(Leg {
            previous: None,
            taken: column.at,
            at: column.at,
            crossed: 0,
            force: Unit::ALL.map(|unit| column.army().count(unit) as f32),
            chance: 1.0,
            gain: 0.0,
            route: Route::default(),
        });
        let (mut best, mut start) = (Route::default(), 0);
        for _ in 0..DEPTH {
            let end = self.legs.len();
            for leg in start..end {
                self.retrace(leg, Appraisal::take);
                self.extend(column, leg);
                self.retrace(leg, Appraisal::give_back);
            }
            self.legs[end..].sort_by(|one, other| other.route.score.total_cmp(&one.route.score));
            self.legs.truncate(end + WIDTH);
            match self.legs.get(end) {
                Some(leg) if leg.route.score > best.score => best = leg.route,
                Some(_) => {}
                None => break,
            }
            start = end;
        }
        best
    }

    fn retrace(&mut self, mut leg: usize, visit: fn(&mut Appraisal, Territory)) {
        while let Some(previous) = self.legs[leg].previous {
            visit(&mut self.appraisal, self.legs[leg].taken);
            leg = previous;
        }
    }

    /// Adds every capture that could follow a leg.
    fn extend(&mut self, column: &Column, place: usize) {
        let leg = self.legs[place];
        let army = Army::from_fn(|unit| (leg.force[unit.index()] + 0.5) as u32);
        let neighbours = self.situation.map.neighbours(leg.at);
        let is_open = |&&to: &&Territory| !self.appraisal.site(to).held;
        let open = neighbours.iter().filter(is_open);
        let has_a_choice = open.clone().nth(1).is_some();
        *self.work += neighbours.len() as u64 / 16;
        for &to in open.take(BREADTH) {
            let site = *self.appraisal.site(to);
            *self.work += 1;
            let outlook = self.battles.outlook(army, site.army);
            if outlook.win < HOPELESS {
                continue;
            }
            let gain = leg.gain + leg.chance * self.worth(army, to, outlook);
            let chance = leg.chance * outlook.win;
            let mut add = |at: Territory, crossed, force| {
                let drawn = self.pull[at.index()] - self.pull[column.at.index()];
                let score = gain + chance * self.weights.position * drawn;
                let route = Route {
                    score,
                    opening: leg.route.opening.or(Some(to)),
                };
                let (previous, taken) = (Some(place), to);
                self.legs.push(Leg {
                    previous,
                    taken,
                    at,
                    crossed,
                    force,
                    chance,
                    gain,
                    route,
                });
            };
            let survivors = array::from_fn(|kind| leg.force[kind] - outlook.lost[kind]);

            // The stack moves in, and those without a point for the next border drop out.
            let (onward, able) = (less(survivors, site.keep), column.after(leg.crossed + 1));
            let onward = Unit::ALL.map(|unit| onward[unit.index()].min(able.count(unit) as f32));
            add(to, leg.crossed + 1, onward);
            // Or only the squad does, and the stack goes on from where it is.
            if has_a_choice {
                let squad = if site.army.is_empty() { 1 } else { 3 };
                add(leg.at, leg.crossed, less(survivors, squad));
            }
        }
    }

    /// What attacking a territory gains on average, less what it costs.
    fn worth(&self, army: Army, to: Territory, outlook: Outlook) -> f32 {
        let (table, appraisal) = (self.situation.view.unit_table(), &self.appraisal);
        let cost = |unit: Unit| outlook.lost[unit.index()] * table.cost(unit) as f32;
        let in_victory: f32 = Unit::ALL.into_iter().map(cost).sum();
        let in_defeat = self.weights.defeat * table.army_cost(army) as f32;
        let loss = outlook.win * in_victory + (1.0 - outlook.win) * in_defeat;
        outlook.win * appraisal.prize(to) + outlook.destroyed * appraisal.harm(to)
            - loss * appraisal.thrift
    }
}

/// A force without `count` of its units, soldiers first.
fn less(force: [f32; 3], count: u32) -> [f32; 3] {
    let mut owed = count as f32;
    force.map(|units| {
        let paid = owed.min(units.max(0.0));
        owed -= paid;
        units - paid
    })
}
