//! Checks a position, and makes a game of it.

use tabletop_kit::{Outcome, Seat, Status};

use super::{Position, Tired};
use crate::board::Stage;
use crate::by_seat::BySeat;
use crate::missions::state::State;
use crate::missions::{Deal, Mission, Missions, Phase, Rules};
use crate::{Army, PositionError};

impl Position {
    /// Checks the whole position.
    pub(in crate::missions) fn game(&self, rules: &Rules) -> Result<Missions, PositionError> {
        let state = self.state(rules)?;
        let mut missions = BySeat::default();
        for (&seat, &mission) in &self.missions {
            missions[seat] = mission;
        }
        for seat in rules.arena().seats() {
            check_mission(&state, seat, missions[seat])?;
        }
        Ok(Missions::new(state, missions))
    }

    /// Checks all that is public.
    pub(in crate::missions) fn state(&self, rules: &Rules) -> Result<State, PositionError> {
        let arena = rules.arena();
        let stage = match self.phase {
            Phase::SetUp => Stage::SetUp,
            Phase::Reinforce => Stage::Place,
            Phase::Attack => Stage::Fight,
            Phase::Over => Stage::Over,
        };
        if self.board.status == Status::Over(Outcome::Draw) {
            return Err(PositionError::WrongStatus);
        }
        let vacant = rules.settings().deal == Deal::OneEach;
        let board = self.board.build(arena, stage, Army::total)?;
        self.board
            .check_garrisons(arena, vacant, None, Army::total)?;
        let mut state = State {
            board,
            phase: self.phase,
            ..State::new(rules)
        };
        for (&territory, garrison) in &self.board.territories {
            state.stacks.add(territory, garrison.units);
        }
        for &tired in &self.tired {
            tire(&mut state, tired)?;
        }
        for (&seat, &count) in &self.captures {
            state.captures[arena.known_seat(seat)?] = count;
            check_captures(&state, seat)?;
        }
        for &seat in self.missions.keys() {
            arena.known_seat(seat)?;
        }
        Ok(state)
    }
}

/// Only the seat that is moving and attacking can have spent points.
fn tire(state: &mut State, tired: Tired) -> Result<(), PositionError> {
    let territory = state.rules.arena().known_territory(tired.territory)?;
    let mover = state.board.owner(territory).map(Status::Turn);
    if state.phase != Phase::Attack || mover != Some(state.board.status()) {
        return Err(PositionError::TiredOutOfTurn { territory });
    }
    for (unit, count) in tired.units.kinds() {
        let full = state.rules.units().movement(unit);
        if tired.points > full || count > state.stacks.with_points(territory, unit, full) {
            return Err(PositionError::TiredUnits { territory });
        }
        state
            .stacks
            .tire(territory, unit, count, full - tired.points);
    }
    Ok(())
}

/// A seat loses nothing in its own turn, so until that is over it holds all that it captured.
fn check_captures(state: &State, seat: Seat) -> Result<(), PositionError> {
    let most = match state.board.status() == Status::Turn(seat) {
        true => state.board.territory_count(seat),
        false => state.rules.arena().territory_count(),
    };
    let is_setting_up = state.phase == Phase::SetUp;
    match state.captures[seat] {
        0 => Ok(()),
        count if count <= most && !is_setting_up => Ok(()),
        _ => Err(PositionError::Captures { seat }),
    }
}

/// The mission can be played in this game, and agrees with whether the seat has won.
pub(in crate::missions) fn check_mission(
    state: &State,
    seat: Seat,
    mission: Mission,
) -> Result<(), PositionError> {
    if !mission.suits(state.rules.arena(), seat) {
        return Err(PositionError::ImpossibleMission { seat });
    }
    let fulfilled = state.progress(seat, mission).is_fulfilled();
    let status = state.board.status();
    if status == Status::Turn(seat) && state.phase != Phase::SetUp && fulfilled {
        return Err(PositionError::AlreadyWon { seat });
    }
    let is_last = state.board.last_in_play() == Some(seat);
    if status == Status::Over(Outcome::Win(seat)) && !fulfilled && !is_last {
        return Err(PositionError::NotWon { seat });
    }
    Ok(())
}
