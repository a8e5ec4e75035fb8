//! Judges the position that a turn leaves behind, as the seat's chance of winning.

mod analysis;
mod capitals;
mod curves;
mod describe;
mod goals;
mod survey;
pub(super) mod weights;

use analysis::Analysis;
pub(super) use analysis::{GameFacts, MOST_GUESSES};
pub(super) use curves::DEFENDER_COST;
use weights::Weights;

use super::planned_board::PlannedBoard;
use crate::{MAX_SEATS, Region, Territory};

/// What all the land and strength on the board are worth beside a win. This keeps a seat playing on
/// when its chance is all but 0 or 1.
const GREED: f32 = 0.02;
/// After so many rounds greed grows, so that seats which would all rather wait do not.
const PATIENT_ROUNDS: f32 = 15.0;
/// The further rounds after which it counts as much as a win.
const RESTLESS_ROUNDS: f32 = 30.0;

pub(super) struct Judge<'a> {
    analysis: Analysis<'a>,
    weights: &'a Weights,
    greed: f32,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        planned: &PlannedBoard<'_>,
        facts: &'a GameFacts,
        weights: &'a Weights,
        bonus: impl Fn(Region) -> i32,
    ) -> Self {
        let round = planned.board.turn() as f32 / planned.board.seat_count() as f32;
        let restless = (round - PATIENT_ROUNDS).max(0.0) / RESTLESS_ROUNDS;
        Self {
            analysis: Analysis::new(planned, facts, bonus),
            weights,
            greed: GREED + (restless * restless).min(10.0),
        }
    }

    /// What it is worth to the seat to end its turn with the board as planned.
    pub(super) fn worth(&mut self, planned: &PlannedBoard<'_>) -> f32 {
        self.analysis.update(planned);
        if self.analysis.has_won(planned) {
            // Nothing else is worth as much.
            return 1.0 + self.greed;
        }
        let (by_seat, own) = (&self.analysis.survey.by_seat, planned.seat.index());
        let rivals = self
            .analysis
            .order
            .iter()
            .filter(|&&seat| seat != planned.seat);
        let rivals = rivals.map(|seat| &by_seat[seat.index()]);
        let strength = rivals.clone().map(|it| it.strength).sum();
        let land = by_seat[own].land / planned.territories.len() as f32;
        let wealth = 0.5 * (land + curves::share(by_seat[own].strength, strength));
        let chance = match self.analysis.facts.rounds_left {
            // Only land counts now, and the seats that are still to move will take some.
            Some(0) => {
                let most = rivals.map(|it| it.land).fold(0.0, f32::max);
                curves::chance(by_seat[own].land - most, 10.0)
            }
            _ => self.chance(planned) * self.chance_of_keeping_capitals(planned),
        };
        chance + self.greed * wealth
    }

    fn chance(&mut self, planned: &PlannedBoard<'_>) -> f32 {
        self.analysis.describe(planned);
        let (order, weights) = (&self.analysis.order, self.weights);
        let mut scores = [0.0; MAX_SEATS];
        let scores = &mut scores[..order.len()];
        for (score, features) in scores.iter_mut().zip(&self.analysis.features) {
            *score = weights.score(&weights.sums_of(&features.values()));
        }
        let place = order.iter().position(|&seat| seat == planned.seat);
        place.map_or(0.0, |place| Weights::chances(scores)[place])
    }

    /// The chance that no rival wins in the next round by taking a capital from the seat.
    fn chance_of_keeping_capitals(&self, planned: &PlannedBoard<'_>) -> f32 {
        let Analysis { facts, order, .. } = &self.analysis;
        if facts.aims[planned.seat].is_none_or(|aim| aim.capitals.is_none()) {
            return 1.0;
        }
        let new = self.analysis.next_round(planned).new;
        let rivals = order.iter().filter(|&&seat| seat != planned.seat);
        let defeats = rivals.filter_map(|&rival| {
            let aim = facts.aims[rival].as_ref()?;
            Some(capitals::chance_of_defeat(
                planned,
                rival,
                aim,
                new[rival.index()],
            ))
        });
        defeats.map(|defeat| 1.0 - defeat).product()
    }

    /// The seat's territory that is hardest to take in the first round, and the chance that it is
    /// taken. The rivals may add some of the starting units that they still hold to any attack.
    pub(super) fn safest(&mut self, planned: &PlannedBoard<'_>) -> Option<(Territory, f32)> {
        self.analysis.update(planned);
        let new = self.analysis.next_round(planned).new;
        let mut threats = vec![0.0; planned.territories.len()];
        for &rival in self.analysis.order.iter().filter(|&&it| it != planned.seat) {
            let new = new[rival.index()] + 0.5 * planned.board.reserve(rival) as f32;
            for (threat, attack) in threats
                .iter_mut()
                .zip(capitals::attacks(planned, rival, new))
            {
                *threat = attack.max(*threat);
            }
        }
        let margin =
            |it: &Territory| DEFENDER_COST * planned.at(*it).strength - threats[it.index()];
        let safest = planned
            .own()
            .max_by(|one, other| margin(one).total_cmp(&margin(other)))?;
        let risk = curves::conquest(threats[safest.index()], planned.at(safest).strength);
        Some((safest, risk))
    }

    /// The seats in play and their features, or none if the seat has won.
    #[cfg(feature = "fit")]
    pub(super) fn features(
        &mut self,
        planned: &PlannedBoard<'_>,
    ) -> Vec<(crate::Seat, weights::Values)> {
        self.analysis.update(planned);
        if self.analysis.has_won(planned) {
            return Vec::new();
        }
        self.analysis.describe(planned);
        let values = self.analysis.features.iter().map(|it| it.values());
        self.analysis.order.iter().copied().zip(values).collect()
    }
}
