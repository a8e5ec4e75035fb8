//! A set of cells, as bits.

use std::fmt;
use std::iter::FusedIterator;
use std::num::NonZero;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Range, Sub, SubAssign};

use tabletop_kit::Chance;
use wide::{CmpEq, i16x16};

use crate::Cell;
use crate::cell::MAX_SIDE;

/// A set of cells of the largest board, as 256 bits.
///
/// `|`, `&` and `-` are union, intersection and difference. It iterates in reading order, and is
/// a list of cells in JSON.
///
/// ```
/// use battleship_core::{Cell, CellSet, Size};
///
/// let corner = CellSet::from(Cell::new(0, 0));
/// assert_eq!((Size::STANDARD.cells() - corner).len(), 99);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<Cell>", into = "Vec<Cell>"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CellSet {
    rows: [u16; MAX_SIDE],
}

/// The bits from `range.start` up to `range.end`, which is at most 16.
#[inline]
pub(crate) fn bits(range: Range<u8>) -> u16 {
    ((1u32 << range.end) - (1 << range.start)) as u16
}

/// A lane for each bit, which is all ones if the bit is set and else 0.
#[inline]
pub(crate) fn lanes_of(bits: u16) -> i16x16 {
    let each = i16x16::from(std::array::from_fn(|place| 1 << place));
    (each & i16x16::splat(bits.cast_signed())).cmp_eq(each)
}

impl CellSet {
    /// The set without a cell.
    pub const EMPTY: Self = Self::from_rows([0; MAX_SIDE]);

    /// The set in which bit `x` of `rows[y]` stands for the cell `x, y`.
    #[inline]
    pub(crate) const fn from_rows(rows: [u16; MAX_SIDE]) -> Self {
        Self { rows }
    }

    /// The inverse of [`Self::from_rows`].
    #[inline]
    pub(crate) const fn rows(&self) -> &[u16; MAX_SIDE] {
        &self.rows
    }

    /// One column of the set, with bit `y` for row `y`.
    #[inline]
    pub(crate) fn column(&self, x: u8) -> u16 {
        // The mask has the top bit of each row.
        (self.lanes() << (15 - u32::from(x))).move_mask() as u16
    }

    /// Bit `y` for each row `y` that has a cell.
    #[inline]
    pub(crate) fn occupied_rows(&self) -> u16 {
        !(self.lanes().cmp_eq(i16x16::ZERO).move_mask() as u16)
    }

    #[inline]
    fn lanes(&self) -> i16x16 {
        std::array::from_fn(|y| self.rows[y].cast_signed()).into()
    }

    #[inline]
    fn from_lanes(lanes: i16x16) -> Self {
        Self::from_rows(std::array::from_fn(|y| {
            lanes.as_array_ref()[y].cast_unsigned()
        }))
    }

    #[inline]
    pub(crate) fn rectangle(columns: Range<u8>, rows: Range<u8>) -> Self {
        let columns = i16x16::splat(bits(columns).cast_signed());
        Self::from_lanes(lanes_of(bits(rows)) & columns)
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.on_a_board()).is_some_and(|(x, y)| self.rows[y] >> x & 1 == 1)
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.iter().len()
    }

    /// Whether there is no cell in the set.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Whether the sets have no cell in common.
    #[inline]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        (*self & *other).is_empty()
    }

    /// Whether every cell of this set is in the other.
    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Adds the cell. One that is off the largest board is ignored.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        if let Some((x, y)) = cell.on_a_board() {
            self.rows[y] |= 1 << x;
        }
    }

    /// Takes the cell out, if it is there.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        if let Some((x, y)) = cell.on_a_board() {
            self.rows[y] &= !(1 << x);
        }
    }

    /// One of the cells, by one draw that counts them in reading order.
    #[inline]
    pub(crate) fn choose<C: Chance + ?Sized>(&self, chance: &mut C) -> Option<Cell> {
        let last = self.len().checked_sub(1)?;
        self.nth(last.min(chance.below(last as u32 + 1) as usize))
    }

    /// The cell at this place in reading order, counted from 0.
    #[inline]
    pub(crate) fn nth(&self, mut place: usize) -> Option<Cell> {
        for (y, row) in (0..).zip(self.rows) {
            match place.checked_sub(row.count_ones() as usize) {
                Some(further) => place = further,
                None => {
                    let rest = (0..place).fold(row, |rest, _| rest & (rest - 1));
                    return Some(Cell::new(rest.trailing_zeros() as u8, y));
                }
            }
        }
        None
    }

    /// Every cell moved one column to the left. Those of the first column are lost.
    #[inline]
    pub(crate) fn moved_left(&self) -> Self {
        Self::from_rows(self.rows.map(|row| row >> 1))
    }

    /// Every cell moved one row up. Those of the first row are lost.
    #[inline]
    pub(crate) fn moved_up(&self) -> Self {
        let below = |y: usize| self.rows.get(y + 1).copied().unwrap_or(0);
        Self::from_rows(std::array::from_fn(below))
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(&self) -> Cells {
        Cells {
            rows: self.rows,
            occupied: self.occupied_rows(),
        }
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $row:expr) => {
        impl $Op for CellSet {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Self::from_rows(std::array::from_fn(|y| {
                    let ($a, $b) = (self.rows[y], other.rows[y]);
                    $row
                }))
            }
        }

        impl $Assign for CellSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        let (x, y) = cell.on_a_board().map_or((0, 0), |(x, y)| (1 << x, 1 << y));
        Self::from_lanes(lanes_of(y) & i16x16::splat(x))
    }
}

impl Extend<Cell> for CellSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl IntoIterator for &CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

#[cfg(feature = "serde")]
impl From<CellSet> for Vec<Cell> {
    fn from(cells: CellSet) -> Self {
        cells.iter().collect()
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Vec<Cell>> for CellSet {
    type Error = String;

    fn try_from(cells: Vec<Cell>) -> Result<Self, String> {
        match cells.iter().find(|cell| cell.on_a_board().is_none()) {
            Some(cell) => Err(format!("{cell:?} is on no board")),
            None => Ok(cells.into_iter().collect()),
        }
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells {
    rows: [u16; MAX_SIDE],
    /// A bit for each row that has cells left.
    occupied: u16,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let y = NonZero::new(self.occupied)?.trailing_zeros();
        let row = &mut self.rows[y as usize];
        let x = row.trailing_zeros();
        *row &= *row - 1;
        self.occupied &= self.occupied - u16::from(*row == 0);
        Some(Cell((y * MAX_SIDE as u32 + x) as u16))
    }

    /// Four rows at a time, which is twice as quick for a set of many cells.
    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, mut folded: B, mut fold: F) -> B {
        for (first, rows) in (0..).step_by(64).zip(self.rows.as_chunks::<4>().0) {
            let mut word = (rows.iter().rev()).fold(0, |word, &row| word << 16 | u64::from(row));
            while word != 0 {
                folded = fold(folded, Cell(first + word.trailing_zeros() as u16));
                word &= word - 1;
            }
        }
        folded
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rows.iter().map(|row| row.count_ones()).sum::<u32>() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cells {}

impl FusedIterator for Cells {}
