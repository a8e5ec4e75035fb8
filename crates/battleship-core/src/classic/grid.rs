//! A byte for each cell, which is the quickest thing for a shot to read and write.

use std::ops::{Index, IndexMut};

use crate::size::MAX_SIDE;
use crate::{Berth, Cell, CellSet, Direction, Size};

/// A cell of the largest board, as `16 y + x`. It indexes a [`Grid`] without a check.
#[derive(Clone, Copy, Debug)]
pub(super) struct Square(pub(super) u8);

const ROW: u8 = Size::MAX.width();

impl Square {
    #[inline]
    pub(super) fn of(cell: Cell) -> Option<Self> {
        Size::MAX
            .contains(cell)
            .then(|| Self(cell.y() * ROW + cell.x()))
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        Cell::new(self.0 % ROW, self.0 / ROW)
    }

    /// The squares of a berth.
    #[inline]
    pub(super) fn along(berth: Berth) -> impl Iterator<Item = Self> {
        let first = berth.cell().y() * ROW + berth.cell().x();
        let stride = if berth.direction() == Direction::Down {
            ROW
        } else {
            1
        };
        (0..berth.length()).map(move |step| Self(first + step * stride))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid(pub(super) [u8; MAX_SIDE * MAX_SIDE]);

impl Grid {
    pub(super) const ZEROS: Self = Self([0; MAX_SIDE * MAX_SIDE]);

    /// The cells of the board whose bytes pass the test.
    #[inline]
    pub(super) fn select(&self, size: Size, test: impl Fn(u8) -> bool) -> CellSet {
        // The product of eight bytes of 0 or 1 and this has their eight bits in its top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let bits = |bytes: [u8; 8]| u64::from_le_bytes(bytes).wrapping_mul(GATHER).to_be_bytes()[0];
        let mut rows = [0; MAX_SIDE];
        let board = self
            .0
            .as_chunks::<MAX_SIDE>()
            .0
            .iter()
            .take(size.height().into());
        for (row, bytes) in rows.iter_mut().zip(board) {
            let passed: [u8; MAX_SIDE] = std::array::from_fn(|x| test(bytes[x]).into());
            let (halves, _) = passed.as_chunks();
            *row = u16::from_le_bytes([bits(halves[0]), bits(halves[1])]);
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
