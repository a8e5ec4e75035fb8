//! How far a seat is from a mission or the capitals.

use tabletop_kit::Seat;

use super::analysis::{Analysis, Distance};
use super::curves::{DEFENDER_COST, least, most};
use crate::MAX_SEATS;
use crate::bots::aim::Aim;
use crate::bots::planned_board::PlannedBoard;
use crate::sort::CompactSort;

/// What a territory costs when any will do.
const CHEAP_LAND: f32 = 2.2;
/// The share of a seat's spare strength that can be spent on such land.
const USABLE: f32 = 0.6;
/// What it costs to reach a region or a capital that a seat does not border.
const APPROACH: f32 = 4.0;

impl Analysis<'_> {
    /// Whether the plan has won the game.
    pub(super) fn has_won(&mut self, planned: &PlannedBoard<'_>) -> bool {
        let (own, aim) = (planned.seat.index(), self.facts.aims[planned.seat].as_ref());
        let is_unopposed = self
            .order
            .iter()
            .all(|it| planned.same_team(own, it.index()));
        is_unopposed || aim.is_some_and(|it| self.distance(planned, own, it).missing < 0.1)
    }

    pub(super) fn distance(
        &mut self,
        planned: &PlannedBoard<'_>,
        seat: usize,
        aim: &Aim,
    ) -> Distance {
        if let Some(victim) = aim.victim.map(Seat::index) {
            return Distance {
                missing: self.survey.by_seat[victim].land,
                price: self.eliminations.victims[victim].price,
                shortfall: self.eliminations.shortfall(&self.survey, seat, victim),
            };
        }
        if aim.capitals.is_some() {
            return self.capitals_distance(planned, seat, aim);
        }
        let regions = self.regions_distance(planned, seat, aim);
        let summary = &self.survey.by_seat[seat];
        let lacking = most(aim.territories as f32 - summary.land - regions.missing, 0.0);
        let mut thin = 0.0;
        if aim.garrison > 1 && aim.regions == 0 {
            // Only as many territories need a garrison as the aim asks for.
            let each = (aim.garrison - 1) as f32;
            let all: f32 = self.survey.by_region.iter().map(|it| it.thin[seat]).sum();
            thin = most(all + each * (aim.territories as f32 - summary.land), 0.0);
        }
        let price = CHEAP_LAND * lacking + thin;
        regions.plus(Distance {
            missing: lacking + 0.5 * thin,
            price,
            shortfall: price - least(USABLE * summary.mobile, price),
        })
    }

    /// The distance to the regions that fulfil the aim most cheaply.
    fn regions_distance(&mut self, planned: &PlannedBoard<'_>, seat: usize, aim: &Aim) -> Distance {
        let (by_region, mut total) = (&self.survey.by_region, Distance::default());
        if aim.regions == 0 {
            return total;
        }
        self.distances.clear();
        self.distances.extend(by_region.iter().map(|area| {
            let missing = area.missing(seat);
            let thin = match aim.garrison {
                0 | 1 => 0.0,
                units => area.thin[seat] + missing * (units - 1) as f32,
            };
            let is_remote = missing > 0.0 && area.pressure[seat] == 0.0;
            let price = area.price(seat) + thin + if is_remote { APPROACH } else { 0.0 };
            Some(Distance {
                missing: missing + 0.5 * thin,
                price,
                shortfall: most(price - area.means(seat), 0.0),
            })
        }));
        let named = aim.named.as_ref().map_or(&[][..], |it| it.as_slice());
        for place in 0..aim.regions as usize {
            let size = |region| planned.map.territories_in(region).len();
            let needs_largest = place == 0 && aim.largest;
            let mut best = (f32::MAX, named.get(place).map_or(0, |it| it.index()));
            for (region, distance) in planned.map.regions().zip(&self.distances) {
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

    /// The distance to the team's own capitals and the cheapest of the others.
    fn capitals_distance(&self, planned: &PlannedBoard<'_>, seat: usize, aim: &Aim) -> Distance {
        let (capitals, needed) = aim.capitals.unwrap_or_default();
        let mut all = [(f32::MAX, Distance::default()); MAX_SEATS];
        for founder in Seat::all(MAX_SEATS) {
            let Some(capital) = capitals[founder] else {
                continue;
            };
            let (site, mut distance) = (planned.at(capital), Distance::default());
            if !planned.same_team(site.owner, seat) {
                let beside = self.survey.surroundings[capital.index()].pressure[seat];
                let afar = 0.5 * self.survey.by_seat[seat].stack - APPROACH;
                let price = DEFENDER_COST * site.strength + 1.0;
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
            let is_own = planned.same_team(founder.index(), seat);
            let rank = if is_own { -1.0 } else { distance.price };
            all[founder.index()] = (rank, distance);
        }
        all.compact_sort_by(|one, other| one.0.total_cmp(&other.0));
        let chosen = all.iter().take(needed as usize);
        let mut total = chosen.fold(Distance::default(), |sum, it| sum.plus(it.1));
        let unpaid = total.price - self.survey.by_seat[seat].mobile;
        total.shortfall = most(total.shortfall, unpaid);
        total
    }
}
