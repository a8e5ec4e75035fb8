//! `planner` in the missions game: it plays for its mission, or for the world once that is lost.

use crate::Unit;
use crate::bots::tactics::{Aim, Planner, Situation, Stakes, Weights};
use crate::missions::{Command, Phase, View};
use crate::nouns::by_seat::BySeat;

// Kept out of line, so that the quick bots' loop stays small.
#[inline(never)]
pub(super) fn choose(planner: &mut Planner, view: &View<'_>) -> Option<Command> {
    if let Some(rush) = planner.stand_in(view) {
        return Some(super::rush::choose(rush, view));
    }
    let situation = &Situation::of(view)?;
    let stakes = &Stakes {
        weights: &Weights::MISSIONS,
        aim: Aim::of(situation),
        is_last_turn: false,
        card: 0.0,
        hands: BySeat::default(),
    };
    if view.phase() != Phase::Attack {
        let kinds: Vec<Unit> = view.affordable(situation.seat).collect();
        let (territory, units) = planner.place(situation, stakes, &kinds)?;
        return Some(Command::Place { territory, units });
    }
    let within_reach = |from| view.map().neighbours(from).iter().copied();
    let order = planner.order(situation, stakes, within_reach);
    Some(situation.command(order))
}
