use std::fmt;

use crate::Position;

/// The trail with the players on it, which prints as one line: `S _ H c _ b _ C f _ l _ F`.
///
/// `H` is the first seat and `C` the second. They take the place of a cell's symbol, except that
/// `S` and `F` stay, with the mark after them.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a>(pub(crate) &'a Position);

impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .trail
            .write_marked(f, |cell| match self.0.cells.map(|player| player == cell) {
                [true, true] => "HC",
                [true, false] => "H",
                [false, true] => "C",
                [false, false] => "",
            })
    }
}
