//! Setting up: the deal or the draft, the missions, the starting armies, and the capitals.
//!
//! What only a setting calls for is marked cold, so that it stays out of the way of a plain game.

use tabletop_kit::{Chance, Seat};

use super::fog::Log;
use super::goals::MissionDealer;
use super::rules::NEUTRAL;
use super::state::State;
use super::{Classic, Deal, Event, Goal, Phase, Rules, SeenEvent, SetUp};
use crate::board::{Board, check_count};
use crate::{Error, Territory};

impl Classic {
    /// Deals the territories, or opens the draft.
    pub(super) fn deal(
        rules: &Rules,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
    ) -> Self {
        let (base, map, has_fog) = (rules.base(), rules.map(), events.has_fog());
        let mut game = Self::new(State::new(rules));
        if let Some(seat) = rules.settings().first.draw(rules.seat_count(), chance) {
            game.state.board.start_with(seat);
            events.extend([Event::FirstChosen { seat }]);
        }
        let first = game.state.board.first();
        if rules.settings().deal == Deal::All {
            let pool = map.territories().collect();
            for (seat, territory) in base.deal(pool, map.territory_count(), first, chance) {
                game.settle(seat, territory);
                events.extend((!has_fog).then_some(Event::TerritoryDealt { seat, territory }));
            }
        }
        if has_fog {
            // Who sees what is known only now. The order of the deal would hint at what is unseen.
            let dealt = map
                .territories()
                .filter_map(|it| Some((game.state.board.owner(it)?, it)));
            for (seat, territory) in dealt {
                game.state
                    .report(SeenEvent::TerritoryDealt { seat, territory }, events);
            }
        }
        for seat in base.sides() {
            let reserve = game.state.board.reserve(seat);
            game.state
                .report(SeenEvent::Supplied { seat, reserve }, events);
        }
        game.go_on_claiming(first, chance, events);
        game
    }

    pub(super) fn claim(
        &mut self,
        seat: Seat,
        territory: Territory,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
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
        state.board.claim(state.rules.base(), seat, territory);
        state.armies[territory.index()] = 1;
    }

    /// The seats claim in turn until every territory is held.
    pub(super) fn go_on_claiming(
        &mut self,
        next: Seat,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Log,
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
    pub(super) fn go_on_after_placing(&mut self, seat: Seat, placed: u32, events: &mut impl Log) {
        match (
            self.state.rules.neutral(),
            self.state.rules.settings().set_up,
        ) {
            (Some(_), _) => self.go_on_beside_the_neutral(seat, placed, events),
            (None, SetUp::AtOnce) if self.state.board.reserve(seat) > 0 => {}
            (None, _) => self.end_go(seat, events),
        }
    }

    /// Under fog, other teams may have seen nothing of a go, and are told why play moves on.
    #[inline]
    pub(super) fn end_go(&mut self, seat: Seat, events: &mut impl Log) {
        if events.has_fog() {
            events.extend([Event::GoEnded { seat }]);
        }
        self.go_on_placing(self.state.board.next_after(seat), events);
    }

    /// The go passes to the first seat from `next` on that has armies to place. With none left,
    /// setting up is over.
    #[inline]
    fn go_on_placing(&mut self, next: Seat, events: &mut impl Log) {
        let (rules, board) = (&self.state.rules, &mut self.state.board);
        let has_armies = |side| board.reserve(side) > 0;
        if rules.neutral().is_some_and(has_armies) && !has_armies(next) {
            self.turn_to_the_neutral(next, events);
        } else if let Some(seat) = board.next_to_set_up(next.index()) {
            board.hand_to(seat);
            self.state.phase = Phase::SetUp;
        } else if rules.settings().goal == Goal::Capitals {
            self.go_on_choosing_capitals(None, events);
        } else {
            self.start_turn(self.state.board.opener(), events);
        }
    }

    /// Once every territory is held, deals each seat a mission that is still to be fulfilled.
    fn deal_missions(&mut self, chance: &mut (impl Chance + ?Sized), events: &mut impl Log) {
        let mut dealer = MissionDealer::default();
        for seat in self.state.rules.base().seats() {
            let is_open = |mission| self.state.is_open_at_the_deal(seat, mission);
            let mission = dealer.draw(&self.state.rules, seat, is_open, chance);
            self.change_secret(seat, |secret| secret.mission = Some(mission));
            events.extend([Event::MissionDealt { seat, mission }]);
        }
    }

    /// Every territory has one army. Each of a side's others goes to any of its territories.
    fn place_at_random(&mut self, chance: &mut (impl Chance + ?Sized), events: &mut impl Log) {
        let state = &mut self.state;
        for seat in state.rules.base().sides() {
            let (reserve, held) = (state.board.reserve(seat), state.board.territory_count(seat));
            let drawn = (0..reserve).filter_map(|_| {
                state
                    .board
                    .holdings()
                    .nth_territory(seat, chance.below(held))
            });
            drawn.for_each(|territory| state.armies[territory.index()] += 1);
            state.board.spend(seat, reserve, reserve);
            for territory in state.board.territories(seat) {
                if let armies @ 1.. = state.armies(territory) - 1 {
                    state.report(
                        SeenEvent::Placed {
                            seat,
                            territory,
                            armies,
                        },
                        events,
                    );
                }
            }
        }
    }

    /// A seat places two of its own starting armies, or at once all of them, and then neutral ones.
    #[cold]
    fn go_on_beside_the_neutral(&mut self, seat: Seat, placed: u32, events: &mut impl Log) {
        let state = &mut self.state;
        let in_turn = state.rules.settings().set_up == SetUp::InTurn;
        let has_placed_two = in_turn && (state.this_turn.placed_one || placed > 1);
        if state.board.reserve(seat) == 0 || has_placed_two {
            state.this_turn.placed_one = false;
            self.turn_to_the_neutral(seat, events);
        } else {
            state.this_turn.placed_one = in_turn;
        }
    }

    /// Has a seat place one neutral army, or at once its half of them, if any are left.
    #[cold]
    fn turn_to_the_neutral(&mut self, seat: Seat, events: &mut impl Log) {
        let reserve = self.state.board.reserve(NEUTRAL);
        let armies = match self.state.rules.settings().set_up {
            SetUp::AtOnce if seat == self.state.board.first() => reserve.div_ceil(2),
            SetUp::AtOnce => reserve,
            _ => reserve.min(1),
        };
        self.leave_to_place(seat, armies, events);
    }

    #[cold]
    pub(super) fn place_neutral(
        &mut self,
        (seat, due): (Seat, u32),
        territory: Territory,
        armies: u32,
        events: &mut impl Log,
    ) -> Result<(), Error> {
        Board::check_exists(self.state.rules.map(), territory)?;
        if self.state.board.owner(territory) != Some(NEUTRAL) {
            return Err(Error::MustPlaceNeutral { armies: due });
        }
        check_count(armies)?;
        let left = due
            .checked_sub(armies)
            .ok_or(Error::ReserveExceeded { reserve: due })?;

        self.put(NEUTRAL, territory, armies, events);
        self.leave_to_place(seat, left, events);
        Ok(())
    }

    fn leave_to_place(&mut self, seat: Seat, armies: u32, events: &mut impl Log) {
        if armies > 0 {
            self.state.phase = Phase::PlaceNeutral { armies };
            self.state.board.hand_to(seat);
        } else {
            self.go_on_placing(self.state.board.next_after(seat), events);
        }
    }

    #[cold]
    pub(super) fn choose_capital(
        &mut self,
        seat: Seat,
        territory: Territory,
        events: &mut impl Log,
    ) -> Result<(), Error> {
        let state = &self.state;
        if state.phase != Phase::ChooseCapital {
            return Err(Error::NoCapitalToChoose);
        }
        state.board.check_own(state.rules.map(), seat, territory)?;

        self.change_secret(seat, |secret| secret.capital = Some(territory));
        events.extend([
            Event::CapitalChosen { seat },
            Event::CapitalHidden { seat, territory },
        ]);
        self.go_on_choosing_capitals(Some(seat), events);
        Ok(())
    }

    /// The seats choose in the order of play, going on from the `last` to have its go. Then all
    /// are shown, and play starts.
    #[cold]
    pub(super) fn go_on_choosing_capitals(&mut self, last: Option<Seat>, events: &mut impl Log) {
        let board = &self.state.board;
        let place = |seat| board.place_in_round(seat);
        let next = (board.round_from(board.first().index()))
            .find(|&seat| Some(place(seat)) > last.map(place));
        if let Some(seat) = next {
            self.state.phase = Phase::ChooseCapital;
            self.state.board.hand_to(seat);
        } else {
            self.show_capitals(events);
            self.start_turn(self.state.board.opener(), events);
        }
    }

    /// Their cards leave the deck.
    fn show_capitals(&mut self, events: &mut impl Log) {
        for seat in self.state.rules.base().seats() {
            if let Some(territory) = self.secret(seat).capital {
                self.forget_capital(seat);
                self.state.capitals[seat] = Some(territory);
                self.deck.remove_all_of(territory);
                events.extend([Event::CapitalRevealed { seat, territory }]);
            }
        }
    }

    /// A seat that resigns before the capitals are shown has none.
    pub(super) fn forget_capital(&mut self, seat: Seat) {
        self.change_secret(seat, |secret| secret.capital = None);
    }
}
