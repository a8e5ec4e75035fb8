//! `planner` in the classic rules: it plays for the world, and prices cards by the next set.

use tabletop_kit::Seat;

use crate::Unit;
use crate::bots::tactics::{Aim, Planner, Rush, Situation, Stakes, Weights};
use crate::classic::{Card, Command, Phase, View};
use crate::nouns::by_seat::BySeat;

// Kept out of line, so that the quick bots' loop stays small.
#[inline(never)]
pub(super) fn choose(planner: &mut Planner, view: &View<'_>) -> Option<Command> {
    if let Some(rush) = planner.stand_in(view) {
        return super::rush::choose(rush, view);
    }
    let (situation, stakes) = (&Situation::of(view)?, &stakes(view));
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
        Phase::SetUp => Command::Place {
            territory: planner.set_up(situation, stakes)?,
            armies: 1,
        },
        Phase::PlaceNeutral { .. }
        | Phase::ChooseCapital
        | Phase::Defend { .. }
        | Phase::Fortify => return super::rush::choose(&mut Rush::new(), view),
        Phase::Trade | Phase::Reinforce | Phase::Over => {
            if view.may_trade()
                && let Some(cards) = best_set(view, situation.seat)
                && (view.must_trade()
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

fn stakes(view: &View<'_>) -> Stakes {
    let card = view.next_set_value() as f32 / 3.0;
    let mut hands = BySeat::default();
    for seat in Seat::all(view.rules().seat_count()) {
        hands[seat] = card * view.hand_size(seat) as f32;
    }
    Stakes {
        weights: &Weights::CLASSIC,
        aim: Aim {
            territories: view.map().territory_count() as u32,
            ..Aim::default()
        },
        card: if view.has_captured() { 0.0 } else { card },
        hands,
    }
}

/// The set that saves the wild cards, and if it can, shows a territory of the seat's own.
fn best_set(view: &View<'_>, seat: Seat) -> Option<[Card; 3]> {
    view.hand()?.sets().min_by_key(|cards| {
        let mut shown = cards.iter().filter_map(|card| card.territory());
        (
            cards.contains(&Card::Wild),
            !shown.any(|territory| view.owner(territory) == Some(seat)),
        )
    })
}
