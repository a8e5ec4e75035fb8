//! The exact number of layouts, and how many of them use each berth.

use super::sweep::Sweep;
use super::{Budget, Clues, OverBudget};
use crate::{Berth, Direction};

/// With more ships than this, or on a narrower board, two limited sweeps cost more than a free one.
const MOST_SHIPS_TO_SPLIT: u8 = 7;
const LEAST_SIDE_TO_SPLIT: u8 = 6;

/// The layouts that agree with a chart. Ships of equal length count as distinct.
pub(in crate::classic) struct Count {
    pub(in crate::classic) layouts: u128,
    /// Each of [`Clues::berths`], with the number of layouts that have a ship of the class there.
    pub(in crate::classic) berths: Vec<(usize, Berth, u128)>,
}

impl Count {
    /// The budget is for each of at most two sweeps. The number of layouts must fit in 128 bits.
    pub(in crate::classic) fn new(clues: &Clues, budget: Budget) -> Result<Self, OverBudget> {
        let berths = clues.berths().map(|(class, berth)| (class, berth, 0));
        let mut count = Self {
            layouts: 0,
            berths: berths.collect(),
        };
        for (lines, crossings) in plan(clues) {
            let sweep = Sweep::new(clues, &count, lines, crossings);
            sweep.run(budget)?.add_to(&mut count)?;
        }
        // A sweep does not tell sister ships apart.
        let orders = u128::from(clues.orders());
        count.layouts = count.layouts.checked_mul(orders).ok_or(OverBudget)?;
        for (_, _, layouts) in &mut count.berths {
            *layouts *= orders;
        }
        Ok(count)
    }
}

/// The sweeps that between them meet each layout once: the direction of a sweep's lines, and how
/// many ships afloat may cross them.
///
/// The cost of a sweep grows steeply with the ships that cross its lines. But in any layout at
/// most half the ships lie down, or fewer than half lie across.
fn plan(clues: &Clues) -> Vec<(Direction, u8)> {
    let long = (clues.classes.iter()).filter(|class| class.afloat && class.length > 1);
    let ships: u8 = long.map(|class| class.count).sum();
    let (width, height) = (clues.rules().size().width(), clues.rules().size().height());
    if (1..=MOST_SHIPS_TO_SPLIT).contains(&ships) && width.min(height) >= LEAST_SIDE_TO_SPLIT {
        vec![
            (Direction::Across, ships / 2),
            (Direction::Down, (ships - 1) / 2),
        ]
    } else if width <= height {
        vec![(Direction::Across, ships)]
    } else {
        vec![(Direction::Down, ships)]
    }
}
