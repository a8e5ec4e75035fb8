//! Placing, moving and attacking.

use tabletop_kit::{Chance, Seat};

use super::{Event, Missions, Phase};
use crate::board::{check_count, check_one_stays, check_squad_size};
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
        board.check_own(rules.map(), seat, territory)?;
        check_count(units.total())?;
        if setting_up && units.count(Unit::Soldier) < units.total() {
            return Err(Error::SoldiersOnly);
        }
        board.check_reserve_covers(seat, rules.units().army_cost(units))?;

        let mut placed = Army::EMPTY;
        let mut won = false;
        while placed != units && !won {
            let step = self.up_to_a_win(seat, territory, units - placed);
            let cost = self.state.rules.units().army_cost(step) as u32;
            self.state.board.spend(seat, cost, step.total());
            self.state.forces.add(territory, step);
            self.count_garrison(seat, territory);
            placed = placed + step;
            won = !setting_up && self.has_fulfilled_mission(seat);
        }
        events.extend([Event::Placed {
            seat,
            territory,
            units: placed,
        }]);
        if won {
            self.finish(seat, events);
        } else if setting_up {
            self.go_on_setting_up(seat, chance, events);
        } else if self.state.board.reserve(seat) == 0 {
            self.state.phase = Phase::Attack;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn move_units(
        &mut self,
        seat: Seat,
        (from, to): (Territory, Territory),
        units: Army,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let (map, board) = (self.state.rules.map(), &self.state.board);
        board.check_reserve_spent(seat)?;
        board.check_crossing(map, seat, from, to)?;
        let owner = board.owner(to);
        if owner.is_some_and(|owner| owner != seat) {
            return Err(Error::NotYours { territory: to });
        }
        check_count(units.total())?;
        self.check_can_leave(from, units)?;

        if owner.is_none() {
            self.capture(seat, to, events);
        }
        let mut moved = Army::EMPTY;
        let mut won = false;
        while moved != units && !won {
            let step = self.up_to_a_win(seat, to, units - moved);
            self.march(seat, from, to, step);
            moved = moved + step;
            won = self.has_fulfilled_mission(seat);
        }
        events.extend([Event::Moved {
            seat,
            from,
            to,
            units: moved,
        }]);
        if won {
            self.finish(seat, events);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn attack(
        &mut self,
        seat: Seat,
        (from, to): (Territory, Territory),
        squad: Army,
        chance: &mut (impl Chance + ?Sized),
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        let (rules, board) = (&self.state.rules, &self.state.board);
        board.check_reserve_spent(seat)?;
        let defender = board.check_target(rules.map(), seat, from, to)?;
        check_squad_size(squad.total())?;
        self.check_can_leave(from, squad)?;

        let garrison = self.state.forces.army(to);
        let round = Round::fight(
            rules.units(),
            squad,
            rules.units().defenders(garrison),
            chance,
        );
        let (lost, destroyed) = (round.attacker_losses(), round.defender_losses());
        self.state.forces.destroy_attackers(from, squad, lost);
        self.state.forces.destroy_defenders(to, destroyed);
        self.state.board.lose_units(seat, lost.total());
        self.state.board.lose_units(defender, destroyed.total());
        self.count_garrison(seat, from);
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
        }
        Ok(())
    }

    /// The whole squad moves in: it won every pair of dice, so none of it died.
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
            self.finish(seat, events);
        }
    }

    /// Units that leave must be there, leave one behind, and each have a movement point.
    #[inline]
    fn check_can_leave(&self, territory: Territory, units: Army) -> Result<(), Error> {
        let present = self.state.forces.army(territory);
        if !present.contains(units) {
            return Err(Error::NotEnoughUnits { territory, present });
        }
        check_one_stays(territory, present.total(), units.total())?;
        let movable = self.state.forces.movable(territory);
        if !movable.contains(units) {
            return Err(Error::NoMovementLeft { territory, movable });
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
        state.board.capture(state.rules.setting(), seat, territory)
    }

    #[inline]
    fn march(&mut self, seat: Seat, from: Territory, to: Territory, units: Army) {
        self.state.forces.march(from, to, units);
        self.count_garrison(seat, from);
        self.count_garrison(seat, to);
    }

    /// As many of `units` as can arrive on a territory at once without passing a moment at which the
    /// seat might win: when the first arrives, or the one that completes a garrison.
    #[inline]
    fn up_to_a_win(&self, seat: Seat, territory: Territory, units: Army) -> Army {
        match (
            self.state.forces.army(territory).total(),
            self.missions[seat].garrison(),
        ) {
            (0, _) => units.take(1, Unit::ALL),
            (present, Some(needed)) if present < needed => units.take(needed - present, Unit::ALL),
            _ => units,
        }
    }

    /// Keeps count of the garrisons that the owner's mission asks for, after a territory's units changed.
    #[inline]
    fn count_garrison(&mut self, owner: Seat, territory: Territory) {
        if let Some(needed) = self.missions[owner].garrison() {
            let holder = (self.state.forces.army(territory).total() >= needed).then_some(owner);
            if self.garrisons.holder(territory) != holder {
                self.garrisons
                    .set(self.state.rules.setting(), territory, holder);
            }
        }
    }
}
