//! The part of a set-up position that both rule sets have, and its checks.

use tabletop_kit::{Outcome, Seat, Status};

use super::{Board, Standing};
use crate::base_rules::BaseRules;
use crate::by_index::ByIndex;
use crate::by_seat::BySeat;
use crate::{MAX_UNITS, PositionError, Territory};

/// The part of a `Position` that both rule sets have, as plain data. A `U` is the units on one territory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct BoardPosition<U> {
    /// Which seat is to act, or how the game ended.
    pub status: Status,
    /// The number of the turn, from 1. All of setting up is turn 0.
    pub turn: u32,
    /// The seat that each round begins with. It is seat 1 if it is not given.
    pub first: Option<Seat>,
    /// Who is out. A seat that is left out is playing.
    pub standings: ByIndex<Seat, Standing>,
    /// What each seat has still to place, which needs a phase in which it can.
    pub reserves: ByIndex<Seat, u32>,
    /// The territories that are held.
    pub territories: ByIndex<Territory, Garrison<U>>,
}

/// Who holds a territory, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Garrison<U> {
    /// The seat that holds it.
    pub owner: Seat,
    /// The units there.
    pub units: U,
}

/// What a rule set's phase means for the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Seats may hold nothing yet, and any of them may have a reserve.
    Draft,
    /// The seat whose turn it is has a reserve, and others may.
    SetUp,
    /// The neutral army has a reserve, and any seat may.
    PlaceNeutral,
    /// The first turn is still to come, and nobody has a reserve.
    Capitals,
    /// The seat whose turn it is has a reserve, and no other.
    Place,
    /// The seat whose turn it is may have a reserve, and no other.
    Trade,
    /// Nobody has a reserve.
    Fight,
    Over,
}

impl Stage {
    fn is_setting_up(self) -> bool {
        matches!(
            self,
            Self::Draft | Self::SetUp | Self::PlaceNeutral | Self::Capitals
        )
    }
}

impl<U> Default for BoardPosition<U> {
    fn default() -> Self {
        Self {
            status: Status::Turn(Seat::FIRST),
            turn: 1,
            first: None,
            standings: ByIndex::default(),
            reserves: ByIndex::default(),
            territories: ByIndex::default(),
        }
    }
}

impl<U: Copy> BoardPosition<U> {
    pub(crate) fn of(base: &BaseRules, board: &Board, units: impl Fn(Territory) -> U) -> Self {
        let sides = base.sides().count();
        let garrison = |territory| {
            let (owner, units) = (board.owner(territory)?, units(territory));
            Some(Garrison { owner, units })
        };
        Self {
            status: board.status,
            turn: board.turn,
            first: Some(board.first),
            standings: ByIndex::from_fn(sides, |seat| board.standing(seat)),
            reserves: ByIndex::from_fn(sides, |seat| Some(board.reserve(seat))),
            territories: ByIndex::from_fn(base.map.territory_count(), garrison),
        }
    }

    pub(crate) fn hold(
        &mut self,
        owner: Seat,
        territories: impl IntoIterator<Item = Territory>,
        units: U,
    ) {
        for territory in territories {
            self.territories
                .insert(territory, Garrison { owner, units });
        }
    }

    /// A round that is not given is the one that the turn would be in if no seat were out.
    fn checked_round(
        &self,
        base: &BaseRules,
        round: Option<u32>,
    ) -> Result<Option<u32>, PositionError> {
        let by_turn = self.turn.div_ceil(base.seat_count as u32).max(1);
        match (round.unwrap_or(by_turn), base.last_round) {
            (_, None) if round.is_none() => Ok(None),
            (round, Some(last)) if (1..=last).contains(&round) => Ok(Some(round)),
            _ => Err(PositionError::Round),
        }
    }

    /// The board, with no check but that the game has its seats and territories. `count` gives the
    /// number of units in a `U`.
    pub(crate) fn lay_out(
        &self,
        base: &BaseRules,
        round: Option<u32>,
        count: impl Fn(U) -> u32,
    ) -> Result<Board, PositionError> {
        let mut board = Board {
            status: self.status,
            turn: self.turn,
            first: base.known_seat(self.first.unwrap_or(Seat::FIRST))?,
            round: self.checked_round(base, round)?,
            reserves: BySeat::default(),
            ..Board::new(base)
        };
        for (seat, &standing) in self.standings.iter() {
            if (standing == Standing::Neutral) != (base.neutral == Some(base.known_side(seat)?)) {
                return Err(PositionError::NotNeutral { seat });
            }
            board.standings[seat] = Some(standing);
            if standing == Standing::Resigned {
                board.leave_team(base, seat);
            }
        }
        for (seat, &reserve) in self.reserves.iter() {
            board.reserves[base.known_side(seat)?] = reserve;
        }
        for (territory, garrison) in self.territories.iter() {
            let owner = base.known_side(garrison.owner)?;
            let territory = base.known_territory(territory)?;
            board.holdings.set(base, territory, Some(owner));
            board.units[owner] = board.units[owner].saturating_add(count(garrison.units));
        }
        Ok(board)
    }

    /// The same, once it is checked.
    pub(crate) fn build(
        &self,
        base: &BaseRules,
        stage: Stage,
        round: Option<u32>,
        count: impl Fn(U) -> u32,
    ) -> Result<Board, PositionError> {
        let board = self.lay_out(base, round, count)?;
        let actor = board.check_status(base, stage)?;
        if stage != Stage::Over && stage.is_setting_up() != (self.turn == 0) {
            return Err(PositionError::WrongTurn);
        }
        for seat in base.sides() {
            board.check_standing(base, seat, stage)?;
            board.check_reserve(seat, Some(seat) == actor, stage)?;
        }
        Ok(board)
    }

    /// Every territory is held, unless the rules let some be `vacant`, and every one that is held has
    /// a unit, but for the one `just_captured`.
    pub(crate) fn check_garrisons(
        &self,
        base: &BaseRules,
        vacant: bool,
        just_captured: Option<Territory>,
        count: impl Fn(U) -> u32,
    ) -> Result<(), PositionError> {
        for territory in base.map.territories() {
            match self.territories.get(territory) {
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

impl BaseRules {
    pub(crate) fn known_seat(&self, seat: Seat) -> Result<Seat, PositionError> {
        if !self.has_seat(seat) {
            return Err(PositionError::NoSuchSeat { seat });
        }
        Ok(seat)
    }

    /// A seat, or the neutral army.
    fn known_side(&self, side: Seat) -> Result<Seat, PositionError> {
        match self.neutral == Some(side) {
            true => Ok(side),
            false => self.known_seat(side),
        }
    }

    pub(crate) fn known_territory(&self, territory: Territory) -> Result<Territory, PositionError> {
        if !self.map.contains(territory) {
            return Err(PositionError::NoSuchTerritory { territory });
        }
        Ok(territory)
    }
}

impl Board {
    /// Returns the seat whose turn it is, or the winner if there is one.
    fn check_status(&self, base: &BaseRules, stage: Stage) -> Result<Option<Seat>, PositionError> {
        let seat = match (self.status, stage == Stage::Over) {
            (Status::Turn(seat), false) | (Status::Over(Outcome::Win(seat)), true) => seat,
            (Status::Over(Outcome::Draw), true) => return Ok(None),
            _ => return Err(PositionError::WrongStatus),
        };
        if !self.is_in_play(base.known_seat(seat)?) {
            return Err(PositionError::SeatOut { seat });
        }
        if stage != Stage::Over && self.last_in_play().is_some() {
            return Err(PositionError::AlreadyWon { seat });
        }
        Ok(Some(seat))
    }

    fn check_standing(
        &self,
        base: &BaseRules,
        seat: Seat,
        stage: Stage,
    ) -> Result<(), PositionError> {
        let landless = self.territory_count(seat) == 0;
        match self.standings[seat] {
            Some(Standing::Eliminated { by }) if base.known_seat(by)? == seat || !landless => {
                Err(PositionError::NotEliminated { seat })
            }
            // The winner of a draft from which all others resigned may have claimed nothing.
            Some(Standing::Playing) if landless && !matches!(stage, Stage::Draft | Stage::Over) => {
                Err(PositionError::NoTerritory { seat })
            }
            Some(Standing::Neutral) if landless && stage.is_setting_up() => {
                Err(PositionError::NoTerritory { seat })
            }
            _ => Ok(()),
        }
    }

    fn check_reserve(&self, seat: Seat, is_actor: bool, stage: Stage) -> Result<(), PositionError> {
        let reserve = self.reserves[seat];
        let is_neutral = self.is_neutral(seat);
        let (may, must) = match stage {
            Stage::Draft => (self.is_in_play(seat), false),
            Stage::SetUp => (self.is_in_play(seat) || is_neutral, is_actor),
            Stage::PlaceNeutral => (self.is_in_play(seat) || is_neutral, is_neutral),
            Stage::Place => (is_actor, is_actor),
            Stage::Trade => (is_actor, false),
            Stage::Capitals | Stage::Fight | Stage::Over => (false, false),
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
