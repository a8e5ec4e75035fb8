//! Hunt and target, the way that people play, and the few cells that a hunt needs to try.

use crate::cell::MAX_SIDE;
use crate::odds::Clues;
use crate::{Cell, CellSet, Size};

const STEPS: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// Extends a line of hits, or else tries next to a hit, or else hunts on a lattice.
pub(super) fn best_cells(clues: &Clues) -> CellSet {
    let (mut beside, mut in_line) = (CellSet::EMPTY, CellSet::EMPTY);
    // A hit that no ship afloat can have is a wreck's, though it may not be known which wreck's.
    let afloat = clues
        .wounds
        .iter()
        .filter(|wound| clues.classes[wound.class].afloat);
    let berths = afloat.flat_map(|wound| wound.fan.berths());
    let hulls = berths.fold(CellSet::EMPTY, |hulls, berth| hulls | berth.cells());
    let hits = hulls & *clues.open();
    for hit in hits {
        for (dx, dy) in STEPS {
            let next = step(hit, dx, dy);
            beside.insert(next);
            if hits.contains(step(hit, -dx, -dy)) {
                in_line.insert(next);
            }
        }
    }
    let targets = [in_line, beside].map(|cells| cells & hulls & clues.untried());
    (targets.into_iter().find(|cells| !cells.is_empty()))
        .or_else(|| shortest(clues).map(|length| lattice(clues.clear & clues.untried(), length)))
        .unwrap_or_default()
}

/// A step past the edge gives a cell that is on no board.
fn step(cell: Cell, dx: i8, dy: i8) -> Cell {
    Cell::new(
        cell.x().wrapping_add_signed(dx),
        cell.y().wrapping_add_signed(dy),
    )
}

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
