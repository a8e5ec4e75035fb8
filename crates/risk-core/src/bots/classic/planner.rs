//! `planner` in the classic rules: it plays for the goal, and prices cards by the next set.

use tabletop_kit::Seat;

use super::variants;
use crate::bots::tactics::{Planner, Situation, Stakes, Weights};
use crate::classic::{Command, Goal, Phase, View};
use crate::nouns::by_seat::BySeat;
use crate::{RiskView, Unit};

// Kept out of line, so that the quick bots' loop stays small.
#[inline(never)]
pub(super) fn choose(planner: &mut Planner, view: &View<'_>) -> Option<Command> {
    if let Some(rush) = planner.stand_in(view) {
        return super::rush::choose(rush, view);
    }
    let situation = &Situation::of(view)?;
    let stakes = &stakes(view, situation);
    Some(match view.phase() {
        Phase::Attack => {
            let within_reach = |from| view.fortify_targets(from);
            situation.command(planner.order(situation, stakes, within_reach))
        }
        Phase::MoveIn { from, to, least } => Command::MoveIn {
            armies: planner.move_in(situation, stakes, (from, to), least),
        },
        Phase::Draft => Command::Claim {
            territory: planner.claim(situation, stakes)?,
        },
        Phase::SetUp if view.placeable() == 1 => Command::Place {
            territory: planner.set_up(situation, stakes)?,
            armies: 1,
        },
        Phase::Fortify => situation.command(planner.bring_forward(situation, stakes)),
        Phase::PlaceNeutral { .. } | Phase::ChooseCapital | Phase::Defend { .. } => {
            variants::answer(view, situation.seat)?
        }
        Phase::SetUp | Phase::Trade | Phase::Reinforce | Phase::Over => {
            if view.may_trade()
                && let Some(cards) = variants::best_set(view, situation.seat)
                && (view.must_trade()
                    || stakes.is_last_turn
                    || planner.has_use_for(situation, stakes, view.next_set_value()))
            {
                return Some(Command::Trade { cards });
            }
            let (territory, units) = planner.place(situation, stakes, &[Unit::Soldier])?;
            Command::Place {
                territory,
                armies: units.total(),
            }
        }
    })
}

fn stakes(view: &View<'_>, situation: &Situation<'_, View<'_>>) -> Stakes {
    let card = view.next_set_value() as f32 / 3.0;
    let mut hands = BySeat::default();
    for seat in Seat::all(view.rules().seat_count()) {
        hands[seat] = card * view.hand_size(seat) as f32;
    }
    Stakes {
        weights: match view.rules().goal() {
            Goal::Missions => &Weights::SECRET_MISSION,
            _ => &Weights::CLASSIC,
        },
        aim: variants::aim(view, situation),
        is_last_turn: view.round().is_some() && view.round() == view.rules().last_round(),
        card: if view.has_captured() { 0.0 } else { card },
        hands,
    }
}
