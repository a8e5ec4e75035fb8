//! Reading a position.

use tabletop_kit::{Seat, Status};

use super::Position;
use crate::missions::{Mission, Phase};
use crate::{Army, Standing, Territory};

impl Position {
    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.board.status
    }

    /// The phase of the turn.
    pub fn current_phase(&self) -> Phase {
        self.phase
    }

    /// The number of the turn.
    pub fn turn_number(&self) -> u32 {
        self.board.turn
    }

    /// The seat that holds a territory, if any does.
    pub fn owner(&self, territory: Territory) -> Option<Seat> {
        Some(self.board.garrison(territory)?.owner)
    }

    /// The units on a territory.
    pub fn army(&self, territory: Territory) -> Army {
        self.board
            .garrison(territory)
            .map_or(Army::EMPTY, |garrison| garrison.units)
    }

    /// What a seat has still to place.
    pub fn reserve_of(&self, seat: Seat) -> u32 {
        self.board.reserve(seat)
    }

    /// Whether a seat is playing, as it is unless the position says otherwise.
    pub fn standing_of(&self, seat: Seat) -> Standing {
        self.board.standing(seat)
    }

    /// A seat's mission, if the position gives it one.
    pub fn mission_of(&self, seat: Seat) -> Option<Mission> {
        self.missions.get(&seat).copied()
    }

    /// The units on a territory that are said to be tired, each lot with the points that it has left.
    pub fn tired_on(&self, territory: Territory) -> impl Iterator<Item = (Army, u32)> {
        let lots = self
            .tired
            .iter()
            .filter(move |tired| tired.territory == territory);
        lots.map(|tired| (tired.units, tired.points))
    }

    /// How many territories a seat has captured since its last reinforcements.
    pub fn captures_of(&self, seat: Seat) -> u32 {
        self.captures.get(&seat).copied().unwrap_or(0)
    }
}
