//! How far a seat is from a mission or the capitals.

use tabletop_kit::Seat;

use super::Judge;
use super::curves::{TOLL, chance, least, most, share};
use crate::MAX_SEATS;
use crate::bots::tactics::Aim;
use crate::bots::tactics::planner::sketch::Sketch;

/// What a territory costs when any will do.
const CHEAP_LAND: f32 = 2.2;
/// The share of a seat's spare strength that can be spent on such land.
const USABLE: f32 = 0.6;
/// What it costs to reach a region or a capital that a seat does not border.
const APPROACH: f32 = 4.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Distance {
    /// Territories to take, and units to add to garrisons.
    pub(super) missing: f32,
    /// What those cost.
    price: f32,
    /// How much of that the units nearby cannot pay.
    shortfall: f32,
}

impl Distance {
    fn plus(self, other: Self) -> Self {
        Self {
            missing: self.missing + other.missing,
            price: self.price + other.price,
            shortfall: self.shortfall + other.shortfall,
        }
    }

    /// Four measures that rise to 1 at the goal: the chance of reaching it with `new` units, and
    /// its nearness by territories, by price and by shortfall.
    pub(super) fn nearness(self, new: f32, mobile: f32) -> [f32; 4] {
        [
            chance(new - self.shortfall, self.price),
            share(4.0, self.missing),
            share(new + mobile, self.price),
            share(new, most(self.shortfall, 0.0)),
        ]
    }
}

impl Judge<'_> {
    pub(super) fn distance(&mut self, sketch: &Sketch<'_>, seat: usize, aim: &Aim) -> Distance {
        if let Some(victim) = aim.victim.map(Seat::index) {
            return Distance {
                missing: self.survey.realms[victim].land,
                price: self.hunts.quarries[victim].price,
                shortfall: self.hunts.shortfall(&self.survey, seat, victim),
            };
        }
        if aim.capitals.is_some() {
            return self.capitals_distance(sketch, seat, aim);
        }
        let regions = self.regions_distance(sketch, seat, aim);
        let realm = &self.survey.realms[seat];
        let lacking = most(aim.territories as f32 - realm.land - regions.missing, 0.0);
        let mut thin = 0.0;
        if aim.garrison > 1 && aim.regions == 0 {
            // Only as many territories need a garrison as the aim asks for.
            let each = (aim.garrison - 1) as f32;
            let all: f32 = self.survey.theatres.iter().map(|it| it.thin[seat]).sum();
            thin = most(all + each * (aim.territories as f32 - realm.land), 0.0);
        }
        let price = CHEAP_LAND * lacking + thin;
        regions.plus(Distance {
            missing: lacking + 0.5 * thin,
            price,
            shortfall: price - least(USABLE * realm.mobile, price),
        })
    }

    /// The distance to the regions that fulfil the aim most cheaply.
    fn regions_distance(&mut self, sketch: &Sketch<'_>, seat: usize, aim: &Aim) -> Distance {
        let (theatres, mut total) = (&self.survey.theatres, Distance::default());
        if aim.regions == 0 {
            return total;
        }
        self.distances.clear();
        self.distances.extend(theatres.iter().map(|theatre| {
            let missing = theatre.missing(seat);
            let thin = match aim.garrison {
                0 | 1 => 0.0,
                units => theatre.thin[seat] + missing * (units - 1) as f32,
            };
            let is_remote = missing > 0.0 && theatre.pressure[seat] == 0.0;
            let price = theatre.price(seat) + thin + if is_remote { APPROACH } else { 0.0 };
            Some(Distance {
                missing: missing + 0.5 * thin,
                price,
                shortfall: most(price - theatre.means(seat), 0.0),
            })
        }));
        let named = aim.named.as_ref().map_or(&[][..], |it| it.as_slice());
        for place in 0..aim.regions as usize {
            let size = |region| sketch.map.territories_in(region).len();
            let needs_largest = place == 0 && aim.largest;
            let mut best = (f32::MAX, named.get(place).map_or(0, |it| it.index()));
            for (region, distance) in sketch.map.regions().zip(&self.distances) {
                if let Some(distance) = distance.filter(|_| place >= named.len())
                    && distance.price + distance.shortfall < best.0
                    && (!needs_largest || size(region) == self.largest_region)
                {
                    best = (distance.price + distance.shortfall, region.index());
                }
            }
            let taken = self.distances.get_mut(best.1).and_then(Option::take);
            total = total.plus(taken.unwrap_or_default());
        }
        total
    }

    /// The distance to the seat's own capital and the cheapest of the others.
    fn capitals_distance(&self, sketch: &Sketch<'_>, seat: usize, aim: &Aim) -> Distance {
        let (capitals, needed) = aim.capitals.unwrap_or_default();
        let mut all = [(f32::MAX, Distance::default()); MAX_SEATS];
        for founder in Seat::all(MAX_SEATS) {
            let Some(capital) = capitals[founder] else {
                continue;
            };
            let (site, mut distance) = (sketch.site(capital), Distance::default());
            if site.owner != seat {
                let beside = self.survey.posts[capital.index()].pressure[seat];
                let afar = 0.5 * self.survey.realms[seat].stack - APPROACH;
                let price = TOLL * site.strength + 1.0;
                let means = if beside > 0.0 {
                    most(beside, afar)
                } else {
                    afar
                };
                distance = Distance {
                    missing: 1.0,
                    price,
                    shortfall: most(price - means, 0.0),
                };
            }
            let is_own = founder.index() == seat;
            let rank = if is_own { -1.0 } else { distance.price };
            all[founder.index()] = (rank, distance);
        }
        all.sort_by(|one, other| one.0.total_cmp(&other.0));
        let chosen = all.iter().take(needed as usize + 1);
        let mut total = chosen.fold(Distance::default(), |sum, it| sum.plus(it.1));
        let unpaid = total.price - self.survey.realms[seat].mobile;
        total.shortfall = most(total.shortfall, unpaid);
        total
    }
}
