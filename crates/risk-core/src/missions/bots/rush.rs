//! `rush` in the missions game. It buys only soldiers, and pays no heed to its mission.

use super::theatre;
use crate::Army;
use crate::missions::{Command, Phase, View};
use crate::tactics::Rush;

#[inline(always)]
pub(super) fn choose(rush: &mut Rush, view: &View<'_>) -> Option<Command> {
    let theatre = &theatre::of(view)?;
    let territory = match view.phase() {
        Phase::Attack => return Some(theatre::command(view, rush.order(theatre))),
        Phase::SetUp => rush.set_up(theatre)?,
        Phase::Reinforce | Phase::Over => rush.muster(theatre)?,
    };
    Some(Command::Place {
        territory,
        units: Army::soldiers(theatre.reserve()),
    })
}
