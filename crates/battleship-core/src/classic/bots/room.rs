//! The number of berths in clear water, kept up to date from shot to shot.

use super::heat::Rows;
use crate::size::MAX_SIDE;
use crate::{Cell, CellSet, Size};

/// For each cell, how far the clear water reaches in each direction, the cell itself included.
#[derive(Clone, Debug)]
pub(super) struct Room {
    clear: CellSet,
    left: Rows<u8>,
    right: Rows<u8>,
    up: Rows<u8>,
    down: Rows<u8>,
    /// The berths across and down for each length, from 1.
    berths: [u16; MAX_SIDE],
}

/// The berths of this length along one line through a cell with this much room on either side.
#[inline]
fn along(before: u8, after: u8, length: u8) -> u8 {
    (before.min(length) + after.min(length)).saturating_sub(length)
}

impl Room {
    pub(super) const NONE: Self = Self {
        clear: CellSet::EMPTY,
        left: [[0; _]; _],
        right: [[0; _]; _],
        up: [[0; _]; _],
        down: [[0; _]; _],
        berths: [0; _],
    };

    /// Becomes the room in these cells of the board. That is quick if few are lost and none gained.
    #[inline]
    pub(super) fn update(&mut self, clear: CellSet, size: Size) {
        if !clear.is_subset(&self.clear) {
            *self = Self::whole_board(size);
        }
        for cell in self.clear - clear {
            self.block(cell);
        }
        self.clear = clear;
    }

    /// The number of berths of this length.
    #[inline]
    pub(super) fn berths(&self, length: u8) -> u16 {
        self.berths[usize::from(length) - 1] >> u16::from(length == 1)
    }

    /// The number of berths of this length that cover each cell, in reading order.
    #[inline]
    pub(super) fn berths_through(&self, length: u8) -> impl Iterator<Item = u8> {
        let across = self
            .left
            .as_flattened()
            .iter()
            .zip(self.right.as_flattened());
        let down = self.up.as_flattened().iter().zip(self.down.as_flattened());
        // A one-cell ship has one berth a cell, not one each way.
        let most = if length == 1 { 1 } else { u8::MAX };
        across
            .zip(down)
            .map(move |((&left, &right), (&up, &down))| {
                most.min(along(left, right, length) + along(up, down, length))
            })
    }

    fn whole_board(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        let mut room = Self {
            clear: size.cells(),
            ..Self::NONE
        };
        for cell in room.clear {
            let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
            (room.left[y][x], room.right[y][x]) = (cell.x() + 1, width - cell.x());
            (room.up[y][x], room.down[y][x]) = (cell.y() + 1, height - cell.y());
        }
        let lines = |lines: u8, side: u8, length| {
            u16::from(lines) * u16::from((side + 1).saturating_sub(length))
        };
        for (berths, length) in room.berths.iter_mut().zip(1..) {
            *berths = lines(height, width, length) + lines(width, height, length);
        }
        room
    }

    #[inline]
    fn block(&mut self, cell: Cell) {
        let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
        let [left, right, up, down] = [
            &mut self.left,
            &mut self.right,
            &mut self.up,
            &mut self.down,
        ]
        .map(|runs| std::mem::take(&mut runs[y][x]));
        for (berths, length) in self.berths.iter_mut().zip(1..) {
            *berths -= u16::from(along(left, right, length) + along(up, down, length));
        }
        (1..right).for_each(|run| self.left[y][x + usize::from(run)] = run);
        (1..left).for_each(|run| self.right[y][x - usize::from(run)] = run);
        (1..down).for_each(|run| self.up[y + usize::from(run)][x] = run);
        (1..up).for_each(|run| self.down[y - usize::from(run)][x] = run);
    }
}
