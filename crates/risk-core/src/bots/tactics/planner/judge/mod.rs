//! Judges the position that a turn leaves behind, as the seat's chance of winning.

mod curves;
mod describe;
mod features;
mod goals;
mod hunts;
mod next_round;
mod survey;
mod weights;

use tabletop_kit::Seat;

pub(super) use curves::TOLL;
use features::Features;
pub use features::{FEATURES, Values};
use goals::Distance;
use hunts::Hunts;
use survey::Survey;
pub(crate) use weights::{GOALS, MISSIONS, WORLD};
pub use weights::{SUMS, Weights};

use super::Stakes;
use super::sketch::Sketch;
use crate::{MAX_SEATS, Region};

/// What all the land and strength on the board are worth beside a win. This keeps a seat playing on
/// when its chance is all but 0 or 1.
const GREED: f32 = 0.02;
/// After so many rounds greed grows, so that seats which would all rather wait do not.
const PATIENT_ROUNDS: f32 = 15.0;
/// The further rounds after which it counts as much as a win.
const RESTLESS_ROUNDS: f32 = 30.0;

pub(super) struct Judge<'a> {
    stakes: &'a Stakes,
    weights: &'a Weights,
    survey: Survey,
    hunts: Hunts,
    /// The seats in play before the plan, from the next to move.
    seats: Vec<Seat>,
    /// Those of them that the plan leaves in play, and their features.
    order: Vec<Seat>,
    features: [Features; MAX_SEATS],
    /// The units that a territory needs to count for a mission.
    garrison: f32,
    largest_region: usize,
    /// Room to work out the distance to each region.
    distances: Vec<Option<Distance>>,
    greed: f32,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        sketch: &Sketch<'_>,
        stakes: &'a Stakes,
        weights: &'a Weights,
        bonus: impl Fn(Region) -> i32,
    ) -> Self {
        let (map, board) = (sketch.map, sketch.board);
        let mut seats: Vec<_> = board.seats_in_play().collect();
        if board.turn() > 0 {
            seats.sort_by_key(|&seat| seat <= sketch.seat);
        }
        let guesses = seats.iter().flat_map(|&seat| &stakes.guesses[seat]);
        let mut garrisons = stakes.aims[sketch.seat].iter().chain(guesses);
        let garrison = garrisons.find(|aim| aim.garrison > 1);
        let sizes = map.regions().map(|it| map.territories_in(it).len());
        let round = board.turn() as f32 / board.seat_count() as f32;
        let restless = (round - PATIENT_ROUNDS).max(0.0) / RESTLESS_ROUNDS;
        Self {
            stakes,
            weights,
            survey: Survey::new(sketch, bonus),
            hunts: Hunts::default(),
            seats,
            order: Vec::new(),
            features: Default::default(),
            garrison: garrison.map_or(0.0, |aim| aim.garrison as f32),
            largest_region: sizes.max().unwrap_or(0),
            distances: Vec::new(),
            greed: GREED + (restless * restless).min(10.0),
        }
    }

    /// What a win is worth. Nothing is worth more.
    pub(super) fn victory(&self) -> f32 {
        1.0 + self.greed
    }

    /// What it is worth to the seat to end its turn with the board as sketched.
    pub(super) fn worth(&mut self, sketch: &Sketch<'_>) -> f32 {
        if self.look(sketch) {
            return self.victory();
        }
        let (realms, own) = (&self.survey.realms, sketch.seat.index());
        let rivals = self.order.iter().filter(|&&seat| seat != sketch.seat);
        let rivals = rivals.map(|seat| &realms[seat.index()]);
        let strength = rivals.clone().map(|it| it.strength).sum();
        let land = realms[own].land / sketch.sites.len() as f32;
        let wealth = 0.5 * (land + curves::share(realms[own].strength, strength));
        let chance = match self.stakes.rounds_left {
            // Only land counts now, and the seats that are still to move will take some.
            Some(0) => {
                let most = rivals.map(|it| it.land).fold(0.0, f32::max);
                curves::chance(realms[own].land - most, 10.0)
            }
            _ => self.chance(sketch),
        };
        chance + self.greed * wealth
    }

    /// The seats in play and their features, or none if the seat has won.
    pub(super) fn features(&mut self, sketch: &Sketch<'_>) -> Vec<(Seat, Values)> {
        if self.look(sketch) {
            return Vec::new();
        }
        self.describe(sketch);
        let values = self.features.iter().map(Features::values);
        self.order.iter().copied().zip(values).collect()
    }

    /// Surveys the sketch, and says whether the seat has won.
    fn look(&mut self, sketch: &Sketch<'_>) -> bool {
        let has_land = |seat: &&Seat| sketch.tally.land[seat.index()] > 0;
        self.order.clear();
        self.order.extend(self.seats.iter().filter(has_land));
        self.survey.update(sketch, self.garrison);
        self.hunts.update(sketch, &self.survey);

        // What is still to be placed will be somewhere on a front.
        let (own, reserve) = (sketch.seat.index(), sketch.tally.reserve as f32);
        self.survey.realms[own].strength += reserve;
        self.survey.realms[own].mobile += reserve;
        self.hunts.quarries[own].price += TOLL * reserve;
        for unpaid in &mut self.hunts.quarries[own].unpaid {
            *unpaid += TOLL * reserve;
        }

        let aim = self.stakes.aims[sketch.seat].as_ref();
        self.order.len() < 2 || aim.is_some_and(|it| self.distance(sketch, own, it).missing < 0.1)
    }

    fn chance(&mut self, sketch: &Sketch<'_>) -> f32 {
        self.describe(sketch);
        let mut scores = [0.0; MAX_SEATS];
        let scores = &mut scores[..self.order.len()];
        for (score, features) in scores.iter_mut().zip(&self.features) {
            *score = self
                .weights
                .score(&self.weights.sums_of(&features.values()));
        }
        let place = self.order.iter().position(|&seat| seat == sketch.seat);
        place.map_or(0.0, |place| Weights::chances(scores)[place])
    }
}
