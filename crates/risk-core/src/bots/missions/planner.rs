//! `planner` in the missions game: it plays for its mission, and against those of the others.

use crate::Army;
use crate::bots::tactics::planner::{Hands, MISSIONS, MOST_GUESSES, Stakes};
use crate::bots::tactics::{Aim, Planner, Situation};
use crate::by_seat::BySeat;
use crate::missions::{Command, LEAST_REINFORCEMENTS, Phase, View};

// Kept out of line, so that the quick bots' loop stays small.
#[inline(never)]
pub(super) fn choose(planner: &mut Planner, view: &View<'_>) -> Option<Command> {
    if let Some(rush) = planner.stand_in(view) {
        return Some(super::rush::choose(rush, view));
    }
    let situation = &Situation::of(view)?;
    let stakes = || stakes(view, situation);
    let (territory, units) = match view.phase() {
        Phase::Attack => {
            let within_reach = |from| view.map().neighbours(from).iter().copied();
            let round = planner.fight_on(situation);
            let order = round.or_else(|| planner.order(situation, &stakes(), within_reach));
            return Some(situation.command(order));
        }
        Phase::SetUp => {
            let (territory, count) = planner.set_up(situation, &stakes(), situation.reserve())?;
            (territory, Army::soldiers(count))
        }
        _ => planner.place(situation, &stakes())?,
    };
    Some(Command::Place { territory, units })
}

pub(crate) fn stakes(view: &View<'_>, situation: &Situation<'_, View<'_>>) -> Stakes {
    let (mut aims, mut guesses) = (BySeat::default(), BySeat::<Vec<Aim>>::default());
    let mut captures = BySeat::default();
    for seat in view.board().seats_in_play() {
        captures[seat] = view.captures(seat);
        if seat == situation.seat {
            aims[seat] = Some(Aim::of(situation));
        } else {
            let side = &situation.for_seat(seat);
            let missions = view.rules().missions_for(seat).take(MOST_GUESSES);
            guesses[seat] = missions.map(|it| Aim::with(side, it)).collect();
        }
    }
    Stakes {
        weights: &MISSIONS,
        aims,
        guesses,
        kinds: view.affordable(situation.seat).collect(),
        least_income: LEAST_REINFORCEMENTS,
        captures: Some(captures),
        cards: Hands::default(),
        rounds_left: None,
    }
}
