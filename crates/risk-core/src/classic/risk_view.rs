//! What a view has in common with one of the other rule set.

use tabletop_kit::Seat;

use super::{Command, Phase, SetUp, View};
use crate::mission::{Mission, Progress};
use crate::view::Sealed;
use crate::{Army, Board, Error, Map, Region, RiskView, Territory, UnitTable};

impl Sealed for View<'_> {
    #[inline]
    fn has_empty_territories(&self) -> bool {
        false
    }

    #[inline]
    fn attacker(&self) -> Result<Seat, Error> {
        let seat = self.board().check_viewers_turn(self.viewer())?;
        self.state.check_free_to_attack(seat)?;
        Ok(seat)
    }

    #[inline]
    fn movable_soldiers(&self, territory: Territory) -> u32 {
        self.armies(territory)
    }
}

impl RiskView for View<'_> {
    type Command = Command;

    const MOVES_BEFORE_ATTACKS: bool = false;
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
        &UnitTable::STANDARD
    }

    #[inline]
    fn region_bonus(&self, region: Region) -> i32 {
        self.rules().region_bonus(region)
    }

    #[inline]
    fn army(&self, territory: Territory) -> Army {
        Army::soldiers(self.armies(territory))
    }

    #[inline]
    fn able_to_cross(&self, territory: Territory, _borders: u32) -> Army {
        self.army(territory)
    }

    #[inline]
    fn mission(&self, seat: Seat) -> Option<Mission> {
        View::mission(self, seat)
    }

    fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        self.state.progress(seat, mission)
    }

    #[inline]
    fn capital(&self, seat: Seat) -> Option<Territory> {
        View::capital(self, seat)
    }

    #[inline]
    fn placeable(&self) -> u32 {
        match (self.seat_to_act(), self.phase()) {
            (Some(seat), Phase::SetUp) if self.rules().settings().set_up == SetUp::AtOnce => {
                self.board().reserve(seat)
            }
            (Some(_), Phase::SetUp) => 1,
            (Some(seat), Phase::Trade | Phase::Reinforce) if !self.must_trade() => {
                self.board().reserve(seat)
            }
            _ => 0,
        }
    }

    #[inline]
    fn place(territory: Territory, units: Army) -> Command {
        let armies = units.total();
        Command::Place { territory, armies }
    }

    #[inline]
    fn attack(from: Territory, to: Territory, squad: Army) -> Command {
        let armies = squad.total();
        Command::Attack { from, to, armies }
    }

    #[inline]
    fn move_units(from: Territory, to: Territory, units: Army) -> Command {
        let armies = units.total();
        Command::Fortify { from, to, armies }
    }
}
