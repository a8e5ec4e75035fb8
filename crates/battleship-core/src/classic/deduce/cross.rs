//! The berths through one cell.

use std::ops::Range;

use crate::cell_set::bits;
use crate::{Berth, Cell, CellSet, Direction, Size};

/// The row and the column through a cell, each as far as a ship on that cell could reach.
pub(super) struct Cross([Line; 2]);

#[derive(Clone, Copy)]
struct Line {
    /// The place of the cell along the line.
    at: u8,
    /// The unbroken runs of water that end and start at the cell.
    before: u8,
    after: u8,
    hits: u16,
}

/// A berth through the cell of a [`Cross`].
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) berth: Berth,
    /// The hits that it covers besides the cell: along the row in the low half, and along the
    /// column in the high half.
    pub(super) other_hits: u32,
    pub(super) all_hit: bool,
}

impl Cross {
    /// Ships may lie within `waters`, which has the cell.
    #[inline]
    pub(super) fn new(cell: Cell, waters: &CellSet, hits: &CellSet) -> Self {
        let line = |at: u8, waters: u16, hits| Line {
            at,
            before: (waters << (15 - at)).leading_ones() as u8,
            after: (waters >> at).trailing_ones() as u8,
            hits,
        };
        let (x, y) = (cell.x(), cell.y());
        let row = |cells: &CellSet| cells.rows()[usize::from(y)];
        Self([
            line(x, row(waters), row(hits)),
            line(y, waters.column(x), hits.column(x)),
        ])
    }

    /// Visits the berths of this length. They slide leftwards and then downwards, so that those
    /// which reach least far past the cell, and so cover the same hits, come together.
    #[inline]
    pub(super) fn each_fit(&self, length: u8, mut visit: impl FnMut(Fit)) {
        let [row, column] = self.0;
        let mut fit = |first, direction, line: Line, start: u8, half: u32| {
            let cells = bits(start..start + length);
            if let Some(berth) = Size::MAX.berth(first, direction, length) {
                visit(Fit {
                    berth,
                    other_hits: u32::from(cells & line.hits & !(1 << line.at)) << half,
                    all_hit: cells & !line.hits == 0,
                });
            }
        };
        for x in row.starts(length).rev() {
            fit(Cell::new(x, column.at), Direction::Across, row, x, 0);
        }
        // A one-cell ship has one berth a cell.
        if length > 1 {
            for y in column.starts(length) {
                fit(Cell::new(row.at, y), Direction::Down, column, y, u16::BITS);
            }
        }
    }
}

impl Line {
    #[inline]
    fn starts(self, length: u8) -> Range<u8> {
        let end = (self.at + self.after + 1).saturating_sub(length);
        self.at + 1 - self.before.min(length)..end.min(self.at + 1)
    }
}
