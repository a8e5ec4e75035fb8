//! Arena up, the start and the end of a turn, and the end of the game.

use tabletop_kit::{Chance, Seat};

use super::state::{State, ThisTurn};
use super::{Classic, Deal, Event, Phase, Rules};
use crate::common::board::Board;
use crate::{Error, Territory};

pub(crate) const TERRITORIES_PER_ARMY: u32 = 3;
pub(crate) const LEAST_ARMIES: u32 = 3;

impl Classic {
    /// Deals the territories, or opens the draft.
    pub(super) fn deal(
        rules: &Rules,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Self {
        let (arena, map) = (rules.arena(), rules.map());
        let mut game = Self::new(State::new(rules));
        if rules.deal() == Deal::All {
            let pool = map.territories().collect();
            for (seat, territory) in arena.deal(pool, map.territory_count(), chance) {
                game.settle(seat, territory);
                events.extend([Event::TerritoryDealt { seat, territory }]);
            }
        }
        for seat in arena.seats() {
            let reserve = game.state.board.reserve(seat);
            events.extend([Event::Supplied { seat, reserve }]);
        }
        game.go_on_setting_up(Seat::FIRST, events);
        game
    }

    pub(super) fn claim(
        &mut self,
        seat: Seat,
        territory: Territory,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        Board::check_exists(self.state.rules.map(), territory)?;
        if self.state.board.owner(territory).is_some() {
            return Err(Error::AlreadyClaimed { territory });
        }
        self.settle(seat, territory);
        events.extend([Event::Claimed { seat, territory }]);
        self.go_on_setting_up(self.state.board.next_after(seat), events);
        Ok(())
    }

    fn settle(&mut self, seat: Seat, territory: Territory) {
        let state = &mut self.state;
        state.board.claim(state.rules.arena(), seat, territory);
        state.armies[territory.index()] = 1;
    }

    /// The seats claim in turn, then place one army each in turn. Then the first turn starts.
    #[inline]
    pub(super) fn go_on_setting_up(&mut self, next: Seat, events: &mut impl Extend<Event>) {
        let state = &mut self.state;
        if state.phase == Phase::Draft && state.unclaimed() > 0 {
            state.board.hand_to(next);
        } else if let Some(seat) = state.board.next_to_set_up(next.index()) {
            state.phase = Phase::SetUp;
            state.board.hand_to(seat);
        } else {
            self.start_turn(self.state.board.opener(), events);
        }
    }

    #[inline]
    fn start_turn(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        let board = &mut self.state.board;
        board.start_turn(seat);
        let for_territories = LEAST_ARMIES.max(board.territory_count(seat) / TERRITORIES_PER_ARMY);
        let for_regions = board.region_bonus(seat);
        let (turn, reserve) = (
            board.turn(),
            board.grant(seat, for_territories + for_regions),
        );
        events.extend([
            Event::TurnStarted { seat, turn },
            Event::Reinforced {
                seat,
                for_territories,
                for_regions,
                reserve,
            },
        ]);
        self.state.this_turn = ThisTurn::default();
        self.state.phase = Phase::Trade;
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
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        self.state.check_free_to_act(seat)?;
        if self.state.this_turn.captured {
            self.draw_card(seat, chance, events);
        }
        events.extend([Event::TurnEnded { seat }]);
        self.start_turn(self.state.board.next_after(seat), events);
        Ok(())
    }

    pub(super) fn resign(
        &mut self,
        seat: Seat,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let turn = self.state.board.check_in_play(seat)?;
        self.state.board.resign(seat);
        events.extend([Event::Resigned { seat }]);
        if let Some(winner) = self.state.board.last_in_play() {
            self.move_in_the_least(turn, events);
            self.finish(winner, events);
        } else if seat == turn {
            self.move_in_the_least(turn, events);
            let next = self.state.board.next_after(seat);
            match self.state.phase {
                Phase::Draft | Phase::SetUp => self.go_on_setting_up(next, events),
                _ => self.start_turn(next, events),
            }
        }
        Ok(())
    }

    #[cold]
    pub(super) fn finish(&mut self, winner: Seat, events: &mut impl Extend<Event>) {
        let outcome = self.state.board.finish(winner);
        self.state.phase = Phase::Over;
        self.state.this_turn = ThisTurn::default();
        events.extend([Event::GameOver { outcome }]);
    }
}
