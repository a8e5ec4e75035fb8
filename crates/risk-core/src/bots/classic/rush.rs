//! `rush` in the classic rules. It trades a set as soon as it has one.

use crate::bots::tactics::{Rush, Situation};
use crate::classic::{Command, Phase, View};

#[inline(always)]
pub(super) fn choose(rush: &mut Rush, view: &View<'_>) -> Option<Command> {
    let situation = &Situation::of(view)?;
    Some(match view.phase() {
        Phase::Attack => situation.command(
            rush.order(situation)
                .or_else(|| rush.bring_forward(situation)),
        ),
        Phase::MoveIn { from, to, least } => Command::MoveIn {
            armies: rush.move_in(situation, (from, to), least),
        },
        Phase::Draft => Command::Claim {
            territory: rush.claim(situation)?,
        },
        Phase::SetUp => Command::Place {
            territory: rush.set_up(situation)?,
            armies: 1,
        },
        Phase::PlaceNeutral { armies } => Command::Place {
            territory: view.neutral_territories().next()?,
            armies,
        },
        Phase::ChooseCapital => Command::ChooseCapital {
            territory: view
                .board()
                .territories(situation.seat)
                .max_by_key(|&own| view.armies(own))?,
        },
        Phase::Defend { .. } => Command::Defend { dice: 2 },
        Phase::Fortify => Command::EndTurn,
        Phase::Trade | Phase::Reinforce | Phase::Over => {
            let hand = view
                .hand()
                .filter(|hand| hand.len() >= 3 && view.may_trade());
            match hand.and_then(|hand| hand.sets().next()) {
                Some(cards) => Command::Trade { cards },
                None => {
                    let (territory, armies) = rush.reinforce(situation)?;
                    Command::Place { territory, armies }
                }
            }
        }
    })
}
