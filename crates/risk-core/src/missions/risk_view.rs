//! What a view has in common with one of the other rule set.

use tabletop_kit::Seat;

use super::{Command, Deal, View};
use crate::mission::{Mission, Progress};
use crate::view::Sealed;
use crate::{Army, Board, Error, Map, Region, RiskView, Territory, Unit, UnitTable};

impl Sealed for View<'_> {
    #[inline]
    fn has_empty_territories(&self) -> bool {
        self.rules().settings().deal == Deal::OneEach
    }

    #[inline]
    fn attacker(&self) -> Result<Seat, Error> {
        let seat = self.board().check_viewers_turn(self.viewer())?;
        self.board().check_reserve_spent(seat)?;
        Ok(seat)
    }

    #[inline]
    fn movable_soldiers(&self, territory: Territory) -> u32 {
        self.state.stacks.movable_of(territory, Unit::Soldier)
    }
}

impl RiskView for View<'_> {
    type Command = Command;

    const MOVES_BEFORE_ATTACKS: bool = true;
    const END_TURN: Command = Command::EndTurn;

    #[inline]
    fn map(&self) -> &Map {
        self.rules().map()
    }

    #[inline]
    fn board(&self) -> &Board {
        &self.state.board
    }

    #[inline]
    fn unit_table(&self) -> &UnitTable {
        self.rules().units()
    }

    #[inline]
    fn region_bonus(&self, region: Region) -> i32 {
        self.rules().region_bonus(region)
    }

    #[inline]
    fn army(&self, territory: Territory) -> Army {
        self.state.stacks.army(territory)
    }

    #[inline]
    fn able_to_cross(&self, territory: Territory, borders: u32) -> Army {
        let too_few = 1..borders.min(UnitTable::MAX_MOVEMENT + 1);
        too_few.fold(self.movable(territory), |able, points| {
            able - self.army_with_points(territory, points)
        })
    }

    #[inline]
    fn mission(&self, seat: Seat) -> Option<Mission> {
        View::mission(self, seat)
    }

    fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        self.state.progress(seat, mission)
    }

    #[inline]
    fn capital(&self, _seat: Seat) -> Option<Territory> {
        None
    }

    #[inline]
    fn placeable(&self) -> u32 {
        self.seat_to_act()
            .map_or(0, |seat| self.board().reserve(seat))
    }

    #[inline]
    fn place(territory: Territory, units: Army) -> Command {
        Command::Place { territory, units }
    }

    #[inline]
    fn attack(from: Territory, to: Territory, squad: Army) -> Command {
        Command::Attack { from, to, squad }
    }

    #[inline]
    fn move_units(from: Territory, to: Territory, units: Army) -> Command {
        Command::Move { from, to, units }
    }
}
