//! Setting up: the deal or the draft, and then the starting armies.

use tabletop_kit::{Chance, Seat};

use super::state::State;
use super::{Classic, Deal, Event, Goal, Phase, Rules, SetUp};
use crate::board::Board;
use crate::{Error, Territory};

impl Classic {
    /// Deals the territories, or opens the draft.
    pub(super) fn deal(
        rules: &Rules,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Self {
        let (arena, map) = (rules.arena(), rules.map());
        let mut game = Self::new(State::new(rules));
        if rules.settings().deal == Deal::All {
            let pool = map.territories().collect();
            for (seat, territory) in arena.deal(pool, map.territory_count(), chance) {
                game.settle(seat, territory);
                events.extend([Event::TerritoryDealt { seat, territory }]);
            }
        }
        for seat in arena.sides() {
            let reserve = game.state.board.reserve(seat);
            events.extend([Event::Supplied { seat, reserve }]);
        }
        game.go_on_claiming(Seat::FIRST, chance, events);
        game
    }

    pub(super) fn claim(
        &mut self,
        seat: Seat,
        territory: Territory,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        Board::check_exists(self.state.rules.map(), territory)?;
        if self.state.board.owner(territory).is_some() {
            return Err(Error::AlreadyClaimed { territory });
        }
        self.settle(seat, territory);
        events.extend([Event::Claimed { seat, territory }]);
        self.go_on_claiming(self.state.board.next_after(seat), chance, events);
        Ok(())
    }

    fn settle(&mut self, seat: Seat, territory: Territory) {
        let state = &mut self.state;
        state.board.claim(state.rules.arena(), seat, territory);
        state.armies[territory.index()] = 1;
    }

    /// The seats claim in turn until every territory is held.
    pub(super) fn go_on_claiming(
        &mut self,
        next: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) {
        if self.state.unclaimed() > 0 {
            return self.state.board.hand_to(next);
        }
        if self.state.rules.settings().goal == Goal::Missions {
            self.deal_missions(chance, events);
        }
        if self.state.rules.settings().set_up == SetUp::Random {
            self.place_at_random(chance, events);
        }
        self.go_on_placing(next, events);
    }

    /// A seat has placed starting armies of its own.
    #[inline]
    pub(super) fn go_on_after_placing(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        match (
            self.state.rules.neutral(),
            self.state.rules.settings().set_up,
        ) {
            (Some(_), _) => self.go_on_beside_the_neutral(seat, events),
            (None, SetUp::AtOnce) => self.go_on_placing(seat, events),
            (None, _) => self.go_on_placing(self.state.board.next_after(seat), events),
        }
    }

    /// The go passes to the first seat from `next` on that has armies to place. With none left,
    /// setting up is over.
    #[inline]
    pub(super) fn go_on_placing(&mut self, next: Seat, events: &mut impl Extend<Event>) {
        let (rules, board) = (&self.state.rules, &mut self.state.board);
        let has_armies = |side| board.reserve(side) > 0;
        if rules.neutral().is_some_and(has_armies) && !has_armies(next) {
            self.turn_to_the_neutral(next, events);
        } else if let Some(seat) = board.next_to_set_up(next.index()) {
            board.hand_to(seat);
            self.state.phase = Phase::SetUp;
        } else if rules.settings().goal == Goal::Capitals {
            self.go_on_choosing_capitals(0, events);
        } else {
            self.start_turn(self.state.board.opener(), events);
        }
    }
}
