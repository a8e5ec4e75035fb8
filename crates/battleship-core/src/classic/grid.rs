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
    pub(crate) fn along(berth: Berth) -> impl Iterator<Item = Self> {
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

    /// The cells whose bytes are in the range.
    #[inline]
    pub(super) fn select(&self, range: Range<u8>) -> CellSet {
        // After this shift the range starts at the least byte, so one comparison tests both its ends.
        let shift = i8x16::splat(i8::MIN.wrapping_sub_unsigned(range.start));
        let end = i8x16::splat(i8::MIN.wrapping_add_unsigned(range.end - range.start));
        let (mut words, lines) = ([0; 4], self.0.as_chunks::<MAX_SIDE>().0);
        // Rows that were written to memory one by one would stall the processor when read as a set.
        for (word, lines) in words.iter_mut().zip(lines.as_chunks::<4>().0) {
            for (line, place) in lines.iter().zip([0, 16, 32, 48]) {
                let line = i8x16::from(line.map(u8::cast_signed));
                *word |= u64::from((line + shift).cmp_lt(end).move_mask() as u16) << place;
            }
        }
        CellSet::from_rows(std::array::from_fn(|y| {
            (words[y / 4] >> (y % 4 * 16)) as u16
        }))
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
