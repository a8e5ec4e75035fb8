//! Setting up, the start and the end of a turn, and the end of the game.

use std::ops::ControlFlow::{Break, Continue};

use tabletop_kit::{Chance, Outcome, Seat};

use super::state::{LEAST_REINFORCEMENTS, State, TERRITORIES_PER_REINFORCEMENT};
use super::{Deal, Event, Missions, Phase, Progress, Rules};
use crate::by_seat::BySeat;
use crate::{Army, Error};

impl Missions {
    /// Deals the territories, then the missions.
    pub(super) fn deal(
        rules: &Rules,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Self {
        let (base, map) = (rules.base(), rules.map());
        let mut state = State::new(rules);
        if let Some(seat) = rules.settings().first.draw(rules.seat_count(), chance) {
            state.board.start_with(seat);
            events.extend([Event::FirstChosen { seat }]);
        }
        let first = state.board.first();
        let (pool, count) = match rules.settings().deal {
            Deal::All => (map.territories().collect(), map.territory_count()),
            Deal::OneEach => (map.origins().to_vec(), rules.seat_count()),
        };
        for (seat, territory) in base.deal(pool, count, first, chance) {
            state.board.claim(base, seat, territory);
            state.stacks.add(territory, Army::soldiers(1));
            events.extend([Event::TerritoryDealt { seat, territory }]);
        }
        let mut missions = BySeat::default();
        for seat in base.seats() {
            let is_open = |mission| {
                rules.is_left(mission, missions.first(seat.index()))
                    && !state.progress(seat, mission).is_fulfilled()
            };
            let (mission, reserve) = (
                rules.draw_mission(seat, is_open, chance),
                state.board.reserve(seat),
            );
            missions[seat] = mission;
            events.extend([
                Event::MissionDealt { seat, mission },
                Event::Supplied { seat, reserve },
            ]);
        }
        let mut game = Self::new(state, missions);
        game.go_on_setting_up(first, chance, events);
        game
    }

    /// In the order of play, each seat places all its soldiers. Then the first turn starts.
    pub(super) fn go_on_setting_up(
        &mut self,
        from: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) {
        match self.state.board.next_to_set_up(from.index()) {
            Some(seat) => self.state.board.hand_to(seat),
            None => self.start_turn(self.state.board.opener(), chance, events),
        }
    }

    fn start_turn(
        &mut self,
        seat: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) {
        self.state.stacks.rest();
        self.state.board.start_turn(seat);
        let turn = self.state.board.turn();
        events.extend([Event::TurnStarted { seat, turn }]);
        if self.has_fulfilled_mission(seat) {
            self.finish(Outcome::Win(seat), events);
        } else {
            self.reinforce(seat, chance, events);
        }
    }

    fn reinforce(
        &mut self,
        seat: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) {
        let state = &mut self.state;
        let for_territories = state.board.territory_count(seat) / TERRITORIES_PER_REINFORCEMENT;
        // These rules work out their own bonuses, and none is negative.
        let for_regions = state.board.region_bonus(seat).cast_unsigned();
        let captures = std::mem::take(&mut state.captures[seat]);
        let for_captures = (0..captures).map(|_| chance.below(2)).sum::<u32>();
        let due = LEAST_REINFORCEMENTS.max(for_territories + for_regions + for_captures);
        let reserve = state.board.grant(seat, due);
        state.phase = if reserve > 0 {
            Phase::Reinforce
        } else {
            Phase::Attack
        };
        events.extend([Event::Reinforced {
            seat,
            for_territories,
            for_regions,
            for_captures,
            reserve,
        }]);
    }

    #[inline]
    pub(super) fn end_turn(
        &mut self,
        seat: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.state.board.check_turn(seat)?;
        self.state.board.check_reserve_spent(seat)?;
        events.extend([Event::TurnEnded { seat }]);
        self.pass_turn(seat, chance, events);
        Ok(())
    }

    #[inline]
    fn pass_turn(
        &mut self,
        seat: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) {
        match self.state.board.pass_turn(self.state.rules.base(), seat) {
            Continue(next) => self.start_turn(next, chance, events),
            Break(round) => {
                events.extend([Event::LastRoundEnded { round }]);
                self.finish(self.state.board.outcome_by_count(), events);
            }
        }
    }

    pub(super) fn resign(
        &mut self,
        seat: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let was_its_turn = self.state.board.check_in_play(seat)? == seat;
        self.state.board.resign(self.state.rules.base(), seat);
        events.extend([Event::Resigned { seat }]);
        match (self.state.board.last_in_play(), self.state.phase) {
            (Some(winner), _) => self.finish(Outcome::Win(winner), events),
            _ if !was_its_turn => {}
            (None, Phase::SetUp) => self.go_on_setting_up(seat, chance, events),
            (None, _) => self.pass_turn(seat, chance, events),
        }
        Ok(())
    }

    #[inline]
    pub(super) fn has_fulfilled_mission(&self, seat: Seat) -> bool {
        let (base, board) = (self.state.rules.base(), &self.state.board);
        let garrisoned = self.garrisons.counts(seat);
        Progress::new(base, board, garrisoned, seat, self.missions[seat]).is_fulfilled()
    }

    #[cold]
    pub(super) fn finish(&mut self, outcome: Outcome, events: &mut impl Extend<Event>) {
        self.state.board.finish(outcome);
        self.state.phase = Phase::Over;
        self.state.stacks.rest();
        for seat in self.state.rules.base().seats() {
            let mission = self.missions[seat];
            events.extend([Event::MissionRevealed { seat, mission }]);
        }
        events.extend([Event::GameOver { outcome }]);
    }
}
