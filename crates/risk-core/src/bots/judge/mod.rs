//! Judges the position that a turn leaves behind, as the chance that the seat's team wins.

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
use survey::SeatSummary;
use weights::Weights;

use super::planned_board::PlannedBoard;
use crate::{MAX_SEATS, Region, Seat, Territory};

/// What all the land and strength on the board are worth beside a win. This keeps a seat playing on
/// when its chance is all but 0 or 1.
const GREED: f32 = 0.02;
/// After so many rounds greed grows, so that seats which would all rather wait do not.
const PATIENT_ROUNDS: f32 = 15.0;
/// The further rounds after which it counts as much as a win.
const RESTLESS_ROUNDS: f32 = 30.0;

/// The scores were fitted on games that one seat wins, where two middling seats are worth less than a
/// strong one and a weak one. In a team they are scaled down by this, or partners would starve each other.
const TEAM_SCALE: f32 = 0.25;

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
        let by_seat = &self.analysis.survey.by_seat;
        let total = |seat, of: fn(&SeatSummary) -> f32| -> f32 {
            let team = planned.board.team(seat);
            team.map(|it| of(&by_seat[it.index()])).sum()
        };
        let (land, strength) = (
            total(planned.seat, |it| it.land),
            total(planned.seat, |it| it.strength),
        );
        let opposed = self.rivals(planned).map(|it| by_seat[it.index()].strength);
        let wealth = 0.5
            * (land / planned.territories.len() as f32 + curves::share(strength, opposed.sum()));
        let chance = match self.analysis.facts.rounds_left {
            // Only land counts now, and the seats that are still to move will take some.
            Some(0) => {
                let lands = self.rivals(planned).map(|rival| total(rival, |it| it.land));
                curves::chance(land - lands.fold(0.0, f32::max), 10.0)
            }
            _ => self.chance(planned) * self.chance_of_keeping_capitals(planned),
        };
        chance + self.greed * wealth
    }

    /// The seats of other teams that the plan leaves in play.
    fn rivals(&self, planned: &PlannedBoard<'_>) -> impl Iterator<Item = Seat> {
        let seats = self.analysis.order.iter().copied();
        seats.filter(|it| !planned.same_team(planned.seat.index(), it.index()))
    }

    /// A team wins if any seat of its would outlast all the others.
    fn chance(&mut self, planned: &PlannedBoard<'_>) -> f32 {
        self.analysis.describe(planned);
        let (order, weights) = (&self.analysis.order, self.weights);
        let scale = if planned.board.has_teams() {
            TEAM_SCALE
        } else {
            1.0
        };
        let mut scores = [0.0; MAX_SEATS];
        let scores = &mut scores[..order.len()];
        for (score, features) in scores.iter_mut().zip(&self.analysis.features) {
            *score = scale * weights.score(&weights.sums_of(&features.values()));
        }
        let chances = order.iter().zip(Weights::chances(scores));
        let own = chances.filter(|(seat, _)| planned.same_team(planned.seat.index(), seat.index()));
        own.map(|(_, chance)| chance).sum()
    }

    /// The chance that no rival wins in the next round by taking a capital from the seat.
    fn chance_of_keeping_capitals(&self, planned: &PlannedBoard<'_>) -> f32 {
        let facts = self.analysis.facts;
        if facts.aims[planned.seat].is_none_or(|aim| aim.capitals.is_none()) {
            return 1.0;
        }
        let new = self.analysis.next_round(planned).new;
        let defeats = self.rivals(planned).filter_map(|rival| {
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
        for rival in self.rivals(planned) {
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
    pub(super) fn features(&mut self, planned: &PlannedBoard<'_>) -> Vec<(Seat, weights::Values)> {
        self.analysis.update(planned);
        if self.analysis.has_won(planned) {
            return Vec::new();
        }
        self.analysis.describe(planned);
        let values = self.analysis.features.iter().map(|it| it.values());
        self.analysis.order.iter().copied().zip(values).collect()
    }
}
