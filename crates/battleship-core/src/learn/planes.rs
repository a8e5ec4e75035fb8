//! Cells as the numbers of actions, and sets of them as planes of a mask or an observation.

use tabletop_kit::learn::Writer;

use crate::cell::MAX_SIDE;
use crate::{Cell, CellSet, Size};

/// The bits of each byte, from the lowest. Copying them is several times as quick as setting the
/// cells of a plane one by one.
type Bits<T> = [[T; 8]; 256];

static VALUES: Bits<f32> = bits(0.0, 1.0);
static FLAGS: Bits<bool> = bits(false, true);

const fn bits<T: Copy>(clear: T, set: T) -> Bits<T> {
    let (mut table, mut place) = ([[clear; 8]; 256], 0);
    while place < 256 * 8 {
        let (byte, bit) = (place / 8, place % 8);
        if byte >> bit & 1 == 1 {
            table[byte][bit] = set;
        }
        place += 1;
    }
    table
}

impl Size {
    /// For a number that counts through one board after another: which board, and its cell.
    #[inline]
    pub(super) fn board_and_cell(self, number: usize) -> (usize, Cell) {
        let (area, width) = (usize::from(self.area()), usize::from(self.width()));
        let place = number % area;
        let cell = Cell::new((place % width) as u8, (place / width) as u8);
        (number / area, cell)
    }

    /// The next so many planes of an observation.
    #[inline]
    pub(super) fn planes<'a>(self, count: usize, out: &'a mut Writer<'_>) -> Planes<'a, f32> {
        Planes {
            size: self,
            bits: &VALUES,
            values: out.part(count * usize::from(self.area())),
        }
    }

    /// Allows the actions of these cells, on one of the boards that a clear mask starts with.
    #[inline]
    pub(super) fn allow(self, cells: &CellSet, board: usize, mask: &mut [bool]) {
        let mut boards = Planes {
            size: self,
            bits: &FLAGS,
            values: mask,
        };
        boards.fill(board, cells);
    }
}

/// Planes that follow each other in a cleared buffer. Each has a value for every cell in reading order.
pub(super) struct Planes<'a, T: 'static> {
    size: Size,
    bits: &'static Bits<T>,
    /// It is empty when the values are only being counted.
    values: &'a mut [T],
}

impl<T: Copy> Planes<'_, T> {
    /// Writes a whole plane. That may clear the start of the next, so write that later.
    #[inline]
    pub(super) fn fill(&mut self, plane: usize, cells: &CellSet) {
        let width = usize::from(self.size.width()).min(MAX_SIDE);
        let first = plane * usize::from(self.size.area());
        let mut rest = self.values.get_mut(first..).unwrap_or_default();
        let mut rows = &cells.rows()[..self.size.height().into()];
        // A copy of a fixed length is the quickest, and the next row overwrites the excess.
        while let Some(window) = rest.first_chunk_mut::<MAX_SIDE>()
            && let Some(row) = rows.split_off_first()
        {
            window[..8].copy_from_slice(&self.bits[usize::from(row & 0xFF)]);
            window[8..].copy_from_slice(&self.bits[usize::from(row >> 8)]);
            rest = &mut rest[width..];
        }
        for (row, values) in rows.iter().zip(rest.chunks_mut(width)) {
            for (x, value) in values.iter_mut().enumerate() {
                *value = self.bits[usize::from(row >> x & 1)][0];
            }
        }
    }
}

impl Planes<'_, f32> {
    /// Sets a few cells of a plane, and leaves all else as it is.
    #[inline]
    pub(super) fn mark(&mut self, plane: usize, cells: impl Iterator<Item = Cell>) {
        let (width, first) = (
            usize::from(self.size.width()),
            plane * usize::from(self.size.area()),
        );
        let values = self.values.get_mut(first..).unwrap_or_default();
        for (x, y) in cells.filter_map(Cell::on_a_board) {
            if let Some(value) = values.get_mut(y * width + x) {
                *value = 1.0;
            }
        }
    }
}
