//! `planner` in the classic rules: the phases of a turn, the cards and the goals.

use super::variants;
use crate::bots::tactics::planner::{GOALS, Hands, MOST_GUESSES, Stakes, WORLD};
use crate::bots::tactics::{Aim, Planner, Situation};
use crate::by_seat::BySeat;
use crate::classic::{Card, Command, Goal, LEAST_ARMIES, Phase, View};
use crate::{RiskView, Seat, Unit};

// Kept out of line, so that the quick bots' loop stays small.
#[inline(never)]
pub(super) fn choose(planner: &mut Planner, view: &View<'_>) -> Option<Command> {
    if let Some(rush) = planner.stand_in(view) {
        return Some(super::rush::choose(rush, view));
    }
    let situation = &Situation::of(view)?;
    if view.phase() == Phase::Attack
        && let Some(round) = planner.fight_on(situation)
    {
        return Some(situation.command(Some(round)));
    }
    let stakes = &stakes(view, situation);
    let within_reach = |from| view.fortify_targets(from);
    Some(match view.phase() {
        Phase::Attack => situation.command(planner.order(situation, stakes, within_reach)),
        Phase::Fortify => situation.command(planner.regroup(situation, stakes, within_reach)),
        Phase::MoveIn { from, to, least } => Command::MoveIn {
            armies: planner.move_in(situation, stakes, (from, to), least),
        },
        Phase::Draft => Command::Claim {
            territory: planner.claim(situation, stakes)?,
        },
        Phase::SetUp => {
            let (territory, armies) = planner.set_up(situation, stakes, view.placeable())?;
            Command::Place { territory, armies }
        }
        Phase::PlaceNeutral { .. } | Phase::ChooseCapital | Phase::Defend { .. } => {
            variants::answer(view, situation.seat)?
        }
        Phase::Trade | Phase::Reinforce | Phase::Over => {
            if view.may_trade()
                && let Some(cards) = variants::best_set(view, situation.seat)
            {
                if view.must_trade() {
                    planner.forget_plan();
                    return Some(Command::Trade { cards });
                }
                let armies = view.rules().sets().value(view.sets_traded(), cards);
                if planner.trades(situation, stakes, armies) {
                    return Some(Command::Trade { cards });
                }
            }
            let (territory, units) = planner.place(situation, stakes)?;
            View::place(territory, units)
        }
    })
}

pub(crate) fn stakes(view: &View<'_>, situation: &Situation<'_, View<'_>>) -> Stakes {
    let rules = view.rules();
    let (mut aims, mut guesses) = (BySeat::default(), BySeat::<Vec<Aim>>::default());
    for seat in view.board().seats_in_play() {
        let side = &situation.for_seat(seat);
        if view.mission(seat).is_some() || view.capital_progress(seat).is_some() {
            aims[seat] = Some(variants::aim(view, side));
        } else if rules.goal() == Goal::Missions {
            let missions = rules.missions_for(seat).take(MOST_GUESSES);
            guesses[seat] = missions.map(|it| Aim::with(side, it)).collect();
        }
    }
    let last_round = rules.last_round();
    Stakes {
        weights: match (rules.goal(), last_round) {
            (Goal::World, None) => &WORLD,
            _ => &GOALS,
        },
        aims,
        guesses,
        kinds: vec![Unit::Soldier],
        least_income: LEAST_ARMIES,
        captures: None,
        cards: hands(view),
        rounds_left: last_round.map(|last| last.saturating_sub(view.round().unwrap_or(0))),
    }
}

fn hands(view: &View<'_>) -> Hands {
    let mut sizes = BySeat::default();
    for seat in Seat::all(view.rules().seat_count()) {
        sizes[seat] = view.hand_size(seat) as u32;
    }
    let value = |later| {
        let traded = view.sets_traded().saturating_add(later as u32);
        let armies = view.rules().sets().value(traded, [Card::Wild; 3]);
        armies.min(crate::MAX_UNITS)
    };
    Hands {
        sizes,
        has_set: view.hand().map(|hand| hand.sets().next().is_some()),
        has_captured: view.has_captured(),
        sets: std::array::from_fn(value),
    }
}
