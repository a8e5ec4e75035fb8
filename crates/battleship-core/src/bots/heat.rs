//! A score for each cell.

use std::array::from_fn;

use wide::{CmpEq, i16x16};

use crate::cell::MAX_SIDE;
use crate::cell_set::lanes_of;
use crate::odds::{Fan, Starts};
use crate::{Cell, CellSet, Size};

/// A score for each place along a row or a column, which the processor works on all together.
type LineScores = i16x16;

/// A score for each cell, which is a sum over the berths that cover it.
#[derive(Clone, Debug)]
pub(super) struct Heat {
    rows: [LineScores; MAX_SIDE],
    height: usize,
}

impl Heat {
    #[inline]
    pub(super) fn zero(size: Size) -> Self {
        Self {
            rows: [LineScores::ZERO; _],
            height: size.height().into(),
        }
    }

    /// A score of 1 for each berth of this length on the empty board.
    pub(super) fn of_every_berth(size: Size, length: u8) -> Self {
        let on_line = |side: u8, length, score: i16| {
            let count = (side + 1).saturating_sub(length);
            covered(Starts { first: 0, count }, length) * score
        };
        let across = on_line(size.width(), length, 1);
        let down = on_line(size.height(), length, (length > 1).into());
        let on_board = on_line(size.width(), 1, 1);
        let mut heat = Self::zero(size);
        for (row, down) in heat.rows_mut().iter_mut().zip(down.to_array()) {
            *row = across + on_board * down;
        }
        heat
    }

    /// Adds each score for each berth of its fan. All the fans are through this cell.
    #[inline]
    pub(super) fn add_fans(&mut self, cell: Cell, fans: impl Iterator<Item = (Fan, i16)>) {
        let (mut across, mut down) = (LineScores::ZERO, LineScores::ZERO);
        for (Fan { starts, length, .. }, score) in fans {
            across += covered(starts[0], length) * score;
            down += covered(starts[1], length) * score;
        }
        let (x, y) = cell.on_a_board().unwrap_or_default();
        self.rows[y] += across;
        for (row, score) in self.rows_mut().iter_mut().zip(down.as_array_ref()) {
            row.as_array_mut()[x] += score;
        }
    }

    /// Adds the other's scores, so many times.
    #[inline]
    pub(super) fn add_times(&mut self, other: &Self, times: i16) {
        for (row, &other) in self.rows_mut().iter_mut().zip(&other.rows) {
            *row += other * times;
        }
    }

    /// Keeps only the scores of these cells.
    #[inline]
    pub(super) fn keep(&mut self, cells: &CellSet) {
        for (row, &kept) in self.rows_mut().iter_mut().zip(cells.rows()) {
            *row &= lanes_of(kept);
        }
    }

    /// The cells that have the highest score.
    #[inline]
    pub(super) fn hottest(&self) -> CellSet {
        let rows = &self.rows[..self.height];
        let most = rows.iter().copied().fold(LineScores::ZERO, LineScores::max);
        let most = LineScores::splat(most.reduce_max());
        let mut hottest = [0; MAX_SIDE];
        for (hottest, row) in hottest.iter_mut().zip(rows) {
            *hottest = row.cmp_eq(most).move_mask() as u16;
        }
        CellSet::from_rows(hottest)
    }

    #[inline]
    fn rows_mut(&mut self) -> &mut [LineScores] {
        &mut self.rows[..self.height]
    }
}

/// At each place along a line, how many of these berths cover it.
#[inline]
fn covered(Starts { first, count }: Starts, length: u8) -> LineScores {
    let shape = &SHAPES[usize::from(length - 1) % MAX_SIDE][usize::from(count).min(MAX_SIDE)];
    // With no berths, `first` means nothing, and the shape is all zeros.
    let from = MAX_SIDE - usize::from(first) % MAX_SIDE;
    LineScores::from(from_fn(|place| shape[from + place]))
}

/// By length from 1 and by count, how many berths cover each place if the first starts at `MAX_SIDE`.
static SHAPES: [[[i16; 2 * MAX_SIDE]; MAX_SIDE + 1]; MAX_SIDE] = {
    let (mut shapes, mut length) = ([[[0; _]; _]; _], 1);
    while length <= MAX_SIDE {
        let mut count = 1;
        while count + length <= MAX_SIDE + 1 {
            // Those of one berth fewer, and the last berth.
            let (mut shape, mut place) = (shapes[length - 1][count - 1], 0);
            while place < length {
                shape[MAX_SIDE + count - 1 + place] += 1;
                place += 1;
            }
            shapes[length - 1][count] = shape;
            count += 1;
        }
        length += 1;
    }
    shapes
};
