//! What the shots at one board have shown.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::Error;
use super::grid::{Grid, Square};
use crate::cell::MAX_SIDE;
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
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "json::Chart", into = "json::Chart")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    pub(crate) fn is_untried_at(&self, square: Square) -> bool {
        self.marks[square] == UNTRIED
    }

    #[inline]
    pub(crate) fn untried_count(&self) -> u16 {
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
    pub(super) fn check_shot(&self, cell: Cell) -> Result<Square, Error> {
        self.untried_square(cell).ok_or_else(|| self.refusal(cell))
    }

    #[cold]
    fn refusal(&self, cell: Cell) -> Error {
        match self.size {
            size if !size.contains(cell) => Error::OffBoard { cell, size },
            _ if self.answer(cell).is_some() => Error::AlreadyFired { cell },
            _ => Error::AlreadyCalled { cell },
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
    #[inline]
    pub fn untried(&self) -> CellSet {
        self.marks.select(UNTRIED..CALLED)
    }

    /// The cells where a shot struck a ship, sinking it or not.
    #[inline]
    pub fn hits(&self) -> CellSet {
        self.marks.select(1..UNTRIED)
    }

    /// The cells where a shot met water.
    #[inline]
    pub fn misses(&self) -> CellSet {
        self.marks.select(MISS..1)
    }

    /// The plain hits that came after no more than this many sinkings.
    fn hits_with_at_most(&self, sinkings: u8) -> CellSet {
        self.marks.select(1..sinkings + 2)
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
        let mut shots = Vec::new();
        self.visit_shots(|cell, answer| shots.push((cell, answer)));
        shots
    }

    /// Shows `visit` each of the [`shots`](Self::shots).
    #[inline]
    pub(super) fn visit_shots(&self, mut visit: impl FnMut(Cell, Answer)) {
        let mut answered = |cells: CellSet, answer| cells.iter().for_each(|it| visit(it, answer));
        answered(self.misses(), Answer::Miss);
        let mut listed = CellSet::EMPTY;
        for Sinking { ship, cell, hits } in self.sinkings() {
            answered(hits - listed - cell.into(), Answer::Hit);
            answered(cell.into(), Answer::Sunk(ship));
            listed |= hits;
        }
        answered(self.hits() - listed, Answer::Hit);
    }

    #[inline]
    pub(crate) fn sinking_shots(&self) -> impl Iterator<Item = (ShipId, Cell)> {
        let shot = |&[ship, square]: &[u8; 2]| Some((ShipId::new(ship)?, Square(square).cell()));
        self.sinkings.iter().map_while(shot)
    }
}

/// Hits that name their ships.
impl Chart {
    /// The ship that the shot at this cell named, by sinking it or with a named hit.
    pub fn ship_at(&self, cell: Cell) -> Option<ShipId> {
        match self.answer(cell)? {
            Answer::Sunk(ship) => Some(ship),
            _ => ShipId::from_index(self.marks[Square::of(cell)?].checked_sub(NAMED)?.into()),
        }
    }

    /// Names the ship of the hit just marked. The order of such hits tells nothing more.
    pub(crate) fn mark_name(&mut self, square: Square, ship: ShipId) {
        self.marks[square] = NAMED + ship.index() as u8;
        self.has_names = true;
    }

    /// The hits that named a ship without sinking it.
    #[inline]
    pub(crate) fn named_hits(&self) -> CellSet {
        self.hits_naming_any(0, Fleet::MAX_SHIPS)
    }

    /// Those of them that named this ship.
    #[inline]
    pub(crate) fn hits_naming(&self, ship: ShipId) -> CellSet {
        self.hits_naming_any(ship.index(), ship.index() + 1)
    }

    #[inline]
    fn hits_naming_any(&self, first: usize, end: usize) -> CellSet {
        if self.has_names {
            (self.marks).select(NAMED + first as u8..NAMED + end as u8)
        } else {
            CellSet::EMPTY
        }
    }

    /// The first ship that a shot has named and that the fleet does not have.
    pub(crate) fn ship_outside(&self, fleet: &Fleet) -> Option<ShipId> {
        let mut named = self
            .hits()
            .into_iter()
            .filter_map(|cell| self.ship_at(cell));
        named.find(|&ship| fleet.ship(ship).is_none())
    }
}

/// The shots of a volley, between their calls and their answers.
impl Chart {
    /// The cells that have been called in a [volley](crate::classic::FireRule::Volley) and are not
    /// answered yet, in the order of their calls.
    pub fn called(&self) -> impl Iterator<Item = Cell> + use<> {
        let mut calls = [None; Fleet::MAX_SHIPS];
        for square in self.called_cells().into_iter().filter_map(Square::of) {
            calls[usize::from(self.marks[square] - CALLED)] = Some(square.cell());
        }
        calls.into_iter().flatten()
    }

    #[inline]
    pub(crate) fn called_cells(&self) -> CellSet {
        self.marks.select(CALLED..OFF_BOARD)
    }

    /// The cells whose shots have been answered.
    #[inline]
    pub(crate) fn answered(&self) -> CellSet {
        self.marks.select(MISS..UNTRIED)
    }

    /// The cells of which nothing is known: those untried, and those called.
    pub(crate) fn unanswered(&self) -> CellSet {
        self.marks.select(UNTRIED..OFF_BOARD)
    }

    /// Adds a call, if the cell may be fired at. A volley has no more of them than a fleet has ships.
    pub(crate) fn call(&mut self, cell: Cell) -> Result<(), Error> {
        let square = self.check_shot(cell)?;
        self.marks[square] = CALLED + self.called_cells().len() as u8;
        self.untried_count -= 1;
        Ok(())
    }

    /// Makes the called cells untried again, and gives them in order.
    pub(crate) fn take_calls(&mut self) -> impl Iterator<Item = Cell> + use<> {
        let calls = self.called();
        for square in self.called_cells().into_iter().filter_map(Square::of) {
            self.marks[square] = UNTRIED;
            self.untried_count += 1;
        }
        calls
    }
}

// The rest follows from these.
impl Hash for Chart {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.marks.0[..MAX_SIDE * usize::from(self.size.height())].hash(state);
        state.write(self.sinkings.as_flattened());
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

/// What is known of a ship that has sunk: it covers `cell`, and lies wholly within `hits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sinking {
    /// The ship that sank.
    pub ship: ShipId,
    /// The cell of the shot that sank it.
    pub cell: Cell,
    /// Every hit on the board up to that moment, the sinking shot included, but for those that
    /// named another ship.
    pub hits: CellSet,
}

/// The plain fields that a chart has in JSON.
#[cfg(feature = "serde")]
mod json {
    use serde::{Deserialize, Serialize};

    use crate::{Answer, Cell, Fleet, ShipId, Size};

    /// The shots at one board: the misses, then the hits, each before or after a sinking as it was in
    /// the game.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields)]
    pub(super) struct Chart {
        size: Size,
        shots: Vec<Shot>,
        /// The calls of a volley that are not answered yet.
        #[serde(default)]
        called: Vec<Cell>,
    }

    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    #[serde(deny_unknown_fields)]
    struct Shot {
        cell: Cell,
        answer: Answer,
        /// The ship that a `hit` named.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ship: Option<ShipId>,
    }

    impl From<super::Chart> for Chart {
        fn from(chart: super::Chart) -> Self {
            let shot = |(cell, answer)| Shot {
                cell,
                answer,
                ship: chart.ship_at(cell).filter(|_| answer == Answer::Hit),
            };
            Self {
                size: chart.size(),
                shots: chart.shots().into_iter().map(shot).collect(),
                called: chart.called().collect(),
            }
        }
    }

    impl TryFrom<Chart> for super::Chart {
        type Error = Box<dyn std::error::Error>;

        fn try_from(json: Chart) -> Result<Self, Self::Error> {
            let mut chart = Self::new(json.size);
            for Shot { cell, answer, ship } in json.shots {
                match (answer, ship) {
                    (_, None) => chart.record(cell, answer)?,
                    (Answer::Hit, Some(ship)) => chart.record_hit_on(cell, ship)?,
                    _ => return Err("only a `hit` has a `ship`".into()),
                }
            }
            if json.called.len() >= Fleet::MAX_SHIPS {
                return Err("more shots are called than a volley can have waiting".into());
            }
            for cell in json.called {
                chart.call(cell)?;
            }
            Ok(chart)
        }
    }
}
