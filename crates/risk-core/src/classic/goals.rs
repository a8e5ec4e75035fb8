//! The goals besides the world: dealing missions, and how near a seat is to its mission or the capitals.

use tabletop_kit::{Chance, Seat};

use super::state::State;
use super::{Classic, Goal, LostTarget, Measure, Mission, Phase, Progress, Requirement, Rules};
use crate::by_seat::{BySeat, Seats};

impl State {
    /// How near a seat is to any mission.
    pub(crate) fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        if self.wins_by_lost_target(mission) {
            return Progress::towards(Requirement::new(Measure::TargetsDestroyed, 1, 1), None);
        }
        let armies = |territory| self.armies(territory);
        Progress::survey(self.rules.base(), &self.board, armies, seat, mission)
    }

    /// Whether a seat could have this mission, and not have won by it.
    pub(crate) fn could_have(&self, seat: Seat, mission: Mission) -> bool {
        if self.board.turn() == 0 {
            return self.is_open_at_the_deal(seat, mission);
        }
        // A fallback is the one way to come by a mission in another seat's turn.
        let awaits_its_turn = self.seat_in_turn() != Some(seat)
            && !self.wins_by_lost_target(mission)
            && mission
                .target()
                .is_some_and(|target| self.board.destroyer(target) != Some(seat));
        !self.board.is_in_play(seat)
            || awaits_its_turn
            || !self.progress(seat, mission).is_fulfilled()
    }

    fn wins_by_lost_target(&self, mission: Mission) -> bool {
        self.rules.settings().lost_target == LostTarget::Wins
            && mission
                .target()
                .is_some_and(|target| self.board.destroyer(target).is_some())
    }

    /// No mission is dealt that placing armies alone would fulfil, or whose target resigned from
    /// the draft with nothing to take.
    pub(crate) fn is_open_at_the_deal(&self, seat: Seat, mission: Mission) -> bool {
        let (base, board) = (self.rules.base(), &self.board);
        let all_garrisoned = board.holdings().counts(seat);
        mission
            .target()
            .is_none_or(|target| board.territory_count(target) > 0)
            && !Progress::new(base, board, all_garrisoned, seat, mission).is_fulfilled()
    }

    /// Whether a seat has chosen a capital that is still to be shown.
    pub(crate) fn is_hiding_capital(&self, seat: Seat) -> bool {
        let is_next = |next| self.board.place_in_round(seat) < self.board.place_in_round(next);
        self.phase == Phase::ChooseCapital
            && self.board.is_in_play(seat)
            && self.board.status().seat().is_some_and(is_next)
    }

    /// How near a seat's team is to winning by capitals, once they are shown.
    pub(crate) fn capital_progress(&self, seat: Seat) -> Option<Progress> {
        self.capitals.get(seat)?;
        // How many of these seats' capitals the team holds, and how many they have.
        let count = |seats: Seats| {
            let all = seats.filter_map(|seat| self.capitals[seat]);
            let held = all.clone().filter(|&it| self.board.is_friendly(seat, it));
            (held.count() as u32, all.count() as u32)
        };
        let ((kept, own), (taken, others)) = (
            count(self.board.team(seat)),
            count(self.rules.base().rivals(seat)),
        );
        let need = self.rules.settings().capitals_to_take.unwrap_or(others);
        Some(Progress::towards(
            Requirement::new(Measure::OwnCapital, kept, own),
            Some(Requirement::new(
                Measure::OtherCapitals,
                taken,
                need.min(others),
            )),
        ))
    }
}

impl Classic {
    #[cold]
    pub(crate) fn has_met_goal(&self, seat: Seat) -> bool {
        let state = &self.state;
        let progress = match state.rules.settings().goal {
            Goal::World => None,
            Goal::Missions => self
                .secret(seat)
                .mission
                .map(|mission| state.progress(seat, mission)),
            Goal::Capitals => state.capital_progress(seat),
        };
        progress.is_some_and(|progress| progress.is_fulfilled())
    }

    /// The seat that wins because its target has been destroyed, looking on from the seat at `index`.
    pub(crate) fn winner_by_lost_target(&self, index: usize) -> Option<Seat> {
        let has_won = |mission| self.state.wins_by_lost_target(mission);
        let mut seats = self.state.board.round_from(index);
        seats.find(|&seat| self.secret(seat).mission.is_some_and(has_won))
    }
}

/// Deals each mission card at most once. It holds the places in the deck of those that have gone.
#[derive(Default)]
pub(crate) struct MissionDealer(BySeat<Option<usize>>);

impl MissionDealer {
    /// Deals a seat one of the other cards whose mission `admits` lets through. With none, its
    /// mission is the world.
    pub(crate) fn draw<C: Chance + ?Sized>(
        &mut self,
        rules: &Rules,
        seat: Seat,
        admits: impl Fn(Mission) -> bool,
        chance: &mut C,
    ) -> Mission {
        let dealt = self.0;
        let is_free = |place| !dealt.first(rules.seat_count()).contains(&Some(place));
        let cards = rules.missions_for(seat).enumerate();
        let mut cards = cards.filter(|&(place, mission)| is_free(place) && admits(mission));
        let drawn = match cards.clone().count() {
            0 => None,
            count => cards.nth(chance.below(count as u32) as usize),
        };
        self.0[seat] = drawn.map(|(place, _)| place);
        drawn.map_or(Mission::World, |(_, mission)| mission)
    }
}
