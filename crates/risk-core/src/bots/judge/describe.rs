//! Works out each seat's features from the survey.

use tabletop_kit::Seat;

use super::analysis::{Analysis, NextRound};
use super::curves::{DEFENDER_COST, chance, conquest, least, log, most, share};
use super::survey::PerSeat;
use super::weights::Features;
use crate::Territory;
use crate::bots::planned_board::PlannedBoard;

impl Analysis<'_> {
    /// Fills in the features of the seats in `order`, from a survey that is up to date.
    pub(super) fn describe(&mut self, planned: &PlannedBoard<'_>) {
        let next = &self.next_round(planned);
        for place in 0..self.order.len() {
            let mut features = self.standing(planned, next, place);
            self.regions(planned, next, place, &mut features);
            self.goals(planned, next, self.order[place], &mut features);
            self.features[place] = features;
        }
        self.sweeps(planned, next);
        self.dangers(planned, next);
    }

    fn standing(&self, planned: &PlannedBoard<'_>, next: &NextRound, place: usize) -> Features {
        let (side, rivals) = (self.order[place].index(), self.order.len() as f32 - 1.0);
        let (summary, per_might) = (&self.survey.by_seat[side], 1.0 / next.mean_might);
        let (mut rival_might, mut rival_land) = (0.0, 0.0);
        for rival in self.order.iter().map(|it| it.index()) {
            if !planned.same_team(side, rival) {
                rival_might = most(rival_might, next.might[rival]);
                rival_land = most(rival_land, self.survey.by_seat[rival].land);
            }
        }
        let ending = self.facts.rounds_left.map_or(0.0, |left| {
            let in_round = |seat| planned.board.place_in_round(seat);
            let is_to_move = in_round(self.order[place]) > in_round(planned.seat);
            2.0 / (2.0 + left as f32 + f32::from(is_to_move))
        });
        let worths = planned.worths.0;
        Features {
            constant: 1.0,
            duel: 1.0 / rivals,
            set_worth: 2.0 * share(3.0 * next.card_worth, next.mean_might),
            tempo: 4.0 * next.mean_income * per_might,
            ending,
            wait: place as f32 / rivals,
            moves_next: f32::from(place == 0),
            might: most(log(next.might[side] * per_might), -4.0),
            lead: 4.0 * share(next.might[side], rival_might) - 2.0,
            strength: most(log((summary.strength + 1.0) * per_might), -5.0) + 0.7,
            land: log((summary.land + 1.0) / (next.mean_land + 1.0)),
            final_lead: ending * (8.0 * share(summary.land, rival_land) - 4.0),
            income: 6.0 * (next.income[side] - next.mean_income) * per_might,
            cavalry: worths[1] * summary.cavalry / (summary.strength + 1.0),
            cannons: worths[2] * summary.cannons / (summary.strength + 1.0),
            cards: least(next.cards[side], 6.0) / 3.0,
            card_worth: 3.0 * next.cards[side] * next.card_worth * per_might,
            set: 3.0 * next.set[side] * per_might,
            easy_capture: chance(summary.best_margin + 0.5 * next.income[side] - 1.0, 3.0),
            stack: 2.0 * summary.stack * per_might,
            stack_at_risk: 4.0 * least(summary.stack, summary.stack_faces) * per_might,
            mobile: 2.0 * summary.mobile * per_might,
            fronts: summary.fronts / next.mean_land,
            exposed: 2.0 * summary.exposed / next.mean_land,
            pieces: 0.5 * log(most(self.eliminations.victims[side].pieces, 1.0)),
            ..Features::default()
        }
    }

    /// The chance that a territory is kept against the seats before `place`, without and with their
    /// new units.
    fn safety(
        &self,
        planned: &PlannedBoard<'_>,
        new: &PerSeat,
        place: usize,
        at: Territory,
    ) -> [f32; 2] {
        let (pressure, defence) = (
            &self.survey.surroundings[at.index()].pressure,
            planned.at(at).strength,
        );
        let (mut bare, mut reinforced) = (0.0, 0.0);
        for rival in self.order[..place].iter().map(|it| it.index()) {
            if pressure[rival] > 0.0 {
                bare = most(bare, pressure[rival]);
                reinforced = most(reinforced, pressure[rival] + new[rival]);
            }
        }
        [
            1.0 - conquest(bare, defence),
            1.0 - conquest(reinforced, defence),
        ]
    }

    /// The same with new units, for stacks that must first take a territory beside it.
    fn deep_safety(
        &self,
        planned: &PlannedBoard<'_>,
        new: &PerSeat,
        place: usize,
        at: Territory,
    ) -> f32 {
        let (site, mut attack) = (planned.at(at), 0.0);
        if self.survey.surroundings[at.index()].threat == 0.0 {
            return 1.0;
        }
        for &through in planned.map.approaches(at) {
            let (between, around) = (
                planned.at(through),
                &self.survey.surroundings[through.index()],
            );
            for rival in self.order[..place].iter().map(|it| it.index()) {
                if planned.same_team(site.owner, rival) {
                    continue;
                }
                if between.owner == rival {
                    attack = most(attack, between.strength - 1.0 + new[rival]);
                } else if !planned.same_team(between.owner, site.owner)
                    && around.pressure[rival] > 0.0
                {
                    let price = DEFENDER_COST * between.strength + 1.0;
                    attack = most(attack, around.pressure[rival] + new[rival] - price);
                }
            }
        }
        1.0 - conquest(attack, site.strength)
    }

    fn regions(
        &self,
        planned: &PlannedBoard<'_>,
        next: &NextRound,
        place: usize,
        it: &mut Features,
    ) {
        let side = self.order[place].index();
        let scale = 1.0 / (0.5 * next.mean_income + 0.05 * next.mean_might);
        for (region, area) in planned.map.regions().zip(&self.survey.by_region) {
            let is_shared = planned
                .board
                .partners(self.order[place])
                .any(|it| area.land[it.index()] > 0.0);
            if is_shared || (area.land[side] == 0.0 && area.pressure[side] == 0.0) {
                continue;
            }
            let (bonus, price) = (area.bonus * scale, area.price(side));
            let control = share(area.strength[side], price);
            let control = control * control * bonus;
            it.home = most(it.home, 2.0 * control / (1.0 + area.entries));
            if area.missing(side) > 0.0 {
                let margin = area.means(side) + next.new[side] - price - area.entries;
                let hoped = bonus * chance(margin, price);
                it.next_bonus = most(it.next_bonus, hoped);
                it.open_bonus += hoped;
                it.footholds += control;
                continue;
            }
            let (mut guarded, mut safe, mut deep) = (bonus, bonus, bonus);
            for &territory in planned.map.territories_in(region) {
                let [bare, reinforced] = self.safety(planned, &next.new, place, territory);
                (guarded, safe) = (guarded * bare, safe * reinforced);
                deep *= self.deep_safety(planned, &next.new, place, territory);
            }
            it.bonus += bonus;
            it.guarded_bonus += guarded;
            it.safe_bonus += safe;
            it.deep_bonus += deep;
        }
    }

    fn goals(
        &mut self,
        planned: &PlannedBoard<'_>,
        next: &NextRound,
        seat: Seat,
        it: &mut Features,
    ) {
        let (facts, side) = (self.facts, seat.index());
        let (new, mobile) = (next.new[side], self.survey.by_seat[side].mobile);
        if let Some(aim) = &facts.aims[seat] {
            it.goal_known = 1.0;
            [it.goal_chance, it.goal_steps, it.goal_means, it.goal_pace] =
                self.distance(planned, side, aim).nearness(new, mobile);
            if let Some(capital) = aim.capitals.and_then(|(capitals, _)| capitals[seat]) {
                it.capitals = 1.0;
                if planned.same_team(planned.at(capital).owner, side) {
                    let place = self.order.iter().take_while(|&&it| it != seat).count();
                    it.capital_safety = self.safety(planned, &next.new, place, capital)[1];
                }
            }
        }
        let guesses = &facts.guesses[seat];
        for aim in guesses {
            // A seat whose victim another has put out gains nothing by it.
            if aim
                .victim
                .is_some_and(|it| planned.totals.land[it.index()] == 0)
            {
                continue;
            }
            let [chance, steps, means, _] = self.distance(planned, side, aim).nearness(new, mobile);
            it.guess_best_chance = most(it.guess_best_chance, chance);
            it.guess_chance += 2.0 * chance / guesses.len() as f32;
            it.guess_steps = most(it.guess_steps, steps);
            it.guess_means += 2.0 * means / guesses.len() as f32;
        }
    }
}
