//! What the shots at one board have shown.

mod calls;
#[cfg(feature = "serde")]
mod json;
mod names;
mod sinking;

use std::fmt;

use thiserror::Error;

pub use self::sinking::Sinking;
use super::grid::{Grid, Square};
use crate::{Answer, Cell, CellSet, Fleet, ShipId, Size};

/// All that the shots at one board have shown, which is public.
///
/// Of the order of the shots it keeps only what says something about the ships: which hits came
/// before each sinking. So two charts are equal when they hold the same knowledge.
///
/// ```
/// use battleship_core::classic::Chart;
/// use battleship_core::{Answer, Cell, Size};
///
/// let mut chart = Chart::new(Size::STANDARD);
/// chart.record(Cell::new(1, 1), Answer::Hit)?;
/// assert_eq!(chart.untried().len(), 99);
/// # Ok::<(), battleship_core::classic::ChartError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Chart {
    marks: Grid,
    untried_count: u16,
    /// Whether any hit is named, which spares the other games a search for one.
    has_names: bool,
    /// For each sinking in order, the ship's number and the shot's square; and then zeros. Plain
    /// bytes are quick to copy and compare.
    sinkings: [[u8; 2]; Fleet::MAX_SHIPS],
    sunk: u8,
    size: Size,
}

// The mark of a plain hit is 1 more than the number of sinkings before it. The others are:
const MISS: u8 = 0;
/// A hit that named its ship has this plus the ship's index.
const NAMED: u8 = 17;
const UNTRIED: u8 = 32;
/// A call of a volley has this plus the number of calls before it.
const CALLED: u8 = 33;
const OFF_BOARD: u8 = 48;

impl Chart {
    /// The chart of a board that has not been fired at.
    pub fn new(size: Size) -> Self {
        let mark = |at| {
            if size.contains(Square(at as u8).cell()) {
                UNTRIED
            } else {
                OFF_BOARD
            }
        };
        Self {
            marks: Grid(std::array::from_fn(mark)),
            untried_count: size.area(),
            has_names: false,
            sinkings: [[0; 2]; Fleet::MAX_SHIPS],
            sunk: 0,
            size,
        }
    }

    /// Adds the next shot and its answer. Whether any fleet could give these answers is not checked.
    ///
    /// # Errors
    ///
    /// A [`ChartError`], with the chart unchanged, if the cell is off the board or was fired at
    /// before, or if the ship has sunk before.
    pub fn record(&mut self, cell: Cell, answer: Answer) -> Result<(), ChartError> {
        if !self.size.contains(cell) {
            return Err(ChartError::OffBoard {
                cell,
                size: self.size,
            });
        }
        let square = self
            .untried_square(cell)
            .ok_or(ChartError::AlreadyFired { cell })?;
        if let Answer::Sunk(ship) = answer
            && self.is_sunk(ship)
        {
            return Err(ChartError::AlreadySunk { ship });
        }
        self.mark_shot(square, if answer.is_hit() { u8::MAX } else { MISS });
        if let Answer::Sunk(ship) = answer {
            self.mark_sinking(square, ship);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn untried_square(&self, cell: Cell) -> Option<Square> {
        Square::of(cell).filter(|&square| self.is_untried_at(square))
    }

    /// The mask lets the mark of a hit through, and is 0 for a miss. Hit or miss is a coin that no
    /// processor predicts, and a compiler would turn anything plainer into a branch.
    #[inline]
    pub(super) fn mark_shot(&mut self, square: Square, mask: u8) {
        self.marks[square] = (self.sunk + 1) & mask;
        self.untried_count -= 1;
    }

    #[inline]
    pub(super) fn is_untried_at(&self, square: Square) -> bool {
        self.marks[square] == UNTRIED
    }

    #[inline]
    pub(super) fn untried_count(&self) -> u16 {
        self.untried_count
    }

    /// Notes that the shot just marked sank a ship that was afloat.
    #[inline]
    pub(super) fn mark_sinking(&mut self, square: Square, ship: ShipId) {
        self.sinkings[usize::from(self.sunk)] = [ship.number(), square.0];
        self.sunk += 1;
    }

    /// The square of a cell that may be fired at.
    #[inline]
    pub(super) fn check_shot(&self, cell: Cell) -> Result<Square, super::Error> {
        self.untried_square(cell).ok_or_else(|| self.refusal(cell))
    }

    #[cold]
    fn refusal(&self, cell: Cell) -> super::Error {
        match self.size {
            size if !size.contains(cell) => super::Error::OffBoard { cell, size },
            _ if self.answer(cell).is_some() => super::Error::AlreadyFired { cell },
            _ => super::Error::AlreadyCalled { cell },
        }
    }

    /// The size of the board.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether the cell is on the board and has not been fired at or [called](Self::called).
    #[inline]
    pub fn is_untried(&self, cell: Cell) -> bool {
        self.untried_square(cell).is_some()
    }

    /// The cells of the board that have not been fired at or [called](Self::called).
    pub fn untried(&self) -> CellSet {
        self.marks.select(self.size, UNTRIED..CALLED)
    }

    /// The cells where a shot struck a ship, sinking it or not.
    pub fn hits(&self) -> CellSet {
        self.marks.select(self.size, 1..UNTRIED)
    }

    /// The cells where a shot met water.
    pub fn misses(&self) -> CellSet {
        self.marks.select(self.size, MISS..1)
    }

    /// The plain hits that came after no more than this many sinkings.
    fn hits_with_at_most(&self, sinkings: u8) -> CellSet {
        self.marks.select(self.size, 1..sinkings + 2)
    }

    /// The answer that the shot at this cell got, if there was one.
    pub fn answer(&self, cell: Cell) -> Option<Answer> {
        match self.marks[Square::of(cell)?] {
            UNTRIED.. => return None,
            MISS => return Some(Answer::Miss),
            _ => {}
        }
        let sinking = self.sinking_shots().find(|&(_, at)| at == cell);
        Some(sinking.map_or(Answer::Hit, |(ship, _)| Answer::Sunk(ship)))
    }

    /// The number of ships that have sunk.
    #[inline]
    pub const fn sunk_count(&self) -> usize {
        self.sunk as usize
    }

    /// Whether this ship has sunk.
    #[inline]
    pub fn is_sunk(&self, ship: ShipId) -> bool {
        self.sinking_shots().any(|(sunk, _)| sunk == ship)
    }

    /// The sinkings, in the order in which they happened.
    #[inline]
    pub fn sinkings(&self) -> impl Iterator<Item = Sinking> {
        let sinking = |((ship, cell), earlier)| Sinking {
            ship,
            cell,
            hits: self.hits_with_at_most(earlier) | self.hits_naming(ship),
        };
        self.sinking_shots().zip(0..).map(sinking)
    }

    /// The shots, in an order that gives this chart again: the misses, then the hits, each
    /// before or after a sinking as it was in the game. For the ship that a hit named, see
    /// [`ship_at`](Self::ship_at).
    pub fn shots(&self) -> Vec<(Cell, Answer)> {
        let answered = |cells: CellSet, answer| cells.into_iter().map(move |cell| (cell, answer));
        let mut shots: Vec<_> = answered(self.misses(), Answer::Miss).collect();
        let mut listed = CellSet::EMPTY;
        for Sinking { ship, cell, hits } in self.sinkings() {
            shots.extend(answered(hits - listed - cell.into(), Answer::Hit));
            shots.push((cell, Answer::Sunk(ship)));
            listed |= hits;
        }
        shots.extend(answered(self.hits() - listed, Answer::Hit));
        shots
    }

    #[inline]
    fn sinking_shots(&self) -> impl Iterator<Item = (ShipId, Cell)> {
        let shot = |&[ship, square]: &[u8; 2]| Some((ShipId::new(ship)?, Square(square).cell()));
        self.sinkings.iter().map_while(shot)
    }
}

impl fmt::Debug for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.named_hits().into_iter();
        let names = Vec::from_iter(names.filter_map(|cell| Some((cell, self.ship_at(cell)?))));
        f.debug_struct("Chart")
            .field("size", &self.size)
            .field("shots", &self.shots())
            .field("names", &names)
            .field("called", &Vec::from_iter(self.called()))
            .finish()
    }
}

/// Why a shot cannot be added to a [`Chart`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ChartError {
    /// The cell is not on the board.
    #[error("{cell} is off the {size} board")]
    OffBoard {
        /// The cell of the shot.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// The chart has a shot at this cell.
    #[error("{cell} is fired at twice")]
    AlreadyFired {
        /// The cell of the shot.
        cell: Cell,
    },
    /// The chart has this ship's sinking.
    #[error("{ship} is sunk twice")]
    AlreadySunk {
        /// The ship in the answer.
        ship: ShipId,
    },
    /// A hit names a ship whose sinking the chart has.
    #[error("{ship} is hit after it has sunk")]
    HitAfterSinking {
        /// The ship that the hit names.
        ship: ShipId,
    },
}
