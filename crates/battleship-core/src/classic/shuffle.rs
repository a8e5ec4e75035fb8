//! Moving the ships of a crowded layout about by chance. The order of these draws is part of the
//! record format.

use tabletop_kit::Chance;

use super::Rules;
use super::footprint::Footprint;
use super::layout::Layout;
use crate::{Berth, Cell, Direction, Fleet, Size};

const ROUNDS: usize = 400;

/// One ship alone can seldom move far on a crowded board, so a round lifts up to this many.
const MOST_LIFTED: usize = 4;

/// The layout with all but its first `kept` ships moved about.
pub(super) fn shuffle<C: Chance + ?Sized>(
    rules: &Rules,
    packed: &Layout,
    kept: usize,
    chance: &mut C,
) -> Layout {
    let mut berths = std::array::from_fn(|at| packed.get(at).copied());
    let movable = (packed.len() - kept) as u32;
    for round in 0..ROUNDS {
        let (mut next, mut lifted) = (berths, [0; MOST_LIFTED]);
        let lifted = &mut lifted[..=round % MOST_LIFTED];
        for ship in lifted.iter_mut() {
            *ship = kept + (chance.below(movable) % movable) as usize;
            next[*ship] = None;
        }
        let mut put_back = |&ship: &usize| {
            next[ship] = next[ship].or_else(|| draw_free_berth(rules, &next, ship, chance));
            next[ship].is_some()
        };
        if lifted.iter().all(&mut put_back) {
            berths = next;
        }
    }
    let berths = berths.into_iter().flatten();
    if kept > 0 {
        return berths.collect();
    }
    // The moves alone may never turn a fleet that fills its board.
    let size = rules.size();
    let symmetry = chance.below(if size.width() == size.height() { 8 } else { 4 });
    (berths.filter_map(|berth| reflect(berth, size, symmetry))).collect()
}

fn draw_free_berth<C: Chance + ?Sized>(
    rules: &Rules,
    others: &[Option<Berth>; Fleet::MAX_SHIPS],
    ship: usize,
    chance: &mut C,
) -> Option<Berth> {
    let reach = |berth| Footprint::of_reach(berth, rules.contact());
    let taken = others.map(|berth| berth.map(reach).unwrap_or_default());
    let mut free =
        (rules.slots(ship)?.iter()).filter(|slot| !taken.iter().any(|area| area.meets(slot.cells)));
    let at = chance.below(free.clone().count() as u32);
    Some(free.nth(at as usize)?.berth)
}

/// The bits of `symmetry`, from the lowest, swap left with right, top with bottom, and columns
/// with rows.
fn reflect(berth: Berth, size: Size, symmetry: u32) -> Option<Berth> {
    let has = |bit: u32| symmetry >> bit & 1 == 1;
    let (columns, rows) = berth.extent();
    let x = if has(0) {
        size.width() - columns.end
    } else {
        columns.start
    };
    let y = if has(1) {
        size.height() - rows.end
    } else {
        rows.start
    };
    let (cell, direction) = match berth.direction() {
        direction if !has(2) => (Cell::new(x, y), direction),
        Direction::Across => (Cell::new(y, x), Direction::Down),
        Direction::Down => (Cell::new(y, x), Direction::Across),
    };
    size.berth(cell, direction, berth.length())
}
