//! Plans for a prize that takes many captures and several stacks: a seat, a region or the goal.
//!
//! A beam search misses these, since their first captures gain nothing.

use tabletop_kit::Seat;

use super::tracing::{STYLES, Trace};
use super::{Plan, Search, Step};
use crate::bots::tactics::planner::judge::TOLL;
use crate::{Region, Territory, Unit};

/// A campaign is traced only if its targets cost at most so many times what the seat can spare.
const OVERREACH: f32 = 1.25;

/// Territories of which so many are to be taken.
pub(super) struct Campaign {
    pub(super) targets: Vec<Territory>,
    pub(super) count: usize,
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
        if self.scope.styles == 0 {
            return best;
        }
        let stakes = self.stakes;
        let kinds = match self.sketch.tally.reserve {
            0 => &[Unit::Soldier][..],
            _ => &stakes.kinds,
        };
        let decisive = self.goal().into_iter().chain(self.eliminations());
        let decisive = decisive.map(|campaign| (campaign, self.scope.styles));
        let regional = self.regions().into_iter();
        let regional = regional.map(|campaign| (campaign, self.scope.styles.div_ceil(3)));
        for (campaign, styles) in decisive.chain(regional).collect::<Vec<_>>() {
            for &style in &STYLES[..styles] {
                for &unit in kinds {
                    let mut steps = Trace::steps(self, &campaign, style, unit);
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
        let (start, mut done) = (self.sketch.mark(), 0);
        while done < steps.len() && steps[done..].iter().all(|&step| self.take(step)) {
            done = steps.len();
            if self.sketch.tally.reserve > 0
                && let Some(next) = self.eliminations().first()
            {
                steps.extend(Trace::steps(self, next, STYLES[0], Unit::Soldier));
            }
        }
        self.sketch.rewind(start);
    }

    /// What a capture costs, with the units left behind.
    pub(super) fn price(&self, territory: Territory) -> f32 {
        TOLL * self.sketch.site(territory).strength + self.keep() - 0.1
    }

    /// The cheapest that a campaign can be.
    fn least_price(&self, campaign: &Campaign) -> f32 {
        let mut prices: Vec<_> = campaign.targets.iter().map(|&it| self.price(it)).collect();
        prices.sort_by(f32::total_cmp);
        prices.iter().take(campaign.count).sum()
    }

    /// Those campaigns that the seat might afford, from the cheapest.
    fn affordable(&self, campaigns: impl Iterator<Item = Campaign>) -> Vec<Campaign> {
        let sketch = &self.sketch;
        let fronts = sketch.own().filter(|&at| sketch.is_front(at));
        let spare = fronts.map(|at| sketch.strength(sketch.site(at).troops.spare(1.0)));
        let means = spare.sum::<f32>() + sketch.tally.reserve as f32;
        let mut priced: Vec<_> = campaigns.map(|it| (self.least_price(&it), it)).collect();
        priced.retain(|(price, it)| it.count > 0 && *price <= OVERREACH * means + 1.0);
        priced.sort_by(|one, other| one.0.total_cmp(&other.0));
        priced.into_iter().map(|(_, campaign)| campaign).collect()
    }

    fn land_of(&self, seat: Seat) -> Campaign {
        let all = self.sketch.map.territories();
        Campaign::all(all.filter(|&it| self.sketch.site(it).owner == seat.index()))
    }

    fn rest_of(&self, region: Region) -> impl Iterator<Item = Territory> {
        let members = self.sketch.map.territories_in(region).iter().copied();
        members.filter(|&it| !self.sketch.holds(it))
    }

    fn eliminations(&self) -> Vec<Campaign> {
        let seats = Seat::all(self.sketch.board.seat_count());
        let rivals = seats.filter(|&seat| seat != self.sketch.seat);
        self.affordable(rivals.map(|seat| self.land_of(seat)))
    }

    /// Completing the cheapest regions, and breaking the cheapest of the rivals'.
    fn regions(&self) -> Vec<Campaign> {
        let (sketch, most) = (&self.sketch, self.scope.stacks / 2);
        let rests = sketch
            .map
            .regions()
            .map(|it| Campaign::all(self.rest_of(it)));
        let mut campaigns = self.affordable(rests.filter(|it| it.count > 1));
        campaigns.truncate(most);
        let raids = sketch.map.regions().filter_map(|region| {
            let members = sketch.map.territories_in(region);
            let holder = sketch.site(members[0]).owner;
            let is_whole = members.iter().all(|&it| sketch.site(it).owner == holder);
            (is_whole && !sketch.holds(members[0])).then(|| Campaign {
                targets: members.to_vec(),
                count: 1,
            })
        });
        campaigns.extend(self.affordable(raids).into_iter().take(most));
        campaigns
    }

    /// Meeting a goal of land, regions or capitals in this turn.
    fn goal(&self) -> Vec<Campaign> {
        let sketch = &self.sketch;
        let Some(aim) = self.stakes.aims[sketch.seat].filter(|aim| aim.victim.is_none()) else {
            return Vec::new();
        };
        let hostile = || sketch.map.territories().filter(|&it| !sketch.holds(it));
        let mut wanted = Campaign::all(hostile().filter(|&it| self.wanted.contains(it)));
        if let Some((capitals, needed)) = aim.capitals {
            let all = Seat::all(crate::MAX_SEATS).filter_map(|seat| capitals[seat]);
            let spared = all.count().saturating_sub(needed as usize + 1);
            wanted.count = wanted.count.saturating_sub(spared).max(1).min(wanted.count);
        }
        let held = sketch.tally.land[sketch.seat.index()];
        let land = Campaign {
            targets: hostile().collect(),
            count: aim.territories.saturating_sub(held) as usize,
        };
        self.affordable([wanted, land].into_iter())
    }
}
