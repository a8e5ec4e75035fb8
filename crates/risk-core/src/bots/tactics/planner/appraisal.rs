//! What each capture is worth, in soldiers, as a route takes one territory after another.

use tabletop_kit::Seat;

use super::Weights;
use super::stakes::Stakes;
use crate::bots::tactics::{Aim, Situation};
use crate::nouns::by_seat::BySeat;
use crate::{Army, MAX_SEATS, Region, RiskView, Standing, Territory};

/// More than any ordinary gain, so that a fair chance to win is always taken.
const VICTORY: f32 = 100.0;
/// What a territory gains in worth when the land is about to be counted.
const FINAL_LAND: f32 = 10.0;
/// The most of a seat's units that guard one capital is one in so many.
const CAPITAL_GUARD: u32 = 4;

#[derive(Clone, Copy, Default)]
struct Rival {
    /// Territories that it still holds.
    left: u32,
    /// The worth of destroying one soldier of its.
    harm: f32,
    /// The worth of each of its territories as a step to putting it out.
    step: f32,
    /// The worth of putting it out.
    end: f32,
}

#[derive(Clone, Copy)]
struct Claim {
    /// Territories of the region that the seat does not hold.
    missing: u32,
    /// The worth of holding all of it.
    prize: f32,
    /// Whether the seat means to win with it.
    wanted: bool,
}

/// A territory as the turn's plan finds it.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) army: Army,
    /// Whether the seat holds it, or the route in hand has taken it.
    pub(super) held: bool,
    /// The units that the seat would leave on it.
    pub(super) keep: u32,
    owner: Option<Seat>,
    region: usize,
    /// Which of [`Appraisal::capitals_needed`] it counts for, if it is a capital.
    capital: Option<usize>,
    /// What taking it is worth, whatever else is taken.
    worth: f32,
}

pub(super) struct Appraisal {
    pub(super) weights: &'static Weights,
    /// What the seat's own losses count for. A seat that is far ahead can be careless.
    pub(super) thrift: f32,
    /// Whether the seat has the land to win, and lacks only garrisons.
    pub(super) lacks_only_garrisons: bool,
    sites: Vec<Site>,
    claims: Vec<Claim>,
    rivals: BySeat<Rival>,
    card: f32,
    taken: u32,
    /// What the aim still needs: territories, and territories of the wanted regions.
    land_needed: i32,
    claims_needed: u32,
    /// The seat's own capital if it is lost, and those of others.
    capitals_needed: [i32; 2],
    wins_by_land: bool,
}

impl Appraisal {
    pub(super) fn new(situation: &Situation<'_, impl RiskView>, stakes: &Stakes) -> Self {
        let (weights, aim, board) = (stakes.weights, stakes.aim, situation.board);
        let own = board.unit_count(situation.seat) as f32;
        let seats = board.seats_in_play().filter(|&seat| seat != situation.seat);
        let others = seats
            .map(|seat| board.unit_count(seat) as f32)
            .sum::<f32>()
            .max(1.0);

        let wanted = aim.wanted_regions(situation);
        let claim = |region| claim(situation, weights, region, wanted.contains(&region));
        let claims: Vec<_> = situation.map.regions().map(claim).collect();
        let land_needed = aim.territories as i32 - board.territory_count(situation.seat) as i32;
        let claims_needed = wanted
            .iter()
            .map(|region| claims[region.index()].missing)
            .sum();
        let mut appraisal = Self {
            weights,
            thrift: (others / own).clamp(0.2, 1.0),
            lacks_only_garrisons: aim.garrison > 1 && land_needed <= 0 && claims_needed == 0,
            sites: Vec::new(),
            claims,
            rivals: rivals(situation, stakes, others),
            card: weights.card * stakes.card,
            taken: 0,
            land_needed,
            claims_needed,
            capitals_needed: [1, aim.capitals.map_or(0, |(_, others)| others as i32)],
            wins_by_land: aim.victim.is_none() && aim.garrison <= 1,
        };
        appraisal.survey(situation, &aim);
        if stakes.is_last_turn {
            appraisal.thrift = 0.01;
            for site in &mut appraisal.sites {
                (site.keep, site.worth) = (1, site.worth + FINAL_LAND);
            }
        }
        appraisal
    }

    fn survey(&mut self, situation: &Situation<'_, impl RiskView>, aim: &Aim) {
        let (map, board, weights) = (situation.map, situation.board, self.weights);
        let any_region_counts = self.claims.iter().all(|claim| !claim.wanted);
        let mut sites = vec![None; map.territory_count()];
        for (region, claim) in map.regions().zip(&self.claims) {
            let members = map.territories_in(region);
            let counts = claim.wanted || any_region_counts;
            let holder = board.owner(members[0]);
            let is_whole = holder.is_some() && members.iter().all(|&t| board.owner(t) == holder);
            let bonus = if is_whole {
                situation.view.region_bonus(region) as f32
            } else {
                0.0
            };
            for &territory in members {
                let owner = board.owner(territory);
                let rival = owner.map_or_else(Rival::default, |seat| self.rivals[seat]);
                let capital = aim
                    .capital_of(territory)
                    .map(|seat| usize::from(seat != situation.seat));
                let most_guards = match (capital, claim.missing) {
                    (Some(_), _) => board.unit_count(situation.seat) / CAPITAL_GUARD,
                    (None, 0) => (weights.guard * claim.prize) as u32,
                    _ => 0,
                };
                let threat = match capital {
                    // Without its own capital a seat cannot win, and a stack comes far in one turn.
                    Some(0) => map
                        .territories()
                        .filter(|&it| !situation.holds(it))
                        .map(|it| situation.units(it))
                        .max(),
                    _ if most_guards > 0 => situation.threat(territory),
                    _ => None,
                };
                let guard = threat.map_or(0, |threat| most_guards.min(threat + 1));
                if let Some(whose) = capital.filter(|_| situation.holds(territory)) {
                    self.capitals_needed[whose] -= 1;
                }
                sites[territory.index()] = Some(Site {
                    army: situation.view.army(territory),
                    held: owner == Some(situation.seat),
                    keep: (1 + guard).max(if counts { aim.garrison } else { 0 }),
                    owner,
                    region: region.index(),
                    capital,
                    worth: weights.territory + rival.step + weights.denial * bonus * rival.harm,
                });
            }
        }
        self.sites = sites.into_iter().flatten().collect();
    }

    #[inline]
    pub(super) fn site(&self, territory: Territory) -> &Site {
        &self.sites[territory.index()]
    }

    /// The worth of destroying one soldier there.
    pub(super) fn harm(&self, territory: Territory) -> f32 {
        self.site(territory)
            .owner
            .map_or(0.0, |seat| self.rivals[seat].harm)
    }

    /// The worth of taking a territory next.
    pub(super) fn prize(&self, territory: Territory) -> f32 {
        let (site, weights) = (self.site(territory), self.weights);
        let claim = self.claims[site.region];
        let mut prize = site.worth + claim.prize * nearness(claim.missing, weights.region_steps);
        if self.taken == 0 {
            prize += self.card;
        }
        if let Some(rival) = site.owner.map(|seat| self.rivals[seat])
            && rival.left == 1
        {
            prize += rival.end;
        }
        if self.land_needed > 0 {
            let nearness = nearness(self.land_needed as u32, weights.land_steps);
            prize += weights.land + weights.last_land * nearness;
        }
        if let Some(whose) = site
            .capital
            .filter(|&whose| self.capitals_needed[whose] > 0)
        {
            let is_last = self.capitals_needed[whose] == 1 && self.capitals_needed[1 - whose] <= 0;
            prize += if is_last { VICTORY } else { weights.capital };
        }
        if self.wins_by_land
            && self.land_needed <= 1
            && self.claims_needed == u32::from(claim.wanted)
        {
            prize += VICTORY;
        }
        prize
    }

    /// Counts a territory as taken, until it is given back.
    pub(super) fn take(&mut self, territory: Territory) {
        self.count(territory, true);
    }

    pub(super) fn give_back(&mut self, territory: Territory) {
        self.count(territory, false);
    }

    fn count(&mut self, territory: Territory, taken: bool) {
        let step = if taken { -1 } else { 1 };
        let change = |count: &mut u32, by| *count = count.wrapping_add_signed(by);
        let site = &mut self.sites[territory.index()];
        let claim = &mut self.claims[site.region];
        site.held = taken;
        self.land_needed += step;
        if let Some(whose) = site.capital {
            self.capitals_needed[whose] += step;
        }
        change(&mut self.taken, -step);
        change(&mut claim.missing, step);
        change(&mut self.claims_needed, step * i32::from(claim.wanted));
        if let Some(seat) = site.owner {
            change(&mut self.rivals[seat].left, step);
        }
    }
}

/// The share of a prize that one step earns when `missing` are left: all of it for the last, and
/// less by `decay` for each one before.
fn nearness(missing: u32, decay: f32) -> f32 {
    (1..missing.min(12)).fold(1.0, |share, _| share * decay)
}

fn claim(
    situation: &Situation<'_, impl RiskView>,
    weights: &Weights,
    region: Region,
    wanted: bool,
) -> Claim {
    let map = situation.map;
    let members = map.territories_in(region).iter().copied();
    let is_entry = |&t: &Territory| {
        map.approaches(t)
            .iter()
            .any(|&a| map.region_of(a) != Some(region))
    };
    let entries = members.clone().filter(is_entry).count() as f32;
    let missing = members.filter(|&territory| !situation.holds(territory));
    let defenders = missing
        .clone()
        .map(|territory| situation.units(territory) as f32)
        .sum::<f32>();
    let own = (situation.board.unit_count(situation.seat) + 1) as f32;
    let income = weights.region * situation.view.region_bonus(region) as f32;
    let prize =
        income / (1.0 + weights.entries * entries) * own / (own + weights.resistance * defenders);
    Claim {
        missing: missing.count() as u32,
        prize: prize + if wanted { weights.wanted_region } else { 0.0 },
        wanted,
    }
}

/// `others` is the number of units of all the other seats in play.
fn rivals(situation: &Situation<'_, impl RiskView>, stakes: &Stakes, others: f32) -> BySeat<Rival> {
    let (weights, board) = (stakes.weights, situation.board);
    let stack = situation
        .own()
        .map(|territory| situation.units(territory))
        .max()
        .unwrap_or(0);
    let mut rivals = BySeat::<Rival>::default();
    for seat in Seat::all(MAX_SEATS).filter(|&seat| board.territory_count(seat) > 0) {
        let (left, units) = (board.territory_count(seat), board.unit_count(seat) as f32);
        // What one of several rivals loses, the others gain as much as this seat does.
        let share = if board.is_in_play(seat) {
            units / others
        } else {
            0.0
        };
        let end = match board.standing(seat) {
            Some(Standing::Neutral) => 0.0,
            _ => weights.elimination + weights.hand * stakes.hands[seat],
        };
        let within_reach =
            (stack + situation.reserve()) as f32 > weights.reach * (units + left as f32);
        let step = if within_reach {
            weights.pursuit * end / left as f32
        } else {
            0.0
        };
        let mut rival = Rival {
            left,
            harm: weights.harm + weights.harm_to_leader * share,
            step,
            end,
        };
        if stakes.aim.victim == Some(seat) {
            rival.harm += weights.harm_to_victim;
            rival.step += weights.victim + weights.last_victim / left as f32;
            rival.end += VICTORY;
        }
        rivals[seat] = rival;
    }
    rivals
}
