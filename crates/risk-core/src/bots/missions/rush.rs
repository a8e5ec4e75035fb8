//! `rush` in the missions game. It buys only soldiers, and pays no heed to its mission.

use crate::Army;
use crate::bots::tactics::{Field, Rush, is_small};
use crate::missions::{Command, Phase, View};

/// It gives no `Option`, since copying a command that was just written stalls the processor.
#[inline(always)]
pub(super) fn choose(rush: &mut Rush, view: &View<'_>) -> Command {
    match is_small(view) {
        true => choose_on::<true>(rush, view),
        false => choose_on_any_map(rush, view).unwrap_or(Command::Resign),
    }
}

/// Its `Option` has a place of its own in memory, which leaves the other command in registers.
#[inline(never)]
fn choose_on_any_map(rush: &mut Rush, view: &View<'_>) -> Option<Command> {
    Some(choose_on::<false>(rush, view))
}

#[inline(always)]
fn choose_on<const SMALL: bool>(rush: &mut Rush, view: &View<'_>) -> Command {
    let Some(seat) = view.seat_to_act() else {
        return Command::Resign;
    };
    let field = Field::<_, SMALL>::new(view, seat);
    if view.phase() == Phase::Attack {
        return rush.order(field).unwrap_or(Command::EndTurn);
    }
    let placement = match view.phase() {
        Phase::SetUp => rush.set_up(field).zip(Some(field.reserve())),
        _ => rush.reinforce(field),
    };
    placement.map_or(Command::Resign, |(territory, soldiers)| Command::Place {
        territory,
        units: Army::soldiers(soldiers),
    })
}
