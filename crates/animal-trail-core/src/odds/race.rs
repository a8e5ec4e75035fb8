//! When the race ends.

use super::OddsError;
use crate::{Cell, Rules, Trail};

/// The race is followed until it is this unlikely to be still on.
const SETTLED: f64 = 1e-15;
/// Less than this on a cell is not followed, which keeps slow subnormal numbers out.
const NEGLIGIBLE: f64 = 1e-30;
const MOST_TURNS: usize = 200_000;
/// The most pairs of a cell and a roll that are followed, which takes a fraction of a second.
const WALKING_BUDGET: usize = 200_000_000;

/// The chance that the race ends on each turn to come, when the players roll in this order.
pub(super) fn endings(
    rules: &Rules,
    trail: &Trail,
    cells: [Cell; 2],
) -> Result<Vec<f64>, OddsError> {
    let sides = usize::from(rules.dice().sides());
    let rests: Vec<Cell> = trail
        .cells()
        .flat_map(|cell| rules.terrain().rests(trail, cell))
        .collect();
    let mut walkers = cells.map(|cell| {
        let mut whereabouts = vec![0.0; trail.length()];
        whereabouts[cell.index()] = 1.0;
        whereabouts
    });
    let mut walking = [1.0; 2];
    let mut endings = Vec::new();
    for mover in [0, 1]
        .into_iter()
        .cycle()
        .take(MOST_TURNS.min(WALKING_BUDGET / rests.len()))
    {
        let mut next = vec![0.0; trail.length()];
        for (&here, rests) in walkers[mover].iter().zip(rests.chunks(sides)) {
            if here > NEGLIGIBLE {
                let share = here / sides as f64;
                rests.iter().for_each(|rest| next[rest.index()] += share);
            }
        }
        endings.push(std::mem::take(&mut next[trail.finish().index()]) * walking[1 - mover]);
        walking[mover] = next.iter().sum();
        walkers[mover] = next;
        if walking[0] * walking[1] < SETTLED {
            return Ok(endings);
        }
    }
    Err(OddsError::TooLarge)
}
