//! The shots of a volley, between their calls and their answers.

use super::{CALLED, Chart, OFF_BOARD, UNTRIED};
use crate::classic::Error;
use crate::classic::grid::Square;
use crate::{Cell, CellSet, Fleet};

impl Chart {
    /// The cells that have been called in a [volley](crate::classic::FireRule::Volley) and are not
    /// answered yet, in the order of their calls.
    pub fn called(&self) -> impl Iterator<Item = Cell> + use<> {
        let mut calls = [None; Fleet::MAX_SHIPS];
        for square in self.called_cells().into_iter().filter_map(Square::of) {
            calls[usize::from(self.marks[square] - CALLED)] = Some(square.cell());
        }
        calls.into_iter().flatten()
    }

    pub(in crate::classic) fn called_cells(&self) -> CellSet {
        self.marks.select(self.size, CALLED..OFF_BOARD)
    }

    /// The cells of which nothing is known: those untried, and those called.
    pub(in crate::classic) fn unanswered(&self) -> CellSet {
        self.marks.select(self.size, UNTRIED..OFF_BOARD)
    }

    /// Adds a call, if the cell may be fired at. A volley has no more of them than a fleet has ships.
    pub(in crate::classic) fn call(&mut self, cell: Cell) -> Result<(), Error> {
        let square = self.check_shot(cell)?;
        self.marks[square] = CALLED + self.called_cells().len() as u8;
        self.untried_count -= 1;
        Ok(())
    }

    /// Makes the called cells untried again, and gives them in order.
    pub(in crate::classic) fn take_calls(&mut self) -> impl Iterator<Item = Cell> + use<> {
        let calls = self.called();
        for square in self.called_cells().into_iter().filter_map(Square::of) {
            self.marks[square] = UNTRIED;
            self.untried_count += 1;
        }
        calls
    }
}
