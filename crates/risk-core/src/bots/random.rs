//! The random choices that both `random` bots make.

use tabletop_kit::{Chance, Seat};

use crate::{Board, Map, Territory};

/// How many borders a `random` bot looks at for something to do before it ends its turn.
pub(crate) const PROBES: usize = 8;

/// One of the items, uniformly.
#[inline]
pub(crate) fn any<T>(
    mut items: impl Iterator<Item = T> + Clone,
    chance: &mut dyn Chance,
) -> Option<T> {
    match items.clone().count() as u32 {
        0 => None,
        count => items.nth(chance.below(count) as usize),
    }
}

/// A count from 1 to `most`, uniformly, or 0 if that is the most.
#[inline]
pub(crate) fn up_to(most: u32, chance: &mut dyn Chance) -> u32 {
    most.min(1 + chance.below(most.max(1)))
}

#[inline]
pub(crate) fn own_territory(
    board: &Board,
    seat: Seat,
    chance: &mut dyn Chance,
) -> Option<Territory> {
    let place = up_to(board.territory_count(seat), chance).checked_sub(1)?;
    board.holdings().nth_territory(seat, place)
}

/// One of the seat's territories, and one of its neighbours.
#[inline]
pub(crate) fn border(
    map: &Map,
    board: &Board,
    seat: Seat,
    chance: &mut dyn Chance,
) -> Option<(Territory, Territory)> {
    let from = own_territory(board, seat, chance)?;
    Some((from, *any(map.neighbours(from).iter(), chance)?))
}
