//! What each seat will have to spend in the next round, and what it could do to the others with it.

use super::Judge;
use super::curves::{TOLL, most, share};
use super::survey::{Lanes, Realm};
use crate::bots::tactics::planner::sketch::Sketch;
use crate::classic::TERRITORIES_PER_ARMY;

/// The chance of a set among so many cards of the default deck.
const SET_CHANCE: [f32; 6] = [0.0, 0.0, 0.0, 0.42, 0.82, 1.0];

/// What the seats can expect in their next turns, and the means that features are measured against.
#[derive(Default)]
pub(super) struct Outlook {
    pub(super) cards: Lanes,
    pub(super) income: Lanes,
    /// The armies from a set.
    pub(super) set: Lanes,
    /// Income and set together.
    pub(super) new: Lanes,
    pub(super) might: Lanes,
    pub(super) card_worth: f32,
    pub(super) mean_might: f32,
    pub(super) mean_income: f32,
    pub(super) mean_land: f32,
}

impl Judge<'_> {
    pub(super) fn outlook(&self, sketch: &Sketch<'_>) -> Outlook {
        let (hands, seats) = (&sketch.tally.cards, self.order.len() as f32);
        let mut outlook = Outlook {
            card_worth: hands.sets[0] as f32 / 3.0,
            ..Outlook::default()
        };
        for &seat in &self.order {
            let (lane, is_viewer) = (seat.index(), seat == sketch.seat);
            let realm = &self.survey.realms[lane];
            let draws = is_viewer && hands.has_captured && hands.sets[0] > 0;
            let cards = hands.sizes[seat] + u32::from(draws);
            let odds = |cards: u32| SET_CHANCE[cards.min(5) as usize];
            let set_chance = match hands.has_set.filter(|_| is_viewer) {
                Some(true) => 1.0,
                Some(false) => share(odds(cards) - odds(hands.sizes[seat]), 1.0 - odds(cards)),
                None => odds(cards),
            };
            let for_land = (realm.land as u32 / TERRITORIES_PER_ARMY) as f32;
            let least_income = self.stakes.least_income as f32;
            let income = match self.stakes.captures {
                None => most(most(for_land, least_income) + realm.bonus, least_income),
                Some(all) => {
                    let captures = if is_viewer {
                        sketch.tally.captures
                    } else {
                        all[seat]
                    };
                    most(for_land + realm.bonus + 0.5 * captures as f32, least_income)
                }
            };
            outlook.cards[lane] = cards as f32;
            outlook.income[lane] = income;
            outlook.set[lane] = set_chance * hands.sets[0] as f32;
            outlook.new[lane] = income + outlook.set[lane];
            outlook.might[lane] = realm.strength + 2.0 * income + cards as f32 * outlook.card_worth;
            outlook.mean_might += outlook.might[lane] / seats;
            outlook.mean_income += income / seats;
            outlook.mean_land += realm.land / seats;
        }
        outlook
    }

    /// How much land changes hands if every seat spends all that it can spare on the cheapest.
    pub(super) fn sweeps(&mut self, outlook: &Outlook) {
        let realms = &self.survey.realms;
        // A seat's largest stack is not cheap land, so its territory is priced like the rest.
        let price = |it: &Realm| TOLL * (it.strength - it.stack) + 0.9 * it.land;
        let lanes = self.order.iter().map(|it| it.index());
        let all: f32 = lanes.clone().map(|lane| price(&realms[lane])).sum();
        let mut before = 0.0;
        for (features, lane) in self.features.iter_mut().zip(lanes) {
            let means = realms[lane].mobile + outlook.new[lane];
            let sweep = share(means, all - price(&realms[lane]));
            (features.sweep, features.swept) =
                (3.0 * sweep, 3.0 * share(before, price(&realms[lane])));
            before += means / (self.order.len() - 1) as f32;
        }
    }

    /// Goes through the next round, in which each seat tries to put out each of the others.
    pub(super) fn eliminations(&mut self, outlook: &Outlook) {
        let mut alive: Lanes = [1.0; 8];
        let mut means: Lanes = [1.0; 8];
        for (first, hunter) in self.order.iter().map(|it| it.index()).enumerate() {
            for (second, victim) in self.order.iter().map(|it| it.index()).enumerate() {
                if first == second {
                    continue;
                }
                let has_moved = second < first;
                let added = if has_moved { outlook.new[victim] } else { 0.0 };
                let new = outlook.new[hunter] - TOLL * added;
                let chance = self.hunts.chance(&self.survey, hunter, victim, new);
                let chance = chance * alive[hunter] * alive[victim];
                let cards = outlook.cards[victim];
                let loot = 3.0 * chance * cards * outlook.card_worth / outlook.mean_might;
                self.features[first].prey = most(self.features[first].prey, chance);
                if has_moved {
                    continue;
                }
                self.features[first].loot += loot;
                self.features[second].danger += chance;
                self.features[second].bounty += loot;
                alive[victim] -= 0.7 * chance;
                let mobile = self.survey.realms[hunter].mobile;
                means[victim] = most(means[victim], outlook.new[hunter] + mobile);
            }
        }
        for (features, seat) in self.features.iter_mut().zip(&self.order) {
            let price = self.hunts.quarries[seat.index()].price;
            features.toughness = 3.0 * share(price, means[seat.index()]) - 2.0;
        }
    }
}
