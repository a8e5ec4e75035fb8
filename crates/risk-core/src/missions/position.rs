//! Set-up positions, and their check.

use tabletop_kit::{Outcome, Seat, Status};

use super::state::State;
use super::{Deal, Mission, Missions, Phase, Rules};
use crate::board::Stage;
use crate::by_seat::BySeat;
use crate::{Army, BoardPosition, ByIndex, PositionError, Standing, Territory, Unit};

/// Any moment of a game, as plain data for [`Config::with_position`](super::Config::with_position) to check.
///
/// Until it is told otherwise, it is turn 1, the first seat is to move and attack, all units have
/// all their movement points, and every mission is [`Mission::World`].
///
/// ```
/// use risk_core::missions::{Config, Mission, Position};
/// use risk_core::{Army, Seat};
///
/// let config = Config::builder().seats(2).build()?;
/// let map = config.rules().map();
/// let siam = map.territory("Siam").unwrap();
/// let position = Position::new()
///     .hold_all(Seat::SECOND, map.territories(), Army::soldiers(1))
///     .hold(Seat::FIRST, siam, Army::soldiers(4) + Army::cannons(2))
///     .mission(Seat::FIRST, Mission::Territories { territories: 5 });
/// let config = config.with_position(position)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct Position {
    /// What the seat to act has to do.
    pub phase: Phase,
    /// Who is to act, who is out, the units of each territory, and the reserves.
    pub board: BoardPosition<Army>,
    /// The units that have spent movement points. Each entry speaks of other units than the rest.
    pub tired: Vec<Tired>,
    /// How many territories each seat has captured since its last reinforcements.
    pub captures: ByIndex<Seat, u32>,
    /// Each seat's mission, which need not be in the deck, and is not scaled.
    pub missions: ByIndex<Seat, Mission>,
    /// The number of the round, in a game with a last one. If it is not given, it is worked out from
    /// the turn, as if no seat were out.
    pub round: Option<u32>,
}

/// Some of a territory's units, which have only `points` left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Tired {
    /// Where they stand.
    pub territory: Territory,
    /// How many of each kind have spent points.
    pub units: Army,
    /// The movement points that each has left.
    pub points: u32,
}

impl Position {
    /// A position in which nobody holds anything yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a territory to a seat, with these units and no others.
    pub fn hold(mut self, seat: Seat, territory: Territory, units: Army) -> Self {
        self.board.hold(seat, [territory], units);
        self
    }

    /// Gives each of several territories to a seat, with these units on each.
    pub fn hold_all(
        mut self,
        seat: Seat,
        territories: impl IntoIterator<Item = Territory>,
        units: Army,
    ) -> Self {
        self.board.hold(seat, territories, units);
        self
    }

    /// Says whose turn it is.
    pub fn to_play(mut self, seat: Seat) -> Self {
        self.board.status = Status::Turn(seat);
        self
    }

    /// Sets the phase of the turn. Setting up is turn 0, so its phases set that too.
    pub fn phase(mut self, phase: Phase) -> Self {
        if phase == Phase::SetUp {
            self.board.turn = 0;
        }
        self.phase = phase;
        self
    }

    /// Sets what a seat has still to place, which needs a [phase](Self::phase) in which it can.
    pub fn reserve(mut self, seat: Seat, amount: u32) -> Self {
        self.board.reserves.insert(seat, amount);
        self
    }

    /// Says that a seat has resigned or been eliminated.
    pub fn standing(mut self, seat: Seat, standing: Standing) -> Self {
        self.board.standings.insert(seat, standing);
        self
    }

    /// Says that the game is over, and who won.
    pub fn won_by(mut self, seat: Seat) -> Self {
        self.board.status = Status::Over(Outcome::Win(seat));
        self.phase(Phase::Over)
    }

    /// Says that so many of a territory's units have only `points` movement points left.
    ///
    /// Each call speaks of other units than the calls before.
    pub fn tired(mut self, territory: Territory, units: Army, points: u32) -> Self {
        self.tired.push(Tired {
            territory,
            units,
            points,
        });
        self
    }

    /// Sets how many territories a seat has captured since its last reinforcements.
    pub fn captures(mut self, seat: Seat, count: u32) -> Self {
        self.captures.insert(seat, count);
        self
    }

    /// Gives a seat its mission.
    pub fn mission(mut self, seat: Seat, mission: Mission) -> Self {
        self.missions.insert(seat, mission);
        self
    }

    /// Describes a state, with those missions that are `known`.
    pub(super) fn of(state: &State, known: impl Fn(Seat) -> Option<Mission>) -> Self {
        let (rules, stacks) = (&state.rules, &state.stacks);
        let mut position = Self {
            phase: state.phase,
            board: BoardPosition::of(rules.base(), &state.board, |territory| {
                stacks.army(territory)
            }),
            tired: Vec::new(),
            captures: ByIndex::from_fn(rules.seat_count(), |seat| Some(state.captures[seat])),
            missions: ByIndex::from_fn(rules.seat_count(), known),
            round: state.board.round(),
        };
        let movement = |unit| rules.settings().units.movement(unit);
        let most_points = Unit::ALL.map(movement).into_iter().max().unwrap_or(0);
        for territory in rules.map().territories() {
            for points in 0..most_points {
                let units = Army::from_fn(|unit| match points < movement(unit) {
                    true => stacks.with_points(territory, unit, points),
                    false => 0,
                });
                if !units.is_empty() {
                    position = position.tired(territory, units, points);
                }
            }
        }
        position
    }

    /// Checks the whole position.
    pub(super) fn check(&self, rules: &Rules) -> Result<Missions, PositionError> {
        let state = self.check_public(rules)?;
        let mut missions = BySeat::default();
        for (seat, &mission) in self.missions.iter() {
            missions[seat] = mission;
        }
        for seat in rules.base().seats() {
            check_mission(&state, seat, missions[seat])?;
        }
        Ok(Missions::new(state, missions))
    }

    /// Checks all that is public.
    pub(super) fn check_public(&self, rules: &Rules) -> Result<State, PositionError> {
        let base = rules.base();
        let stage = match self.phase {
            Phase::SetUp => Stage::SetUp,
            Phase::Reinforce => Stage::Place,
            Phase::Attack => Stage::Fight,
            Phase::Over => Stage::Over,
        };
        let vacant = rules.settings().deal == Deal::OneEach;
        let board = self.board.build(base, stage, self.round, Army::total)?;
        if board.status() == Status::Over(Outcome::Draw) && !board.is_decided_by_count(base) {
            return Err(PositionError::WrongStatus);
        }
        self.board
            .check_garrisons(base, vacant, None, Army::total)?;
        let mut state = State {
            board,
            phase: self.phase,
            ..State::new(rules)
        };
        for (territory, garrison) in self.board.territories.iter() {
            state.stacks.add(territory, garrison.units);
        }
        for &tired in &self.tired {
            tire(&mut state, tired)?;
        }
        for (seat, &count) in self.captures.iter() {
            state.captures[base.known_seat(seat)?] = count;
            check_captures(&state, seat)?;
        }
        for (seat, _) in self.missions.iter() {
            base.known_seat(seat)?;
        }
        Ok(state)
    }
}

/// Only the seat that is moving and attacking can have spent points.
fn tire(state: &mut State, tired: Tired) -> Result<(), PositionError> {
    let territory = state.rules.base().known_territory(tired.territory)?;
    let mover = state.board.owner(territory).map(Status::Turn);
    if state.phase != Phase::Attack || mover != Some(state.board.status()) {
        return Err(PositionError::TiredOutOfTurn { territory });
    }
    for (unit, count) in tired.units.kinds() {
        let full = state.rules.settings().units.movement(unit);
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
        false => state.rules.base().territory_count(),
    };
    let is_setting_up = state.phase == Phase::SetUp;
    match state.captures[seat] {
        0 => Ok(()),
        count if count <= most && !is_setting_up => Ok(()),
        _ => Err(PositionError::Captures { seat }),
    }
}

/// The mission can be played in this game, and agrees with whether the seat has won.
pub(super) fn check_mission(
    state: &State,
    seat: Seat,
    mission: Mission,
) -> Result<(), PositionError> {
    if !mission.suits(state.rules.base(), seat) {
        return Err(PositionError::ImpossibleMission { seat });
    }
    let fulfilled = state.progress(seat, mission).is_fulfilled();
    let status = state.board.status();
    if status == Status::Turn(seat) && state.phase != Phase::SetUp && fulfilled {
        return Err(PositionError::AlreadyWon { seat });
    }
    let is_last = state.board.last_in_play() == Some(seat);
    let has_won = fulfilled || is_last || state.board.is_decided_by_count(state.rules.base());
    if status == Status::Over(Outcome::Win(seat)) && !has_won {
        return Err(PositionError::NotWon { seat });
    }
    Ok(())
}
