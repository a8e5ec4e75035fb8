//! The few cells that a hunt needs to try.

use crate::classic::deduce::Clues;
use crate::size::MAX_SIDE;
use crate::{CellSet, Size};

/// The length of the shortest ship that may have no hit yet.
pub(super) fn shortest(clues: &Clues) -> Option<u8> {
    let unnamed = clues.classes.iter().filter(|class| class.unnamed);
    unnamed.map(|class| class.length).min()
}

/// The fewest cells on evenly spaced diagonals that meet every berth of this length in `waters`.
///
/// Where several such sets are equally small, this is all of them: the next shot picks one.
pub(super) fn lattice(waters: CellSet, length: u8) -> CellSet {
    let useful = within_berths(waters, length);
    let spacing = usize::from(length);
    let marks = (0..2 * MAX_SIDE)
        .step_by(spacing)
        .fold(0u64, |marks, x| marks | 1 << x);
    let diagonals = |shift: usize, slope: usize| {
        let row = |y: usize| (marks >> ((shift + slope * y) % spacing)) as u16;
        CellSet::from_rows(std::array::from_fn(row)) & useful
    };
    let (mut fewest, mut cells) = (Size::MAX.cells().len(), CellSet::EMPTY);
    for shift in 0..spacing {
        for candidate in [diagonals(shift, 1), diagonals(shift, spacing - 1)] {
            if candidate.len() < fewest {
                (fewest, cells) = (candidate.len(), CellSet::EMPTY);
            }
            if candidate.len() == fewest {
                cells |= candidate;
            }
        }
    }
    cells
}

/// The cells of all berths of this length in `waters`.
fn within_berths(waters: CellSet, length: u8) -> CellSet {
    let (rows, length) = (waters.rows(), usize::from(length));
    let mut cells = rows.map(|row| {
        let starts = (0..length).fold(row, |starts, x| starts & row >> x);
        (0..length).fold(0, |cells, x| cells | starts << x)
    });
    for (top, window) in rows.windows(length).enumerate() {
        let columns = window.iter().fold(u16::MAX, |columns, row| columns & row);
        cells[top..top + length]
            .iter_mut()
            .for_each(|row| *row |= columns);
    }
    CellSet::from_rows(cells)
}
