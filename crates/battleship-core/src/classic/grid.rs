//! A byte for each cell, which is the quickest thing for a shot to read and write.

use std::ops::{Index, IndexMut, Range};

use crate::size::MAX_SIDE;
use crate::{Berth, Cell, CellSet, Direction, Size};

/// A cell of the largest board, as `16 y + x`. It indexes a [`Grid`] without a check.
#[derive(Clone, Copy, Debug)]
pub(super) struct Square(pub(super) u8);

const ROW: u8 = Size::MAX.width();

impl Square {
    #[inline]
    pub(super) fn of(cell: Cell) -> Option<Self> {
        // A cell is 256 y + x, so this checks both coordinates at once, and then closes the gap.
        (cell.0 & 0xF0F0 == 0).then_some(Self((cell.0 | cell.0 >> 4) as u8))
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

    /// The cells of the board whose bytes are in the range. Every byte must be below 128.
    pub(super) fn select(&self, size: Size, range: Range<u8>) -> CellSet {
        let (halves, _) = self.0.as_chunks();
        let bits = |half: usize| bytes_in(halves[half], &range);
        let mut rows = [0; MAX_SIDE];
        for (y, row) in rows.iter_mut().enumerate().take(size.height().into()) {
            *row = u16::from_le_bytes([bits(2 * y), bits(2 * y + 1)]);
        }
        CellSet::from_rows(rows)
    }
}

/// A bit for each of eight bytes below 128, set if the byte is in the range.
#[inline]
fn bytes_in(bytes: [u8; 8], range: &Range<u8>) -> u8 {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    // Multiplying by this gathers the top bits of the eight bytes in the top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    // Adding 128 - bound carries into a byte's top bit just when the byte is at least the bound.
    let at_least = |bound: u8| u64::from_le_bytes(bytes) + EACH * u64::from(128 - bound);
    let within = at_least(range.start) & !at_least(range.end) & (EACH * 128);
    within.wrapping_mul(GATHER).to_be_bytes()[0]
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
