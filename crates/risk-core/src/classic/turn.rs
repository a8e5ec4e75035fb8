//! The start and the end of a turn, and the end of the game.

use std::ops::ControlFlow::{Break, Continue};

use tabletop_kit::{Chance, Outcome, Seat};

use super::fog::Log;
use super::state::{LEAST_ARMIES, TERRITORIES_PER_ARMY, ThisTurn};
use super::{Classic, Event, Phase, SeenEvent};
use crate::Error;
use crate::unit_table::MOST_DEFENDERS;

impl Classic {
    #[inline]
    pub(super) fn start_turn(&mut self, seat: Seat, events: &mut impl Log) {
        self.state.board.start_turn(seat);
        self.state.this_turn = ThisTurn::default();
        self.state.phase = Phase::Trade;
        let turn = self.state.board.turn();
        events.extend([Event::TurnStarted { seat, turn }]);
        if !self.finish_if_goal_is_met(seat, events) {
            self.reinforce(seat, events);
        }
    }

    #[inline]
    fn reinforce(&mut self, seat: Seat, events: &mut impl Log) {
        let board = &mut self.state.board;
        let for_territories = LEAST_ARMIES.max(board.territory_count(seat) / TERRITORIES_PER_ARMY);
        let for_regions = board.region_bonus(seat);
        // The map's limits keep this sum far from overflow.
        let due = (for_territories as i32 + for_regions).max(LEAST_ARMIES as i32) as u32;
        let reserve = board.grant(seat, due);
        self.state.report(
            SeenEvent::Reinforced {
                seat,
                for_territories,
                for_regions,
                reserve,
            },
            events,
        );
        self.attack_once_all_is_placed(seat);
    }

    /// A seat at the cap has nothing to place, and must not wait for it.
    #[inline]
    pub(super) fn attack_once_all_is_placed(&mut self, seat: Seat) {
        if self.state.board.reserve(seat) == 0 && !self.state.must_trade(seat) {
            self.state.phase = Phase::Attack;
        }
    }

    #[inline]
    pub(super) fn end_turn(
        &mut self,
        seat: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
    ) -> Result<(), Error> {
        self.state.check_free_to_act(seat)?;
        if self.state.this_turn.captured {
            self.draw_card(seat, chance, events);
        }
        events.extend([Event::TurnEnded { seat }]);
        self.pass_turn(seat, events);
        Ok(())
    }

    #[inline]
    fn pass_turn(&mut self, seat: Seat, events: &mut impl Log) {
        match self.state.board.pass_turn(self.state.rules.base(), seat) {
            Continue(next) => self.start_turn(next, events),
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
        events: &mut impl Log,
    ) -> Result<(), Error> {
        let was_to_act = self.state.board.check_in_play(seat)? == seat;
        events.extend([Event::Resigned { seat }]);
        (self.state).changing_sight(events, |state| state.board.resign(state.rules.base(), seat));
        self.forget_capital(seat);
        if let Some(winner) = self.state.board.last_in_play() {
            self.finish(Outcome::Win(winner), events);
        } else if self.state.seat_in_turn() == Some(seat) {
            self.move_in_the_least(events);
            match self.state.phase {
                Phase::Draft => {
                    self.go_on_claiming(self.state.board.next_after(seat), chance, events)
                }
                Phase::SetUp => self.end_go(seat, events),
                Phase::ChooseCapital => self.go_on_choosing_capitals(Some(seat), events),
                _ => self.pass_turn(seat, events),
            }
        } else if was_to_act {
            self.defend(seat, MOST_DEFENDERS, chance, events)?;
        } else if let Some(in_turn) = self
            .state
            .seat_in_turn()
            .filter(|_| self.state.board.turn() > 0)
        {
            // A team has no need of the capital of a seat that has left it.
            self.finish_if_goal_is_met(in_turn, events);
        }
        Ok(())
    }

    /// Ends the game if the seat whose turn it is has met its goal, and says whether it has.
    #[inline]
    pub(super) fn finish_if_goal_is_met(&mut self, seat: Seat, events: &mut impl Log) -> bool {
        let is_met = self.secrets.is_some() && self.has_met_goal(seat);
        if is_met {
            self.win_by_goal(seat, events);
        }
        is_met
    }

    #[cold]
    pub(super) fn win_by_goal(&mut self, seat: Seat, events: &mut impl Log) {
        events.extend([Event::GoalMet { seat }]);
        self.finish(Outcome::Win(seat), events);
    }

    #[cold]
    pub(super) fn finish(&mut self, outcome: Outcome, events: &mut impl Log) {
        self.move_in_the_least(events);
        self.state.board.finish(outcome);
        self.state.phase = Phase::Over;
        self.state.this_turn = ThisTurn::default();
        if events.has_fog() {
            self.state.lift_fog(events);
        }
        self.end_secrets(events);
        events.extend([Event::GameOver { outcome }]);
    }

    /// As the game ends the missions are shown, and capitals that never were are forgotten.
    fn end_secrets(&mut self, events: &mut impl Log) {
        for seat in self.state.rules.base().seats() {
            self.forget_capital(seat);
            let mission = self.secret(seat).mission;
            events.extend(mission.map(|mission| Event::MissionRevealed { seat, mission }));
        }
    }
}
