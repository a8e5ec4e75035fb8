//! Set-up positions.

use tabletop_kit::{Outcome, Seat, Status};

use super::state::State;
use super::{Deal, Mission, Missions, Phase, Rules};
use crate::common::board::{BoardSetup, Stage, setup_setters};
use crate::nouns::by_index::ByIndex;
use crate::nouns::by_seat::BySeat;
use crate::{Army, PositionError, Territory, Unit};

/// A moment of a game, described freely and checked by [`Config::with_position`](super::Config::with_position).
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct Position {
    pub(super) phase: Phase,
    pub(super) board: BoardSetup<Army>,
    pub(super) tired: Vec<Tired>,
    pub(super) captures: ByIndex<Seat, u32>,
    pub(super) missions: ByIndex<Seat, Mission>,
}

/// Some of a territory's units, which have only `points` left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Tired {
    pub(super) territory: Territory,
    pub(super) units: Army,
    pub(super) points: u32,
}

impl Default for Position {
    fn default() -> Self {
        Self::new()
    }
}

impl Position {
    /// A position in which nobody holds anything yet.
    pub fn new() -> Self {
        Self {
            phase: Phase::Attack,
            board: BoardSetup::default(),
            tired: Vec::new(),
            captures: ByIndex::default(),
            missions: ByIndex::default(),
        }
    }

    setup_setters!(Army, Phase::SetUp);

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

    /// Gives a seat its mission, which need not be in the deck, and is not scaled.
    pub fn mission(mut self, seat: Seat, mission: Mission) -> Self {
        self.missions.insert(seat, mission);
        self
    }

    /// Describes a state, with those missions that are `known`.
    pub(super) fn of(state: &State, known: impl Fn(Seat) -> Option<Mission>) -> Self {
        let (rules, stacks) = (&state.rules, &state.stacks);
        let mut position = Self {
            phase: state.phase,
            board: BoardSetup::of(rules.arena(), &state.board, |territory| {
                stacks.army(territory)
            }),
            missions: ByIndex::with_length(rules.seat_count()),
            ..Self::new()
        };
        for seat in rules.arena().seats() {
            position.captures.insert(seat, state.captures[seat]);
            position
                .missions
                .extend(known(seat).map(|mission| (seat, mission)));
        }
        let most_points = Unit::ALL.map(|unit| rules.units().movement(unit));
        for territory in rules.map().territories() {
            for points in 0..most_points.into_iter().max().unwrap_or(0) {
                let units = Army::from_fn(|unit| match points < rules.units().movement(unit) {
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
    pub(super) fn game(&self, rules: &Rules) -> Result<Missions, PositionError> {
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
    pub(super) fn state(&self, rules: &Rules) -> Result<State, PositionError> {
        let arena = rules.arena();
        let stage = match self.phase {
            Phase::SetUp => Stage::SetUp,
            Phase::Reinforce => Stage::Place,
            Phase::Attack => Stage::Fight,
            Phase::Over => Stage::Over,
        };
        let vacant = rules.deal() == Deal::OneEach;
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
pub(super) fn check_mission(
    state: &State,
    seat: Seat,
    mission: Mission,
) -> Result<(), PositionError> {
    let is_suicide = mission == Mission::Destroy { seat };
    if is_suicide || !mission.is_well_formed() || !mission.fits(state.rules.arena()) {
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
