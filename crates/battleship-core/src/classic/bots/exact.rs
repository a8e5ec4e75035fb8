//! The strongest bot: it searches when it can, counts when it cannot search, and else estimates.

use super::density::Density;
use super::endgame::Endgame;
use super::heat::Rows;
use super::room::Room;
use super::worth::Worth;
use crate::classic::deduce::{Budget, Clues, Count};
use crate::{Cell, CellSet};

/// The estimated layouts up to which it lists them and searches.
const MOST_TO_SEARCH: f64 = 5_000.0;

/// The estimated layouts up to which it tries to count them, and the steps that it then allows.
const MOST_TO_COUNT: f64 = 1_000_000.0;
const COUNT_BUDGET: usize = 500_000;

pub(super) fn best_cells(clues: &Clues<'_>, room: &mut Room) -> CellSet {
    let (density, worth) = (Density::new(clues, room), Worth::new(clues));
    let layouts = density.layouts.unwrap_or(f64::INFINITY);
    // Plain odds play a last ship out a little better, once the search looks after the pattern.
    let playouts = if clues.ships_afloat() == 1 {
        &Worth::EVEN
    } else {
        &worth
    };
    if layouts <= MOST_TO_SEARCH
        && let Some(cell) = Endgame::new(clues, playouts).and_then(Endgame::best_shot)
    {
        cell.into()
    } else if layouts <= MOST_TO_COUNT
        && let Ok(count) = Count::new(clues, Budget(COUNT_BUDGET))
    {
        best_by_count(clues, &count, &worth)
    } else {
        density.heat(&worth).hottest(clues)
    }
}

fn best_by_count(clues: &Clues<'_>, count: &Count, worth: &Worth) -> CellSet {
    let mut scores: Rows<f64> = Rows::default();
    let place = |cell: Cell| (usize::from(cell.x()), usize::from(cell.y()));
    for &(class, berth, layouts) in &count.berths {
        let unhurt = berth.cells().is_disjoint(&clues.open);
        for cell in berth.cells() {
            let (x, y) = place(cell);
            scores[y][x] += layouts as f64 * worth.of_hit(class, unhurt, cell);
        }
    }
    let score = |cell| {
        let (x, y) = place(cell);
        scores[y][x]
    };
    let untried = clues.untried;
    let best = untried.iter().map(score).fold(0.0, f64::max);
    untried.iter().filter(|&cell| score(cell) == best).collect()
}
