//! A score for each cell.

use crate::classic::deduce::Clues;
use crate::size::MAX_SIDE;
use crate::{Berth, CellSet, Direction, Size};

/// A value for each cell of the largest board, by row.
pub(super) type Rows<T> = [[T; MAX_SIDE]; MAX_SIDE];

/// How good a shot at each cell looks.
pub(super) struct Heat {
    /// Small whole numbers, since a processor works on eight of them at once.
    scores: Rows<i16>,
    rows: usize,
    scale: f64,
}

impl Heat {
    /// A board without scores, on which no score will add up to more than `most`.
    #[inline]
    pub(super) fn new(size: Size, most: f64) -> Self {
        Self {
            scores: [[0; _]; _],
            rows: size.height().into(),
            scale: f64::from(i16::MAX) / most,
        }
    }

    /// Adds each score to the cells of each of its berths.
    #[inline]
    pub(super) fn add_along<'a>(&mut self, scored: impl Iterator<Item = (&'a [Berth], f64)>) {
        // A berth only marks where its score starts and stops, and running sums fill in the rest.
        let (mut across, mut down) = ([[0; MAX_SIDE + 1]; MAX_SIDE], [[0; MAX_SIDE]; MAX_SIDE + 1]);
        let mut rows_across = [false; MAX_SIDE];
        for (berths, score) in scored {
            let score = (score * self.scale) as i16;
            for berth in berths {
                let (x, y) = (usize::from(berth.cell().x()), usize::from(berth.cell().y()));
                let length = usize::from(berth.length());
                if berth.direction() == Direction::Across {
                    across[y][x] += score;
                    across[y][x + length] -= score;
                    rows_across[y] = true;
                } else {
                    down[y][x] += score;
                    down[y + length][x] -= score;
                }
            }
        }
        let mut from_above = [0; MAX_SIDE];
        for (y, row) in self.scores[..self.rows].iter_mut().enumerate() {
            from_above = std::array::from_fn(|x| from_above[x] + down[y][x]);
            *row = std::array::from_fn(|x| row[x] + from_above[x]);
            if rows_across[y] {
                let mut from_left = 0;
                for (sum, change) in row.iter_mut().zip(across[y]) {
                    from_left += change;
                    *sum += from_left;
                }
            }
        }
    }

    /// Adds a score to each cell, in reading order, as many times as it is told.
    #[inline]
    pub(super) fn add_times(&mut self, times: impl Iterator<Item = u8>, score: f64) {
        let score = (score * self.scale) as i16;
        for (sum, times) in self.scores[..self.rows]
            .as_flattened_mut()
            .iter_mut()
            .zip(times)
        {
            *sum += i16::from(times) * score;
        }
    }

    /// The untried cells that have the highest score.
    #[inline]
    pub(super) fn hottest(&mut self, clues: &Clues<'_>) -> CellSet {
        for hit in clues.open {
            self.scores[usize::from(hit.y())][usize::from(hit.x())] = 0;
        }
        let rows = &self.scores[..self.rows];
        let most = rows
            .as_flattened()
            .iter()
            .fold(0, |most, &score| score.max(most));
        let mut hottest = [0; MAX_SIDE];
        for (hottest, row) in hottest.iter_mut().zip(rows) {
            if row.iter().fold(false, |any, &score| any | (score == most)) {
                *hottest = row
                    .iter()
                    .rfold(0, |cells, &score| cells << 1 | u16::from(score == most));
            }
        }
        CellSet::from_rows(hottest) & clues.untried
    }
}
