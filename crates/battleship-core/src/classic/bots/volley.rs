//! Calling the shots of a volley as a set.
//!
//! The likeliest cells lie side by side, so calling them all would spend a volley on one guess. Each
//! call instead goes where it adds most to the calls before it.

use super::scores::WeightedBerth;
use crate::CellSet;
use crate::classic::deduce::Clues;

/// What is left of a berth's weight once a call is in it, whose answer will test it anyway. This
/// and the next were tuned on the default fleet, where anything near them does as well.
const ALREADY_TESTED: f64 = 0.1;

/// The weight of another hit on a known ship, against finding a new one. A known ship takes
/// several volleys to sink in any case, so it is better to have them all found early.
const ALREADY_FOUND: f64 = 0.3;

/// The berths, weighted for the call that follows these.
pub(super) fn after_calls(
    called: CellSet,
    clues: &Clues,
    berths: impl Iterator<Item = WeightedBerth>,
) -> impl Iterator<Item = WeightedBerth> {
    berths.map(move |(class, berth, weight)| {
        let cells = berth.cells();
        let share = |of: &CellSet, left| if cells.is_disjoint(of) { 1.0 } else { left };
        let share = share(&called, ALREADY_TESTED) * share(clues.open(), ALREADY_FOUND);
        (class, berth, weight * share)
    })
}
