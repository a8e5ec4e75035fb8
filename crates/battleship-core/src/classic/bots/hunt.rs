//! Hunt and target, the way that people play.

use super::lattice::{lattice, shortest};
use crate::classic::deduce::Clues;
use crate::{Cell, CellSet};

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
