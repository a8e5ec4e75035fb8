//! The part of a set-up position that both rule sets have, and its checks.

use tabletop_kit::{Outcome, Seat, Status};

use super::{Board, Standing};
use crate::common::arena::Arena;
use crate::nouns::by_index::ByIndex;
use crate::nouns::by_seat::BySeat;
use crate::{MAX_UNITS, PositionError, Territory};

/// An unchecked description of a board, with a `U` of units on each territory that is held.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct BoardSetup<U> {
    pub(crate) status: Status,
    pub(crate) turn: u32,
    /// A seat that is left out is playing.
    pub(crate) standings: ByIndex<Seat, Standing>,
    pub(crate) reserves: ByIndex<Seat, u32>,
    pub(crate) territories: ByIndex<Territory, Garrison<U>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Garrison<U> {
    pub(crate) owner: Seat,
    pub(crate) units: U,
}

/// What a rule set's phase means for the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Seats may hold nothing yet, and any of them may have a reserve.
    Draft,
    /// The seat whose turn it is has a reserve, and others may.
    SetUp,
    /// The seat whose turn it is has a reserve, and no other.
    Place,
    /// The seat whose turn it is may have a reserve, and no other.
    Trade,
    /// Nobody has a reserve.
    Fight,
    Over,
}

impl<U> Default for BoardSetup<U> {
    fn default() -> Self {
        Self {
            status: Status::Turn(Seat::FIRST),
            turn: 1,
            standings: ByIndex::default(),
            reserves: ByIndex::default(),
            territories: ByIndex::default(),
        }
    }
}

impl<U: Copy> BoardSetup<U> {
    pub(crate) fn of(arena: &Arena, board: &Board, units: impl Fn(Territory) -> U) -> Self {
        let mut setup = Self {
            status: board.status,
            turn: board.turn,
            territories: ByIndex::with_length(arena.map.territory_count()),
            ..Self::default()
        };
        for seat in Seat::all(board.seat_count) {
            let standing = board.standings[seat].map(|standing| (seat, standing));
            setup.standings.extend(standing);
            setup.reserves.insert(seat, board.reserves[seat]);
            for territory in board.territories(seat) {
                setup.hold(seat, territory, units(territory));
            }
        }
        setup
    }

    pub(crate) fn hold(&mut self, owner: Seat, territory: Territory, units: U) {
        self.territories
            .insert(territory, Garrison { owner, units });
    }

    /// Checks the setup. `count` gives the number of units in a `U`.
    pub(crate) fn build(
        &self,
        arena: &Arena,
        stage: Stage,
        count: impl Fn(U) -> u32,
    ) -> Result<Board, PositionError> {
        let mut board = Board {
            status: self.status,
            turn: self.turn,
            reserves: BySeat::default(),
            ..Board::new(arena)
        };
        for (&seat, &standing) in &self.standings {
            board.standings[arena.known_seat(seat)?] = Some(standing);
        }
        for (&seat, &reserve) in &self.reserves {
            board.reserves[arena.known_seat(seat)?] = reserve;
        }
        for (&territory, garrison) in &self.territories {
            let owner = arena.known_seat(garrison.owner)?;
            let territory = arena.known_territory(territory)?;
            board.holdings.set(arena, territory, Some(owner));
            board.units[owner] = board.units[owner].saturating_add(count(garrison.units));
        }
        let actor = board.check_status(arena, stage)?;
        if stage != Stage::Over && matches!(stage, Stage::Draft | Stage::SetUp) != (self.turn == 0)
        {
            return Err(PositionError::WrongTurn);
        }
        for seat in arena.seats() {
            board.check_standing(arena, seat, stage)?;
            board.check_reserve(seat, seat == actor, stage)?;
        }
        Ok(board)
    }

    /// Every territory is held, unless the rules let some be `vacant`, and every one that is held has
    /// a unit, but for the one `just_captured`.
    pub(crate) fn check_garrisons(
        &self,
        arena: &Arena,
        vacant: bool,
        just_captured: Option<Territory>,
        count: impl Fn(U) -> u32,
    ) -> Result<(), PositionError> {
        for territory in arena.map.territories() {
            match self.territories.get(&territory) {
                None if !vacant => return Err(PositionError::NotHeld { territory }),
                Some(garrison)
                    if count(garrison.units) == 0 && just_captured != Some(territory) =>
                {
                    return Err(PositionError::NoUnits { territory });
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Arena {
    pub(crate) fn known_seat(&self, seat: Seat) -> Result<Seat, PositionError> {
        if !self.has_seat(seat) {
            return Err(PositionError::NoSuchSeat { seat });
        }
        Ok(seat)
    }

    pub(crate) fn known_territory(&self, territory: Territory) -> Result<Territory, PositionError> {
        if !self.map.contains(territory) {
            return Err(PositionError::NoSuchTerritory { territory });
        }
        Ok(territory)
    }
}

impl Board {
    /// Returns the seat whose turn it is, or the winner.
    fn check_status(&self, arena: &Arena, stage: Stage) -> Result<Seat, PositionError> {
        let seat = match (self.status, stage == Stage::Over) {
            (Status::Turn(seat), false) | (Status::Over(Outcome::Win(seat)), true) => seat,
            _ => return Err(PositionError::WrongStatus),
        };
        if !self.is_in_play(arena.known_seat(seat)?) {
            return Err(PositionError::SeatOut { seat });
        }
        if stage != Stage::Over && self.last_in_play().is_some() {
            return Err(PositionError::AlreadyWon { seat });
        }
        Ok(seat)
    }

    fn check_standing(&self, arena: &Arena, seat: Seat, stage: Stage) -> Result<(), PositionError> {
        let landless = self.territory_count(seat) == 0;
        match self.standings[seat] {
            Some(Standing::Eliminated { by }) if arena.known_seat(by)? == seat || !landless => {
                Err(PositionError::NotEliminated { seat })
            }
            // The winner of a draft from which all others resigned may have claimed nothing.
            Some(Standing::Playing) if landless && !matches!(stage, Stage::Draft | Stage::Over) => {
                Err(PositionError::NoTerritory { seat })
            }
            _ => Ok(()),
        }
    }

    fn check_reserve(&self, seat: Seat, is_actor: bool, stage: Stage) -> Result<(), PositionError> {
        let reserve = self.reserves[seat];
        let (may, must) = match stage {
            Stage::Draft => (self.is_in_play(seat), false),
            Stage::SetUp => (self.is_in_play(seat), is_actor),
            Stage::Place => (is_actor, is_actor),
            Stage::Trade => (is_actor, false),
            Stage::Fight | Stage::Over => (false, false),
        };
        if reserve > 0 && !may {
            return Err(PositionError::ReserveOutOfPhase { seat });
        }
        if reserve == 0 && must {
            return Err(PositionError::NothingToPlace { seat });
        }
        if self.units[seat].saturating_add(reserve) > MAX_UNITS {
            return Err(PositionError::TooManyUnits { seat });
        }
        Ok(())
    }
}

/// The setters of a `Position` whose `board` is a setup of `$units`, and which has a `phase`.
/// `$setting_up` matches the phases before the first turn.
macro_rules! setup_setters {
    ($units:ty, $setting_up:pat) => {
        /// Gives a territory to a seat, with these units and no others.
        pub fn hold(mut self, seat: Seat, territory: Territory, units: $units) -> Self {
            self.board.hold(seat, territory, units);
            self
        }

        /// Gives each of several territories to a seat, with these units on each.
        pub fn hold_all(
            self,
            seat: Seat,
            territories: impl IntoIterator<Item = Territory>,
            units: $units,
        ) -> Self {
            let hold = |position: Self, territory| position.hold(seat, territory, units);
            territories.into_iter().fold(self, hold)
        }

        /// Says whose turn it is.
        pub fn to_play(mut self, seat: Seat) -> Self {
            self.board.status = tabletop_kit::Status::Turn(seat);
            self
        }

        /// Sets the phase of the turn. Arena up is turn 0, so its phases set that too.
        pub fn phase(mut self, phase: Phase) -> Self {
            if matches!(phase, $setting_up) {
                self.board.turn = 0;
            }
            self.phase = phase;
            self
        }

        /// Sets the number of the turn.
        pub fn turn(mut self, number: u32) -> Self {
            self.board.turn = number;
            self
        }

        /// Sets what a seat has still to place, which needs a [phase](Self::phase) in which it can.
        pub fn reserve(mut self, seat: Seat, amount: u32) -> Self {
            self.board.reserves.insert(seat, amount);
            self
        }

        /// Says that a seat has resigned or been eliminated.
        pub fn standing(mut self, seat: Seat, standing: crate::Standing) -> Self {
            self.board.standings.insert(seat, standing);
            self
        }

        /// Says that the game is over, and who won.
        pub fn won_by(mut self, seat: Seat) -> Self {
            self.board.status = tabletop_kit::Status::Over(tabletop_kit::Outcome::Win(seat));
            self.phase(Phase::Over)
        }
    };
}
pub(crate) use setup_setters;
