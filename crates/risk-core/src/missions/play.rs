//! Placing, moving and attacking.

use tabletop_kit::{Chance, Outcome, Seat};

use super::{Event, Missions, Phase};
use crate::board::{check_count, check_one_stays, check_squad_size};
use crate::error::refuse;
use crate::{Army, Error, Round, Territory, Unit};

impl Missions {
    #[inline]
    pub(super) fn place(
        &mut self,
        seat: Seat,
        territory: Territory,
        units: Army,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let (rules, board) = (&self.state.rules, &self.state.board);
        let setting_up = self.state.phase == Phase::SetUp;
        board.check_turn(seat)?;
        board.check_own(rules.map(), seat, territory)?;
        check_count(units.total())?;
        if setting_up && units.only_soldiers().is_none() {
            return refuse(Error::SoldiersOnly);
        }
        board.check_reserve_covers(seat, rules.settings().units.army_cost(units))?;

        let (units, won) = self.arrive(seat, territory, units, |game, units| {
            let cost = game.state.rules.settings().units.army_cost(units) as u32;
            game.state.board.spend(seat, cost, units.total());
            game.state.stacks.add(territory, units);
            game.count_garrison(seat, territory);
        });
        events.extend([Event::Placed {
            seat,
            territory,
            units,
        }]);
        if won {
            self.finish(Outcome::Win(seat), events);
        } else if setting_up {
            self.go_on_setting_up(seat, chance, events);
        } else if self.state.board.reserve(seat) == 0 {
            self.state.phase = Phase::Attack;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn move_units(
        &mut self,
        seat: Seat,
        (from, to): (Territory, Territory),
        units: Army,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let (map, board) = (self.state.rules.map(), &self.state.board);
        board.check_turn(seat)?;
        board.check_reserve_spent(seat)?;
        board.check_crossing(map, seat, from, to)?;
        let owner = board.owner(to);
        if owner.is_some_and(|owner| owner != seat) {
            return refuse(Error::NotYours { territory: to });
        }
        check_count(units.total())?;
        self.check_can_leave(from, units)?;

        if owner.is_none() {
            self.capture(seat, to, events);
        }
        let (units, won) = self.arrive(
            seat,
            to,
            units,
            #[inline(always)]
            |game, units| game.march(seat, from, to, units),
        );
        events.extend([Event::Moved {
            seat,
            from,
            to,
            units,
        }]);
        if won {
            self.finish(Outcome::Win(seat), events);
        }
        Ok(())
    }

    /// One round of a squad against the garrison, which is all the units on `to`.
    #[inline(always)]
    pub(super) fn attack(
        &mut self,
        seat: Seat,
        (from, to): (Territory, Territory),
        (squad, garrison): (Army, Army),
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let (rules, board) = (&self.state.rules, &self.state.board);
        board.check_turn(seat)?;
        board.check_reserve_spent(seat)?;
        let defender = board.check_target(rules.map(), seat, from, to)?;
        check_squad_size(squad.total())?;
        self.check_can_leave(from, squad)?;

        let (round, lost, destroyed) =
            Round::battle(&rules.settings().units, squad, garrison, chance);
        self.state.stacks.destroy_defenders(to, destroyed);
        self.state.board.lose_units(defender, destroyed.total());
        self.count_garrison(defender, to);
        events.extend([Event::Fought {
            seat,
            defender,
            from,
            to,
            round,
        }]);
        if destroyed == garrison {
            self.move_in(seat, from, to, squad, events);
        } else {
            self.state.stacks.destroy_attackers(from, squad, lost);
            self.state.board.lose_units(seat, lost.total());
            self.count_garrison(seat, from);
        }
        Ok(())
    }

    /// The whole squad moves in: it won every pair of dice, so none of it died.
    #[inline(always)]
    fn move_in(
        &mut self,
        seat: Seat,
        from: Territory,
        to: Territory,
        units: Army,
        events: &mut impl Extend<Event>,
    ) {
        let eliminated = self.capture(seat, to, events);
        self.march(seat, from, to, units);
        events.extend([Event::Moved {
            seat,
            from,
            to,
            units,
        }]);
        events.extend(eliminated.map(|loser| Event::Eliminated {
            seat: loser,
            by: seat,
        }));
        let is_last = eliminated.is_some() && self.state.board.last_in_play().is_some();
        if is_last || self.has_fulfilled_mission(seat) {
            self.finish(Outcome::Win(seat), events);
        }
    }

    /// Units that leave must be there, leave one behind, and each have a movement point.
    #[inline(always)]
    fn check_can_leave(&self, territory: Territory, units: Army) -> Result<(), Error> {
        let stacks = &self.state.stacks;
        let present = stacks.army(territory);
        if !present.contains(units) {
            return refuse(Error::NotEnoughUnits { territory, present });
        }
        check_one_stays(territory, stacks.total(territory), units.total())?;
        if !stacks.can_move(territory, units) {
            let movable = stacks.movable(territory);
            return refuse(Error::NoMovementLeft { territory, movable });
        }
        Ok(())
    }

    /// Returns the seat that the capture puts out, if any.
    #[inline]
    fn capture(
        &mut self,
        seat: Seat,
        territory: Territory,
        events: &mut impl Extend<Event>,
    ) -> Option<Seat> {
        let state = &mut self.state;
        let loser = state.board.owner(territory);
        events.extend([Event::Captured {
            seat,
            territory,
            loser,
        }]);
        state.captures[seat] += 1;
        state.board.capture(state.rules.base(), seat, territory)
    }

    #[inline(always)]
    fn march(&mut self, seat: Seat, from: Territory, to: Territory, units: Army) {
        self.state.stacks.march(from, to, units);
        self.count_garrison(seat, from);
        self.count_garrison(seat, to);
    }

    /// Has `bring` bring units to a territory, as if one at a time, stopping at a win. Gives those
    /// that came, and whether they won.
    #[inline(always)]
    fn arrive(
        &mut self,
        seat: Seat,
        territory: Territory,
        units: Army,
        bring: impl Fn(&mut Self, Army),
    ) -> (Army, bool) {
        let mut rest = units;
        loop {
            let decisive = self.units_that_might_win(seat, territory);
            let decisive = decisive.filter(|&count| count <= rest.total());
            let step = decisive.map_or(rest, |count| rest.take(count, Unit::ALL));
            bring(self, step);
            rest = rest - step;
            let won = decisive.is_some() && self.has_fulfilled_mission(seat);
            if won || rest.is_empty() {
                return (units - rest, won);
            }
        }
    }

    /// Only two units can win by arriving: a territory's first, and one that completes a garrison.
    #[inline]
    fn units_that_might_win(&self, seat: Seat, territory: Territory) -> Option<u32> {
        let present = self.state.stacks.total(territory);
        let needed = self.garrison_sizes[seat]
            .filter(|_| present > 0)
            .map_or(1, u32::from);
        (present < needed && self.state.phase != Phase::SetUp).then(|| needed - present)
    }

    /// Keeps count of the garrisons that the owner's mission asks for, after a territory's units changed.
    #[inline]
    fn count_garrison(&mut self, owner: Seat, territory: Territory) {
        if let Some(needed) = self.garrison_sizes[owner].map(u32::from) {
            let holder = (self.state.stacks.total(territory) >= needed).then_some(owner);
            if self.garrisons.holder(territory) != holder {
                self.garrisons
                    .set(self.state.rules.base(), territory, holder);
            }
        }
    }
}
