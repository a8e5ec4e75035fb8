//! Placing, attacking, moving in and fortifying.

use tabletop_kit::{Chance, Seat};

use super::state::FULL_HAND;
use super::{Classic, Event, Fortifying, Phase};
use crate::common::board::{check_count, check_one_stays, check_squad_size};
use crate::common::error::refuse;
use crate::{Army, Error, Round, Territory, UnitTable};

impl Classic {
    #[inline]
    pub(super) fn place(
        &mut self,
        seat: Seat,
        territory: Territory,
        armies: u32,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let state = &mut self.state;
        let setting_up = state.phase == Phase::SetUp;
        state.check_nothing_is_due(seat)?;
        state.board.check_own(state.rules.map(), seat, territory)?;
        check_count(armies)?;
        if setting_up && armies > 1 {
            return refuse(Error::OneAtATime);
        }
        state.board.check_reserve_covers(seat, armies.into())?;

        state.board.spend(seat, armies, armies);
        state.armies[territory.index()] += armies;
        events.extend([Event::Placed {
            seat,
            territory,
            armies,
        }]);
        if setting_up {
            self.go_on_setting_up(self.state.board.next_after(seat), events);
        } else {
            state.phase = Phase::Reinforce;
            self.attack_once_all_is_placed(seat);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn attack(
        &mut self,
        seat: Seat,
        (from, to): (Territory, Territory),
        armies: u32,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let state = &mut self.state;
        state.check_free_to_act(seat)?;
        let defender = state
            .board
            .check_target(state.rules.map(), seat, from, to)?;
        check_squad_size(armies)?;
        check_one_stays(from, state.armies(from), armies)?;

        let (squad, garrison) = (Army::soldiers(armies), Army::soldiers(state.armies(to)));
        let (round, lost, destroyed) = Round::battle(&UnitTable::STANDARD, squad, garrison, chance);
        let (lost, destroyed) = (lost.total(), destroyed.total());
        state.armies[from.index()] -= lost;
        state.armies[to.index()] -= destroyed;
        state.board.lose_units(seat, lost);
        state.board.lose_units(defender, destroyed);
        events.extend([Event::Fought {
            seat,
            defender,
            from,
            to,
            round,
        }]);
        if state.armies(to) == 0 {
            let least = armies;
            state.phase = Phase::MoveIn { from, to, least };
            self.capture(seat, to, defender, events);
        }
        Ok(())
    }

    #[inline]
    fn capture(
        &mut self,
        seat: Seat,
        territory: Territory,
        loser: Seat,
        events: &mut impl Extend<Event>,
    ) {
        let state = &mut self.state;
        state.this_turn.captured = true;
        let eliminated = state.board.capture(state.rules.arena(), seat, territory);
        events.extend([Event::Captured {
            seat,
            territory,
            loser,
        }]);
        if eliminated.is_some() {
            events.extend([Event::Eliminated {
                seat: loser,
                by: seat,
            }]);
            self.take_cards(seat, loser, events);
            if self.state.board.last_in_play().is_some() {
                self.move_in_the_least(seat, events);
                self.finish(seat, events);
            }
        }
    }

    #[inline]
    pub(super) fn move_in(
        &mut self,
        seat: Seat,
        armies: u32,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let Phase::MoveIn { from, to, least } = self.state.phase else {
            return refuse(Error::NothingCaptured);
        };
        let most = self.state.armies(from) - 1;
        if !(least..=most).contains(&armies) {
            return refuse(Error::MoveInCount { least, most });
        }
        self.occupy(seat, from, to, armies, events);
        Ok(())
    }

    /// No territory is left empty when its captor has no more say.
    pub(super) fn move_in_the_least(&mut self, seat: Seat, events: &mut impl Extend<Event>) {
        if let Phase::MoveIn { from, to, least } = self.state.phase {
            self.occupy(seat, from, to, least, events);
        }
    }

    #[inline]
    fn occupy(
        &mut self,
        seat: Seat,
        from: Territory,
        to: Territory,
        armies: u32,
        events: &mut impl Extend<Event>,
    ) {
        self.transfer(from, to, armies);
        // Only the cards of an eliminated seat can take a hand past a full one here.
        self.state.phase = if self.state.hand_sizes[seat] > FULL_HAND {
            Phase::Reinforce
        } else {
            Phase::Attack
        };
        events.extend([Event::MovedIn {
            seat,
            from,
            to,
            armies,
        }]);
    }

    #[inline]
    pub(super) fn fortify(
        &mut self,
        seat: Seat,
        (from, to): (Territory, Territory),
        armies: u32,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let (state, map) = (&self.state, self.state.rules.map());
        state.check_free_to_act(seat)?;
        state.board.check_own(map, seat, from)?;
        state.board.check_own(map, seat, to)?;
        match state.rules.fortifying() {
            _ if map.has_border(from, to) => {}
            Fortifying::Chain if state.within_reach(from)[to.index()] => {}
            Fortifying::Chain => return refuse(Error::NoChain { from, to }),
            Fortifying::Adjacent => return refuse(Error::NoBorder { from, to }),
        }
        check_count(armies)?;
        check_one_stays(from, state.armies(from), armies)?;

        self.transfer(from, to, armies);
        events.extend([Event::Fortified {
            seat,
            from,
            to,
            armies,
        }]);
        Ok(())
    }

    #[inline]
    fn transfer(&mut self, from: Territory, to: Territory, armies: u32) {
        self.state.armies[from.index()] -= armies;
        self.state.armies[to.index()] += armies;
    }
}
