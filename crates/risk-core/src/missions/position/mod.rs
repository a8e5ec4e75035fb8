//! Set-up positions.

pub(super) mod checks;
mod getters;

use tabletop_kit::{Outcome, Seat, Status};

use super::state::State;
use super::{Mission, Phase};
use crate::board::BoardSetup;
use crate::by_index::ByIndex;
use crate::{Army, Standing, Territory, Unit};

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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

    /// Gives a territory to a seat, with these units and no others.
    pub fn hold(mut self, seat: Seat, territory: Territory, units: Army) -> Self {
        self.board.hold(seat, territory, units);
        self
    }

    /// Gives each of several territories to a seat, with these units on each.
    pub fn hold_all(
        self,
        seat: Seat,
        territories: impl IntoIterator<Item = Territory>,
        units: Army,
    ) -> Self {
        let hold = |position: Self, territory| position.hold(seat, territory, units);
        territories.into_iter().fold(self, hold)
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
}
