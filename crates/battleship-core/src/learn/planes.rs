//! Cells as the numbers of actions, and sets of them as planes of a mask or an observation.

use tabletop_kit::learn::Writer;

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

    /// Writes a value for each cell in reading order, which is 1 for these.
    #[inline]
    pub(super) fn write_plane(self, cells: CellSet, out: &mut Writer<'_>) {
        self.spread(cells, &VALUES, out.part(self.area().into()));
    }

    /// Allows the actions of these cells, on one of the boards that a clear mask starts with.
    #[inline]
    pub(super) fn allow(self, cells: CellSet, board: usize, mask: &mut [bool]) {
        let area = usize::from(self.area());
        self.spread(cells, &FLAGS, &mut mask[board * area..][..area]);
    }

    fn spread<T: Copy>(self, cells: CellSet, bits: &Bits<T>, plane: &mut [T]) {
        if cells.is_empty() || plane.is_empty() {
            return;
        }
        let width = usize::from(self.width());
        for (y, row) in cells.rows()[..self.height().into()].iter().enumerate() {
            let (low, high) = (usize::from(row & 0xFF), usize::from(row >> 8));
            let rest = &mut plane[y * width..];
            // A copy of a fixed length is the quickest, and the next row overwrites the excess.
            match rest.as_chunks_mut() {
                ([left, right, ..], _) => (*left, *right) = (bits[low], bits[high]),
                _ => {
                    rest[..width].copy_from_slice(&[bits[low], bits[high]].as_flattened()[..width])
                }
            }
        }
    }
}
