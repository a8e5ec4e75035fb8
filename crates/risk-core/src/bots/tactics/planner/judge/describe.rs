//! Works out each seat's features from the survey.

use tabletop_kit::Seat;

use super::Judge;
use super::curves::{TOLL, chance, conquest, least, log, most, share};
use super::features::Features;
use super::next_round::Outlook;
use super::survey::Lanes;
use crate::Territory;
use crate::bots::tactics::planner::sketch::Sketch;

impl Judge<'_> {
    /// Fills in the features of the seats in `order`, from a survey that is up to date.
    pub(super) fn describe(&mut self, sketch: &Sketch<'_>) {
        let outlook = &self.outlook(sketch);
        for place in 0..self.order.len() {
            let mut features = self.standing(sketch, outlook, place);
            self.regions(sketch, outlook, place, &mut features);
            self.goals(sketch, outlook, self.order[place], &mut features);
            self.features[place] = features;
        }
        self.sweeps(outlook);
        self.eliminations(outlook);
    }

    fn standing(&self, sketch: &Sketch<'_>, outlook: &Outlook, place: usize) -> Features {
        let (lane, rivals) = (self.order[place].index(), self.order.len() as f32 - 1.0);
        let (realm, per_might) = (&self.survey.realms[lane], 1.0 / outlook.mean_might);
        let (mut rival_might, mut rival_land) = (0.0, 0.0);
        for rival in self.order.iter().map(|it| it.index()) {
            if rival != lane {
                rival_might = most(rival_might, outlook.might[rival]);
                rival_land = most(rival_land, self.survey.realms[rival].land);
            }
        }
        let ending = self.stakes.rounds_left.map_or(0.0, |left| {
            let is_to_move = self.order[place] > sketch.seat;
            2.0 / (2.0 + left as f32 + f32::from(is_to_move))
        });
        let worths = sketch.worths.0;
        Features {
            constant: 1.0,
            duel: 1.0 / rivals,
            set_worth: 2.0 * share(3.0 * outlook.card_worth, outlook.mean_might),
            tempo: 4.0 * outlook.mean_income * per_might,
            ending,
            wait: place as f32 / rivals,
            moves_next: f32::from(place == 0),
            might: most(log(outlook.might[lane] * per_might), -4.0),
            lead: 4.0 * share(outlook.might[lane], rival_might) - 2.0,
            strength: most(log((realm.strength + 1.0) * per_might), -5.0) + 0.7,
            land: log((realm.land + 1.0) / (outlook.mean_land + 1.0)),
            final_lead: ending * (8.0 * share(realm.land, rival_land) - 4.0),
            income: 6.0 * (outlook.income[lane] - outlook.mean_income) * per_might,
            cavalry: worths[1] * realm.cavalry / (realm.strength + 1.0),
            cannons: worths[2] * realm.cannons / (realm.strength + 1.0),
            cards: least(outlook.cards[lane], 6.0) / 3.0,
            card_worth: 3.0 * outlook.cards[lane] * outlook.card_worth * per_might,
            set: 3.0 * outlook.set[lane] * per_might,
            easy_capture: chance(realm.best_margin + 0.5 * outlook.income[lane] - 1.0, 3.0),
            stack: 2.0 * realm.stack * per_might,
            stack_at_risk: 4.0 * least(realm.stack, realm.stack_faces) * per_might,
            mobile: 2.0 * realm.mobile * per_might,
            fronts: realm.fronts / outlook.mean_land,
            exposed: 2.0 * realm.exposed / outlook.mean_land,
            pieces: 0.5 * log(most(self.hunts.quarries[lane].pieces, 1.0)),
            ..Features::default()
        }
    }

    /// The chance that a territory is kept against the seats before `place`, without and with their
    /// new units.
    fn safety(&self, sketch: &Sketch<'_>, new: &Lanes, place: usize, at: Territory) -> [f32; 2] {
        let (pressure, defence) = (
            &self.survey.posts[at.index()].pressure,
            sketch.site(at).strength,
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
    fn deep_safety(&self, sketch: &Sketch<'_>, new: &Lanes, place: usize, at: Territory) -> f32 {
        let (site, mut attack) = (sketch.site(at), 0.0);
        if self.survey.posts[at.index()].threat == 0.0 {
            return 1.0;
        }
        for &through in sketch.map.approaches(at) {
            let (between, post) = (sketch.site(through), &self.survey.posts[through.index()]);
            for rival in self.order[..place].iter().map(|it| it.index()) {
                if between.owner == rival {
                    attack = most(attack, between.strength - 1.0 + new[rival]);
                } else if between.owner != site.owner && post.pressure[rival] > 0.0 {
                    let price = TOLL * between.strength + 1.0;
                    attack = most(attack, post.pressure[rival] + new[rival] - price);
                }
            }
        }
        1.0 - conquest(attack, site.strength)
    }

    fn regions(&self, sketch: &Sketch<'_>, outlook: &Outlook, place: usize, it: &mut Features) {
        let lane = self.order[place].index();
        let scale = 1.0 / (0.5 * outlook.mean_income + 0.05 * outlook.mean_might);
        for (region, theatre) in sketch.map.regions().zip(&self.survey.theatres) {
            if theatre.land[lane] == 0.0 && theatre.pressure[lane] == 0.0 {
                continue;
            }
            let (bonus, price) = (theatre.bonus * scale, theatre.price(lane));
            let control = share(theatre.strength[lane], price);
            let control = control * control * bonus;
            it.home = most(it.home, 2.0 * control / (1.0 + theatre.entries));
            if theatre.missing(lane) > 0.0 {
                let margin = theatre.means(lane) + outlook.new[lane] - price - theatre.entries;
                let hoped = bonus * chance(margin, price);
                it.next_bonus = most(it.next_bonus, hoped);
                it.open_bonus += hoped;
                it.footholds += control;
                continue;
            }
            let (mut guarded, mut safe, mut deep) = (bonus, bonus, bonus);
            for &territory in sketch.map.territories_in(region) {
                let [bare, reinforced] = self.safety(sketch, &outlook.new, place, territory);
                (guarded, safe) = (guarded * bare, safe * reinforced);
                deep *= self.deep_safety(sketch, &outlook.new, place, territory);
            }
            it.bonus += bonus;
            it.guarded_bonus += guarded;
            it.safe_bonus += safe;
            it.deep_bonus += deep;
        }
    }

    fn goals(&mut self, sketch: &Sketch<'_>, outlook: &Outlook, seat: Seat, it: &mut Features) {
        let (stakes, lane) = (self.stakes, seat.index());
        let (new, mobile) = (outlook.new[lane], self.survey.realms[lane].mobile);
        if let Some(aim) = &stakes.aims[seat] {
            it.goal_known = 1.0;
            [it.goal_chance, it.goal_steps, it.goal_means, it.goal_pace] =
                self.distance(sketch, lane, aim).nearness(new, mobile);
            if let Some(capital) = aim.capitals.and_then(|(capitals, _)| capitals[seat]) {
                it.capitals = 1.0;
                if sketch.site(capital).owner == lane {
                    let place = self.order.iter().take_while(|&&it| it != seat).count();
                    it.capital_safety = self.safety(sketch, &outlook.new, place, capital)[1];
                }
            }
        }
        let guesses = &stakes.guesses[seat];
        for aim in guesses {
            // A seat whose victim another has put out gains nothing by it.
            if aim
                .victim
                .is_some_and(|it| sketch.tally.land[it.index()] == 0)
            {
                continue;
            }
            let [chance, steps, means, _] = self.distance(sketch, lane, aim).nearness(new, mobile);
            it.guess_best_chance = most(it.guess_best_chance, chance);
            it.guess_chance += 2.0 * chance / guesses.len() as f32;
            it.guess_steps = most(it.guess_steps, steps);
            it.guess_means += 2.0 * means / guesses.len() as f32;
        }
    }
}
