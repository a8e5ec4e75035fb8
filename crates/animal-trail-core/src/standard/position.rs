use std::cmp::Ordering;
use std::fmt;

use crate::{Cell, Outcome, PositionError, Route, Rules, Seat, Show, Status, Trail};

/// A moment in a game, as plain data. [`Config::with_position`](crate::Config) checks it.
///
/// Pairs are in seat order.
///
/// ```
/// use animal_trail_core::{Cell, Config, Position, Seat, Status};
///
/// let mut position = Position::new("S _ _ c _ F".parse()?).cells([Cell::new(4), Cell::new(2)]);
/// position.scores = [7, 15];
/// position.status = Status::Turn(Seat::SECOND);
/// let config = Config::default().with_position(position)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[must_use]
pub struct Position {
    /// The trail. If the rules have a custom one, it must be that.
    pub trail: Trail,
    /// The cell that each player is on.
    pub cells: [Cell; 2],
    /// Each player's points.
    pub scores: [i32; 2],
    /// The number of the turn, from 1.
    pub turn: u32,
    /// Whose turn it is, or the outcome. After a win with nobody on the finish, the loser resigned.
    pub status: Status,
}

impl Position {
    /// The start of a game on this trail.
    #[inline]
    pub fn new(trail: Trail) -> Self {
        let status = Status::Turn(Seat::FIRST);
        Self {
            trail,
            cells: [Cell::START; 2],
            scores: [0; 2],
            turn: 1,
            status,
        }
    }

    /// Puts the players on these cells.
    pub fn cells(self, cells: [Cell; 2]) -> Self {
        Self { cells, ..self }
    }

    /// The higher score wins, and equal scores are a draw.
    #[inline]
    pub(crate) fn outcome_on_points(&self) -> Outcome {
        match self.scores[0].cmp(&self.scores[1]) {
            Ordering::Greater => Outcome::Win(Seat::FIRST),
            Ordering::Less => Outcome::Win(Seat::SECOND),
            Ordering::Equal => Outcome::Draw,
        }
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), PositionError> {
        if matches!(&rules.settings().route, Route::Custom(trail) if *trail != self.trail) {
            return Err(PositionError::OtherTrail);
        }
        if self.turn == 0 {
            return Err(PositionError::TurnZero);
        }
        for cell in [Cell::START].into_iter().chain(self.cells) {
            if cell > self.trail.finish() {
                return Err(PositionError::OffTheTrail {
                    cell,
                    finish: self.trail.finish(),
                });
            }
            if let Some(cell) = rules.terrain().dead_end(&self.trail, cell) {
                return Err(PositionError::DeadEnd { cell });
            }
        }
        self.check_status()
    }

    fn check_status(&self) -> Result<(), PositionError> {
        if let Status::Turn(seat) | Status::Over(Outcome::Win(seat)) = self.status
            && seat > Seat::SECOND
        {
            return Err(PositionError::NoSuchSeat { seat });
        }
        let outcome = self.outcome_on_points();
        match self
            .cells
            .iter()
            .filter(|&&cell| cell == self.trail.finish())
            .count()
        {
            0 if self.status == Status::Over(Outcome::Draw) => Err(PositionError::DrawBeforeFinish),
            1 if self.status != Status::Over(outcome) => {
                Err(PositionError::WrongOutcome { outcome })
            }
            2 => Err(PositionError::BothFinished),
            _ => Ok(()),
        }
    }
}

impl Show<Rules> for PositionError {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
