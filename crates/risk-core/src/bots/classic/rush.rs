//! `rush` in the classic rules. It trades a set as soon as it has one.

use super::variants;
use crate::RiskView;
use crate::bots::tactics::{Rush, Situation};
use crate::classic::{Card, Command, Goal, Phase, View};

#[inline(always)]
pub(super) fn choose(rush: &mut Rush, view: &View<'_>) -> Option<Command> {
    let situation = &Situation::of(view)?;
    if view.rules().goal() != Goal::World
        && let Some(command) = for_the_goal(rush, view, situation)
    {
        return Some(command);
    }
    Some(match view.phase() {
        Phase::Attack => situation.command(
            rush.order(situation)
                .or_else(|| rush.bring_forward(situation, |_| 1)),
        ),
        Phase::MoveIn { from, to, least } => Command::MoveIn {
            armies: rush.move_in(situation, (from, to), least),
        },
        Phase::Draft => Command::Claim {
            territory: rush.claim(situation)?,
        },
        Phase::SetUp => Command::Place {
            territory: rush.set_up(situation)?,
            armies: view.placeable(),
        },
        Phase::Fortify => situation.command(rush.bring_forward(situation, |_| 1)),
        Phase::PlaceNeutral { .. } | Phase::ChooseCapital | Phase::Defend { .. } => {
            variants::answer(view, situation.seat)?
        }
        Phase::Trade | Phase::Reinforce | Phase::Over => match set_to_trade(view) {
            Some(cards) => Command::Trade { cards },
            None => {
                let (territory, armies) = rush.reinforce(situation)?;
                Command::Place { territory, armies }
            }
        },
    })
}

#[inline]
fn set_to_trade(view: &View<'_>) -> Option<[Card; 3]> {
    let hand = view
        .hand()
        .filter(|hand| hand.len() >= 3 && view.may_trade());
    hand?.sets().next()
}

/// Turns the script towards a mission or the capitals, and gives a command if that takes another.
#[inline(never)]
fn for_the_goal(
    rush: &mut Rush,
    view: &View<'_>,
    situation: &Situation<'_, View<'_>>,
) -> Option<Command> {
    let aim = variants::aim(view, situation);
    match view.phase() {
        Phase::Attack => rush.prefer_targets(situation, &aim),
        Phase::Trade | Phase::Reinforce if set_to_trade(view).is_none() => {
            let (territory, armies) = rush.reinforce_for(situation, &aim)?;
            return Some(Command::Place { territory, armies });
        }
        _ => {}
    }
    None
}
