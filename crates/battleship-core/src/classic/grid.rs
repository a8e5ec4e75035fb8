//! A byte for each cell, which is the quickest thing for a shot to read and write.

use std::ops::{Index, IndexMut, Range};

use wide::{CmpLt, i8x16};

use crate::cell::MAX_SIDE;
use crate::{Berth, Cell, CellSet, Direction, Size};

/// A cell of the largest board, as `16 y + x`. It indexes a [`Grid`] without a check.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Square(pub(crate) u8);

const ROW: u8 = Size::MAX.width();

impl Square {
    #[inline]
    pub(super) fn of(cell: Cell) -> Option<Self> {
        u8::try_from(cell.0).ok().map(Self)
    }

    #[inline]
    pub(crate) fn cell(self) -> Cell {
        Cell(self.0.into())
    }

    /// The squares of a berth.
    #[inline]
    pub(super) fn along(berth: Berth) -> impl Iterator<Item = Self> {
        let first = berth.cell().0 as u8;
        let stride = if berth.direction() == Direction::Down {
            ROW
        } else {
            1
        };
        let next = move |square: &Self| Some(Self(square.0.wrapping_add(stride)));
        std::iter::successors(Some(Self(first)), next).take(berth.length().into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid(pub(super) [u8; MAX_SIDE * MAX_SIDE]);

impl Grid {
    pub(super) const ZEROS: Self = Self([0; MAX_SIDE * MAX_SIDE]);

    /// The cells of the board whose bytes are in the range. Every byte must be below 128.
    pub(super) fn select(&self, size: Size, range: Range<u8>) -> CellSet {
        let [start, end] = [range.start, range.end].map(|bound| i8x16::splat(bound as i8));
        let lines = self.0.as_chunks().0.iter().take(size.height().into());
        let mut rows = [0; MAX_SIDE];
        for (row, line) in rows.iter_mut().zip(lines) {
            let line = i8x16::from(line.map(u8::cast_signed));
            *row = (line.cmp_lt(end) & !line.cmp_lt(start)).move_mask() as u16;
        }
        CellSet::from_rows(rows)
    }
}

impl Index<Square> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, square: Square) -> &u8 {
        &self.0[usize::from(square.0)]
    }
}

impl IndexMut<Square> for Grid {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut u8 {
        &mut self.0[usize::from(square.0)]
    }
}
