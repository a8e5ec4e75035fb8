//! What `rush` and `planner` alike make of the settings beyond the plain game.

use tabletop_kit::Seat;

use crate::Territory;
use crate::bots::tactics::{Aim, Situation};
use crate::by_seat::BySeat;
use crate::classic::{Card, Command, Phase, View};
use crate::unit_table::MOST_DEFENDERS;

/// What wins under the goal in play.
pub(super) fn aim(view: &View<'_>, situation: &Situation<'_, View<'_>>) -> Aim {
    let (mut aim, seat) = (Aim::of(situation), situation.seat);
    if view.capital_progress(seat).is_some() {
        let mut capitals = BySeat::default();
        for seat in Seat::all(view.rules().seat_count()) {
            capitals[seat] = view.capital(seat);
        }
        let others = Seat::all(view.rules().seat_count()).filter(|&other| other != seat);
        let all = others.filter_map(|other| view.capital(other)).count() as u32;
        let needed = view.rules().capitals_to_take().unwrap_or(all).min(all);
        aim.capitals = Some((capitals, needed));
    } else if view.rules().neutral().is_some() && view.mission(seat).is_none() {
        aim.victim = Some(seat.opponent());
    }
    aim
}

/// The answer in a phase that needs no plan.
pub(super) fn answer(view: &View<'_>, seat: Seat) -> Option<Command> {
    let (map, board) = (view.map(), view.board());
    Some(match view.phase() {
        Phase::PlaceNeutral { armies } => {
            let beside = |territory, seat| armies_beside(view, territory, seat);
            let in_the_rivals_way =
                |&it: &Territory| beside(it, seat.opponent()) - beside(it, seat);
            let territory = view.neutral_territories().max_by_key(in_the_rivals_way)?;
            Command::Place { territory, armies }
        }
        Phase::ChooseCapital => {
            let safety = |&own: &Territory| {
                (
                    view.armies(own),
                    std::cmp::Reverse(map.approaches(own).len()),
                )
            };
            let territory = board.territories(seat).max_by_key(safety)?;
            Command::ChooseCapital { territory }
        }
        // Against any number of dice, two destroy more for each army lost than one does.
        _ => Command::Defend {
            dice: MOST_DEFENDERS,
        },
    })
}

fn armies_beside(view: &View<'_>, territory: Territory, seat: Seat) -> i64 {
    let approaches = view.map().approaches(territory).iter();
    let held = approaches.filter(|&&from| view.owner(from) == Some(seat));
    held.map(|&from| i64::from(view.armies(from))).sum()
}

/// The set that pays most, then one that saves the wild cards, then one with a territory of the
/// seat's own.
pub(super) fn best_set(view: &View<'_>, seat: Seat) -> Option<[Card; 3]> {
    view.hand()?.sets().min_by_key(|&cards| {
        let mut shown = cards.iter().filter_map(|card| card.territory());
        (
            std::cmp::Reverse(view.rules().sets().value(view.sets_traded(), cards)),
            cards.contains(&Card::Wild),
            !shown.any(|territory| view.owner(territory) == Some(seat)),
        )
    })
}
