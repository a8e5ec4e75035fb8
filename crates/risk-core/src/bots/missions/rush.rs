//! `rush` in the missions game. It buys only soldiers, and pays no heed to its mission.

use crate::Army;
use crate::bots::tactics::{Rush, Situation};
use crate::missions::{Command, Phase, View};

/// It gives no `Option`, since copying a command that was just written stalls the processor.
#[inline(always)]
pub(super) fn choose(rush: &mut Rush, view: &View<'_>) -> Command {
    let Some(situation) = &Situation::of(view) else {
        return Command::Resign;
    };
    if view.phase() == Phase::Attack {
        return situation.command(rush.order(situation));
    }
    let placement = match view.phase() {
        Phase::SetUp => rush.set_up(situation).zip(Some(situation.reserve())),
        _ => rush.reinforce(situation),
    };
    placement.map_or(Command::Resign, |(territory, soldiers)| Command::Place {
        territory,
        units: Army::soldiers(soldiers),
    })
}
