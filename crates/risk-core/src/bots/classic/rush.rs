//! `rush` in the classic rules. It trades a set as soon as it has one.

use super::theatre;
use crate::bots::tactics::Rush;
use crate::classic::{Command, Phase, View};

#[inline(always)]
pub(super) fn choose(rush: &mut Rush, view: &View<'_>) -> Option<Command> {
    let theatre = &theatre::of(view)?;
    Some(match view.phase() {
        Phase::Attack => {
            theatre::command(rush.order(theatre).or_else(|| rush.bring_forward(theatre)))
        }
        Phase::MoveIn { from, to, least } => Command::MoveIn {
            armies: rush.move_in(theatre, (from, to), least),
        },
        Phase::Draft => Command::Claim {
            territory: rush.claim(theatre)?,
        },
        Phase::SetUp => Command::Place {
            territory: rush.set_up(theatre)?,
            armies: 1,
        },
        Phase::Trade | Phase::Reinforce | Phase::Over => {
            let hand = view
                .hand()
                .filter(|hand| hand.len() >= 3 && view.may_trade());
            match hand.and_then(|hand| hand.sets().next()) {
                Some(cards) => Command::Trade { cards },
                None => Command::Place {
                    territory: rush.muster(theatre)?,
                    armies: theatre.reserve(),
                },
            }
        }
    })
}
