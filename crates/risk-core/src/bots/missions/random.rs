//! The bot that plays at random.

use tabletop_kit::{Chance, Seat};

use crate::Army;
use crate::bots::pick;
use crate::missions::{Command, Phase, View};

#[inline(never)]
pub(super) fn choose(view: &View<'_>, chance: &mut dyn Chance) -> Option<Command> {
    let seat = view.seat_to_act()?;
    if view.phase() == Phase::Attack {
        let crossing = (0..pick::PROBES).find_map(|_| cross(view, seat, chance));
        return Some(crossing.unwrap_or(Command::EndTurn));
    }
    let territory = pick::own_territory(view.board(), seat, chance)?;
    let unit = pick::any(view.affordable(seat), chance)?;
    let most = view.board().reserve(seat) / view.rules().units().cost(unit);
    let units = Army::of(unit, pick::up_to(most, chance));
    Some(Command::Place { territory, units })
}

/// Attacks or moves across a random border, if anything can cross it.
#[inline]
fn cross(view: &View<'_>, seat: Seat, chance: &mut dyn Chance) -> Option<Command> {
    let (from, to) = pick::border(view.map(), view.board(), seat, chance)?;
    let spare = view.army(from).total() - 1;
    if spare == 0 {
        return None;
    }
    if view.owner(to).is_some_and(|owner| owner != seat) {
        let squad = pick::any(view.squads(from), chance)?;
        return Some(Command::Attack { from, to, squad });
    }
    let (unit, movable) = pick::any(view.movable(from).kinds(), chance)?;
    let units = Army::of(unit, pick::up_to(movable.min(spare), chance));
    Some(Command::Move { from, to, units })
}
