//! The strongest bot: it searches when it can, counts when it cannot search, and else estimates.

use super::density::{ClearBerths, Density};
use super::endgame::Endgame;
use super::scores::{WeightedBerth, Worth, after_calls, best_of};
use crate::CellSet;
use crate::odds::{Budget, Clues, Count};

/// The estimated layouts up to which it lists them and searches.
const MOST_TO_SEARCH: f64 = 5_000.0;

/// The estimated layouts up to which it tries to count them, and the steps that it then allows.
const MOST_TO_COUNT: f64 = 1_000_000.0;
const COUNT_BUDGET: usize = 500_000;

pub(super) fn best_cells(clues: &Clues, clear_berths: &mut ClearBerths) -> CellSet {
    let (density, worth) = (Density::new(clues, clear_berths), Worth::new(clues));
    let layouts = density.layouts().unwrap_or(f64::INFINITY);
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
    } else if let Some(berths) = counted_berths(clues, &density) {
        best_of(clues, berths, &worth)
    } else {
        density.hottest(&worth)
    }
}

/// The search is of no use in a volley, since it plays on from each shot's answer.
pub(super) fn best_calls(
    clues: &Clues,
    clear_berths: &mut ClearBerths,
    called: CellSet,
) -> CellSet {
    let (density, worth) = (Density::new(clues, clear_berths), Worth::new(clues));
    match counted_berths(clues, &density) {
        Some(berths) => best_of(clues, after_calls(called, clues, berths), &worth),
        None => best_of(clues, after_calls(called, clues, density.berths()), &worth),
    }
}

/// Every berth with its exact number of layouts, if those are few enough to count.
fn counted_berths(
    clues: &Clues,
    density: &Density<'_>,
) -> Option<impl Iterator<Item = WeightedBerth> + use<>> {
    density
        .layouts()
        .filter(|&layouts| layouts <= MOST_TO_COUNT)?;
    let berths = Count::new(clues, Budget(COUNT_BUDGET))
        .ok()?
        .berths
        .into_iter();
    Some(berths.map(|(class, berth, layouts)| (class, berth, layouts as f64)))
}
