//! `rush` in the missions game. It buys only soldiers, and pays no heed to its mission.

use super::theatre;
use crate::Army;
use crate::bots::tactics::Rush;
use crate::missions::{Command, Phase, View};

/// It gives no `Option`, since copying a command that was just written stalls the processor.
#[inline(always)]
pub(super) fn choose(rush: &mut Rush, view: &View<'_>) -> Command {
    let Some(theatre) = &theatre::of(view) else {
        return Command::Resign;
    };
    if view.phase() == Phase::Attack {
        return theatre::command(view, rush.order(theatre));
    }
    let territory = match view.phase() {
        Phase::SetUp => rush.set_up(theatre),
        _ => rush.muster(theatre),
    };
    let units = Army::soldiers(theatre.reserve());
    territory.map_or(Command::Resign, |territory| Command::Place {
        territory,
        units,
    })
}
