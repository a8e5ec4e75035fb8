//! The search for the best route of attack from one stack.

use super::appraisal::Appraisal;
use super::battles::Battles;
use super::{Stakes, goals};
use crate::tactics::{Forces, LEAVING_ORDER, Theatre};
use crate::{Army, Map, Territory, Unit, UnitTable};

/// The routes kept after each capture, and the most captures on a route.
const WIDTH: usize = 4;
const DEPTH: usize = 16;
/// The borders for which movement points are followed. Who can cross so many can cross any number.
const RANGE: usize = 4;
/// A battle that is won less often is no part of a plan.
const HOPELESS: f32 = 0.2;

/// Units that set out together.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) at: Territory,
    /// Those that can cross one border, two, and so on.
    able: [Army; RANGE],
}

impl Column {
    /// The units of a territory and those `bought` for it, but for `keep` that stay.
    pub(super) fn new<F: Forces>(
        theatre: &Theatre<'_, F>,
        at: Territory,
        bought: Army,
        keep: u32,
    ) -> Self {
        let forces = theatre.forces;
        let most = (theatre.units(at) + bought.total()).saturating_sub(keep);
        let able = std::array::from_fn(|crossed| {
            let reaches = |unit| !F::MARCHES || forces.table().movement(unit) as usize > crossed;
            let bought = Army::from_fn(|unit| if reaches(unit) { bought.count(unit) } else { 0 });
            (forces.able(at, crossed as u32 + 1) + bought).take(most, LEAVING_ORDER)
        });
        Self { at, able }
    }

    /// Armies that never tire.
    pub(super) fn of(at: Territory, armies: u32) -> Self {
        Self {
            at,
            able: [Army::soldiers(armies); RANGE],
        }
    }

    pub(super) fn army(&self) -> Army {
        self.able[0]
    }

    /// The units that can cross a border and still attack after it.
    pub(super) fn marchers(&self) -> Army {
        self.able[1]
    }

    /// `other` with this column's marchers added.
    pub(super) fn joining(&self, other: &Self) -> Self {
        let able = std::array::from_fn(|crossed| other.able[crossed] + self.after(crossed + 1));
        Self { at: other.at, able }
    }

    fn after(&self, crossed: usize) -> Army {
        self.able[crossed.min(RANGE - 1)]
    }
}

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

pub(super) struct Search<'a> {
    pub(super) map: &'a Map,
    pub(super) table: &'a UnitTable,
    pub(super) battles: &'a mut Battles,
    pub(super) appraisal: Appraisal,
    pub(super) pull: Vec<f32>,
    legs: Vec<Leg>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        theatre: &Theatre<'a, impl Forces>,
        stakes: &Stakes,
        battles: &'a mut Battles,
    ) -> Self {
        let (table, appraisal) = (theatre.forces.table(), Appraisal::new(theatre, stakes));
        battles.adopt(table);
        let pull = goals::pull(theatre, &appraisal);
        Self {
            map: theatre.map,
            table,
            battles,
            appraisal,
            pull,
            legs: Vec::new(),
        }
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
        let (leg, weights) = (self.legs[place], self.appraisal.weights);
        let army = Army::from_fn(|unit| (leg.force[unit.index()] + 0.5) as u32);
        for &to in self.map.neighbours(leg.at) {
            let site = *self.appraisal.site(to);
            if site.held {
                continue;
            }
            let outlook = self.battles.outlook(army, site.army);
            if outlook.win < HOPELESS {
                continue;
            }
            let cost = |unit: Unit| outlook.lost[unit.index()] * self.table.cost(unit) as f32;
            let loss = outlook.win * Unit::ALL.map(cost).iter().sum::<f32>()
                + (1.0 - outlook.win) * weights.defeat * self.table.army_cost(army) as f32;
            let worth = outlook.win * self.appraisal.prize(to)
                + outlook.destroyed * self.appraisal.harm(to)
                - loss * self.appraisal.thrift;
            let (gain, chance) = (leg.gain + leg.chance * worth, leg.chance * outlook.win);
            let survivors: [f32; 3] =
                std::array::from_fn(|kind| leg.force[kind] - outlook.lost[kind]);

            let mut add = |at: Territory, crossed, force| {
                let drawn = self.pull[at.index()] - self.pull[column.at.index()];
                let score = gain + chance * weights.position * drawn;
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
            // The stack moves in, and those without a point for the next border drop out.
            let able = column.after(leg.crossed + 1);
            let onward = less(survivors, site.keep);
            let onward = Unit::ALL.map(|unit| onward[unit.index()].min(able.count(unit) as f32));
            add(to, leg.crossed + 1, onward);
            // Or only the squad does, which is worth a thought if there is more to take from here.
            let is_other_target =
                |&other: &Territory| other != to && !self.appraisal.site(other).held;
            if self.map.neighbours(leg.at).iter().any(is_other_target) {
                add(
                    leg.at,
                    leg.crossed,
                    less(survivors, if site.army.is_empty() { 1 } else { 3 }),
                );
            }
        }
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
