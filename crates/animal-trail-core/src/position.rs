use std::cmp::Ordering;

use crate::{Cell, Outcome, Route, Rules, Seat, Status, Trail};

/// A moment in a game, as an open description. [`Config::with_position`](crate::Config) checks it.
///
/// Pairs are in seat order.
///
/// ```
/// use animal_trail_core::{Cell, Config, Position, Seat};
///
/// let position = Position::new("S _ _ c _ F".parse()?)
///     .cells([Cell::new(4), Cell::new(2)])
///     .scores([7, 15])
///     .to_play(Seat::SECOND);
/// let config = Config::default().with_position(position)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[must_use]
pub struct Position {
    pub(crate) trail: Trail,
    pub(crate) cells: [Cell; 2],
    pub(crate) scores: [i32; 2],
    pub(crate) turn: u32,
    pub(crate) status: Status,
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

    /// Gives the players these scores.
    pub fn scores(self, scores: [i32; 2]) -> Self {
        Self { scores, ..self }
    }

    /// Sets the number of the turn, from 1.
    pub fn turn(self, turn: u32) -> Self {
        Self { turn, ..self }
    }

    /// Makes it this seat's turn.
    pub fn to_play(self, seat: Seat) -> Self {
        Self {
            status: Status::Turn(seat),
            ..self
        }
    }

    /// Says that the game is over, and who won. With nobody on the finish, the loser resigned.
    pub fn won_by(self, seat: Seat) -> Self {
        self.over(Outcome::Win(seat))
    }

    /// Says that the game is over and drawn.
    pub fn drawn(self) -> Self {
        self.over(Outcome::Draw)
    }

    fn over(self, outcome: Outcome) -> Self {
        Self {
            status: Status::Over(outcome),
            ..self
        }
    }

    /// The trail.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The cell that a seat's player is on, if the game has that seat.
    pub fn cell_of(&self, seat: Seat) -> Option<Cell> {
        self.cells.get(seat.index()).copied()
    }

    /// A seat's score, if the game has that seat.
    pub fn score_of(&self, seat: Seat) -> Option<i32> {
        self.scores.get(seat.index()).copied()
    }

    /// The number of the turn, from 1.
    pub fn turn_number(&self) -> u32 {
        self.turn
    }

    /// Whose turn it is, or the outcome.
    pub fn status(&self) -> Status {
        self.status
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
        if matches!(&rules.route, Route::Custom(trail) if *trail != self.trail) {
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
            if let Some(cell) = rules.terrain.dead_end(&self.trail, cell) {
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

/// Why a [`Position`] is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum PositionError {
    /// The rules have a custom trail, and the position has another.
    #[error("the position must be on the custom trail of the rules")]
    OtherTrail,
    /// The turn's number is 0.
    #[error("turns are numbered from 1")]
    TurnZero,
    /// A player is past the finish.
    #[error("cell {cell} is off the trail, which ends at cell {finish}")]
    OffTheTrail {
        /// The player's cell.
        cell: Cell,
        /// The last cell.
        finish: Cell,
    },
    /// A player can be trapped.
    #[error("the trail cannot always be finished: from cell {cell} there is no way on")]
    DeadEnd {
        /// The furthest cell that traps.
        cell: Cell,
    },
    /// The seat to play, or the winner, is not one of the two.
    #[error("there is no seat {seat}: the game has seats 1 and 2")]
    NoSuchSeat {
        /// The seat.
        seat: Seat,
    },
    /// It is a draw, though nobody has finished.
    #[error("a game is drawn only when a player is on the finish")]
    DrawBeforeFinish,
    /// A player is on the finish, but the game is not over as the scores say.
    #[error("a player is on the finish, so the game must be over with the outcome `{outcome}`")]
    WrongOutcome {
        /// What the scores say.
        outcome: Outcome,
    },
    /// Both players are on the finish.
    #[error("only one player can be on the finish, since that ends the game")]
    BothFinished,
}
