//! Choosing a shot from the chance of each berth.

use super::worth::Worth;
use crate::classic::deduce::Clues;
use crate::size::MAX_SIDE;
use crate::{Berth, Cell, CellSet};

/// A berth, with the index of its class and a weight in proportion to its chance.
pub(super) type WeightedBerth = (usize, Berth, f64);

/// The untried cells at which a shot is worth most.
pub(super) fn best_of(
    clues: &Clues,
    berths: impl Iterator<Item = WeightedBerth>,
    worth: &Worth,
) -> CellSet {
    let mut scores = [[0.0; MAX_SIDE]; MAX_SIDE];
    let place = |cell: Cell| (usize::from(cell.x()), usize::from(cell.y()));
    for (class, berth, weight) in berths {
        let unhurt = berth.cells().is_disjoint(clues.open());
        for cell in berth.cells() {
            let (x, y) = place(cell);
            scores[y][x] += weight * worth.of_hit(class, unhurt, cell);
        }
    }
    let score = |cell| {
        let (x, y) = place(cell);
        scores[y][x]
    };
    let untried = clues.untried();
    let best = untried.iter().map(score).fold(0.0, f64::max);
    untried.iter().filter(|&cell| score(cell) == best).collect()
}
