//! Cells as the numbers of actions, and sets of them as planes of an observation.

use tabletop_kit::learn::Writer;

use crate::{Cell, CellSet, Size};

impl Size {
    /// The place of a cell of this board, in reading order.
    #[inline]
    pub(crate) fn place_of(self, cell: Cell) -> usize {
        usize::from(cell.y()) * usize::from(self.width()) + usize::from(cell.x())
    }

    /// For a number that counts through one board after another: which board, and its cell.
    #[inline]
    pub(crate) fn board_and_cell(self, number: usize) -> (usize, Cell) {
        let (area, width) = (usize::from(self.area()), usize::from(self.width()));
        let place = number % area;
        let cell = Cell::new((place % width) as u8, (place / width) as u8);
        (number / area, cell)
    }

    /// Writes a value for each cell in reading order, which is 1 for these.
    #[inline]
    pub(crate) fn write_plane(self, cells: CellSet, out: &mut Writer<'_>) {
        let places = cells.iter().map(|cell| self.place_of(cell));
        out.marks(self.area().into(), places);
    }

    /// Allows the actions of these cells, in a mask that starts with one for each cell.
    #[inline]
    pub(crate) fn allow(self, cells: CellSet, mask: &mut [bool]) {
        cells
            .iter()
            .for_each(|cell| mask[self.place_of(cell)] = true);
    }
}
