//! What is known of the game and worked out from a planned board, and what follows for the next round.

use super::curves::{DEFENDER_COST, chance, most, share};
use super::survey::{Eliminations, PerSeat, SeatSummary, Survey};
use super::weights::{Features, Weights};
use crate::bots::aim::Aim;
use crate::bots::planned_board::{Hands, PlannedBoard};
use crate::by_seat::BySeat;
use crate::classic::TERRITORIES_PER_ARMY;
use crate::{MAX_SEATS, Region, Seat, Unit};

/// The most missions that are weighed for a seat whose own is secret.
pub(crate) const MOST_GUESSES: usize = 16;

/// What a rule set tells the planner of its goals, its income and its cards.
#[derive(Clone, Debug)]
pub(crate) struct GameFacts {
    pub(crate) weights: &'static Weights,
    /// What wins for each seat, where the viewer knows it and it is more than outlasting the others.
    pub(crate) aims: BySeat<Option<Aim>>,
    /// What may win for each of the other seats.
    pub(crate) guesses: BySeat<Vec<Aim>>,
    /// The kinds of unit that the reserve can buy.
    pub(crate) kinds: Vec<Unit>,
    /// The fewest points that a seat receives for its territories.
    pub(crate) least_income: u32,
    /// The captures of each seat's latest turn, where those add to its income.
    pub(crate) captures: Option<BySeat<u32>>,
    pub(crate) cards: Hands,
    /// The rounds after this one, in a game that has a last.
    pub(crate) rounds_left: Option<u32>,
}

/// How far a seat is from a goal.
#[derive(Clone, Copy, Default)]
pub(super) struct Distance {
    /// Territories to take, and units to add to garrisons.
    pub(super) missing: f32,
    /// What those cost.
    pub(super) price: f32,
    /// How much of that the units nearby cannot pay.
    pub(super) shortfall: f32,
}

impl Distance {
    pub(super) fn plus(self, other: Self) -> Self {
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

/// The chance of a set among so many cards of the default deck.
const SET_CHANCE: [f32; 6] = [0.0, 0.0, 0.0, 0.42, 0.82, 1.0];

/// What the seats can expect in their next turns, and the means that features are measured against.
#[derive(Default)]
pub(super) struct NextRound {
    pub(super) cards: PerSeat,
    pub(super) income: PerSeat,
    /// The armies from a set.
    pub(super) set: PerSeat,
    /// Income and set together.
    pub(super) new: PerSeat,
    pub(super) might: PerSeat,
    pub(super) card_worth: f32,
    pub(super) mean_might: f32,
    pub(super) mean_income: f32,
    pub(super) mean_land: f32,
}

/// All that the judge works out about one board. It is kept from plan to plan for its memory.
pub(super) struct Analysis<'a> {
    pub(super) facts: &'a GameFacts,
    pub(super) survey: Survey,
    pub(super) eliminations: Eliminations,
    /// The seats in play before the plan, from the next to move.
    seats: Vec<Seat>,
    /// Those of them that the plan leaves in play, and their features.
    pub(super) order: Vec<Seat>,
    pub(super) features: [Features; MAX_SEATS],
    /// The units that a territory needs to count for a mission.
    garrison: f32,
    pub(super) largest_region: usize,
    /// Room to work out the distance to each region.
    pub(super) distances: Vec<Option<Distance>>,
}

impl<'a> Analysis<'a> {
    pub(super) fn new(
        planned: &PlannedBoard<'_>,
        facts: &'a GameFacts,
        bonus: impl Fn(Region) -> i32,
    ) -> Self {
        let (map, board) = (planned.map, planned.board);
        let next = match board.turn() {
            0 => board.first().index(),
            _ => planned.seat.index() + 1,
        };
        let seats: Vec<_> = board.round_from(next).collect();
        let guesses = seats.iter().flat_map(|&seat| &facts.guesses[seat]);
        let mut garrisons = facts.aims[planned.seat].iter().chain(guesses);
        let garrison = garrisons.find(|aim| aim.garrison > 1);
        let sizes = map.regions().map(|it| map.territories_in(it).len());
        Self {
            facts,
            survey: Survey::new(planned, bonus),
            eliminations: Eliminations::default(),
            seats,
            order: Vec::new(),
            features: Default::default(),
            garrison: garrison.map_or(0.0, |aim| aim.garrison as f32),
            largest_region: sizes.max().unwrap_or(0),
            distances: Vec::new(),
        }
    }

    /// Surveys the board as it is planned now.
    pub(super) fn update(&mut self, planned: &PlannedBoard<'_>) {
        let has_land = |seat: &&Seat| planned.totals.land[seat.index()] > 0;
        self.order.clear();
        self.order.extend(self.seats.iter().filter(has_land));
        self.survey.update(planned, self.garrison);
        self.eliminations.update(planned, &self.survey);

        // What is still to be placed will be somewhere on a front.
        let (own, reserve) = (planned.seat.index(), planned.totals.reserve as f32);
        self.survey.by_seat[own].strength += reserve;
        self.survey.by_seat[own].mobile += reserve;
        self.eliminations.victims[own].price += DEFENDER_COST * reserve;
        for unpaid in &mut self.eliminations.victims[own].unpaid {
            *unpaid += DEFENDER_COST * reserve;
        }
    }

    pub(super) fn next_round(&self, planned: &PlannedBoard<'_>) -> NextRound {
        let (hands, seats) = (&planned.totals.cards, self.order.len() as f32);
        let mut next = NextRound {
            card_worth: hands.sets[0] as f32 / 3.0,
            ..NextRound::default()
        };
        for &seat in &self.order {
            let (side, is_viewer) = (seat.index(), seat == planned.seat);
            let summary = &self.survey.by_seat[side];
            let draws = is_viewer && hands.has_captured && hands.sets[0] > 0;
            let cards = hands.sizes[seat] + u32::from(draws);
            let odds = |cards: u32| SET_CHANCE[cards.min(5) as usize];
            let set_chance = match hands.has_set.filter(|_| is_viewer) {
                Some(true) => 1.0,
                Some(false) => share(odds(cards) - odds(hands.sizes[seat]), 1.0 - odds(cards)),
                None => odds(cards),
            };
            let for_land = (summary.land as u32 / TERRITORIES_PER_ARMY) as f32;
            let least_income = self.facts.least_income as f32;
            let income = match self.facts.captures {
                None => most(most(for_land, least_income) + summary.bonus, least_income),
                Some(all) => {
                    let captures = if is_viewer {
                        planned.totals.captures
                    } else {
                        all[seat]
                    };
                    most(
                        for_land + summary.bonus + 0.5 * captures as f32,
                        least_income,
                    )
                }
            };
            next.cards[side] = cards as f32;
            next.income[side] = income;
            next.set[side] = set_chance * hands.sets[0] as f32;
            next.new[side] = income + next.set[side];
            next.might[side] = summary.strength + 2.0 * income + cards as f32 * next.card_worth;
            next.mean_might += next.might[side] / seats;
            next.mean_income += income / seats;
            next.mean_land += summary.land / seats;
        }
        next
    }

    /// How much land changes hands if every seat spends all that it can spare on the cheapest.
    pub(super) fn sweeps(&mut self, planned: &PlannedBoard<'_>, next: &NextRound) {
        let by_seat = &self.survey.by_seat;
        // A seat's largest stack is not cheap land, so its territory is priced like the rest.
        let price = |it: &SeatSummary| DEFENDER_COST * (it.strength - it.stack) + 0.9 * it.land;
        let sides = self.order.iter().map(|it| it.index());
        // What the seats that have moved have spent on each side's land.
        let mut spent = PerSeat::default();
        for (features, side) in self.features.iter_mut().zip(sides.clone()) {
            let means = by_seat[side].mobile + next.new[side];
            let rivals = sides.clone().filter(|&it| !planned.same_team(side, it));
            let sweep = share(means, rivals.clone().map(|it| price(&by_seat[it])).sum());
            (features.sweep, features.swept) =
                (3.0 * sweep, 3.0 * share(spent[side], price(&by_seat[side])));
            let each = means / rivals.clone().count() as f32;
            rivals.for_each(|rival| spent[rival] += each);
        }
    }

    /// Goes through the next round, in which each seat tries to put out each of its rivals.
    pub(super) fn dangers(&mut self, planned: &PlannedBoard<'_>, next: &NextRound) {
        let mut alive: PerSeat = [1.0; 8];
        let mut means: PerSeat = [1.0; 8];
        for (first, attacker) in self.order.iter().map(|it| it.index()).enumerate() {
            for (second, victim) in self.order.iter().map(|it| it.index()).enumerate() {
                if planned.same_team(attacker, victim) {
                    continue;
                }
                let has_moved = second < first;
                let added = if has_moved { next.new[victim] } else { 0.0 };
                let new = next.new[attacker] - DEFENDER_COST * added;
                let chance = self
                    .eliminations
                    .chance(&self.survey, attacker, victim, new);
                let chance = chance * alive[attacker] * alive[victim];
                let cards = next.cards[victim];
                let loot = 3.0 * chance * cards * next.card_worth / next.mean_might;
                self.features[first].prey = most(self.features[first].prey, chance);
                if has_moved {
                    continue;
                }
                self.features[first].loot += loot;
                self.features[second].danger += chance;
                self.features[second].bounty += loot;
                alive[victim] -= 0.7 * chance;
                let mobile = self.survey.by_seat[attacker].mobile;
                means[victim] = most(means[victim], next.new[attacker] + mobile);
            }
        }
        for (features, seat) in self.features.iter_mut().zip(&self.order) {
            let price = self.eliminations.victims[seat.index()].price;
            features.toughness = 3.0 * share(price, means[seat.index()]) - 2.0;
        }
    }
}
