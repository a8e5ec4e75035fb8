//! `rush` in the classic rules. It trades a set as soon as it has one.

use super::variants;
use crate::RiskView;
use crate::bots::tactics::{Aim, Field, Rush, Situation, is_small};
use crate::classic::{Card, Command, Goal, Phase, View};

/// It gives no `Option`, since copying a command that was just written stalls the processor.
#[inline(always)]
pub(super) fn choose(rush: &mut Rush, view: &View<'_>) -> Command {
    match is_small(view) {
        true => choose_on::<true>(rush, view),
        false => choose_on_any_map(rush, view).unwrap_or(Command::Resign),
    }
}

/// Its `Option` has a place of its own in memory, which leaves the other command in registers.
#[inline(never)]
fn choose_on_any_map(rush: &mut Rush, view: &View<'_>) -> Option<Command> {
    Some(choose_on::<false>(rush, view))
}

#[inline(always)]
fn choose_on<const SMALL: bool>(rush: &mut Rush, view: &View<'_>) -> Command {
    let Some(seat) = view.seat_to_act() else {
        return Command::Resign;
    };
    let field = Field::<_, SMALL>::new(view, seat);
    match view.phase() {
        Phase::Attack => {
            if !rush.has_mustered(view)
                && let Some((situation, aim)) = aim(view)
            {
                rush.muster_for(&situation, &aim);
            }
            match rush.order(field) {
                Some(attack) => attack,
                None => rush.fortify(field),
            }
        }
        Phase::MoveIn { from, to, least } => Command::MoveIn {
            armies: rush.move_in(field, (from, to), least),
        },
        _ => prepare(rush, view, field).unwrap_or(Command::Resign),
    }
}

/// The command in a phase that is no part of an attack.
fn prepare<'a, const SMALL: bool>(
    rush: &mut Rush,
    view: &View<'a>,
    field: Field<'_, View<'a>, SMALL>,
) -> Option<Command> {
    Some(match view.phase() {
        Phase::Draft => Command::Claim {
            territory: rush.claim(view)?,
        },
        Phase::SetUp => Command::Place {
            territory: rush.set_up(field)?,
            armies: view.placeable(),
        },
        Phase::Fortify => rush.fortify(field),
        Phase::PlaceNeutral { .. } | Phase::ChooseCapital | Phase::Defend { .. } => {
            variants::answer(view, field.seat)?
        }
        _ => {
            if let Some(cards) = set_to_trade(view) {
                return Some(Command::Trade { cards });
            }
            let (territory, armies) = match aim(view) {
                Some((situation, aim)) => rush.reinforce_for(&situation, &aim)?,
                None => rush.reinforce(field)?,
            };
            Command::Place { territory, armies }
        }
    })
}

/// What wins, unless that is the world.
fn aim<'a, 'b>(view: &'a View<'b>) -> Option<(Situation<'a, View<'b>>, Aim)> {
    let situation = Situation::of(view).filter(|_| view.rules().goal() != Goal::World)?;
    let aim = variants::aim(view, &situation);
    Some((situation, aim))
}

/// The first set among the first five cards, since any five have one.
fn set_to_trade(view: &View<'_>) -> Option<[Card; 3]> {
    let hand = view.hand()?;
    if hand.len() < 3 || !view.may_trade() {
        return None;
    }
    let (mut cards, count) = ([Card::Wild; 5], hand.len().min(5));
    for (place, card) in cards.iter_mut().zip(hand.iter()) {
        *place = card;
    }
    for first in 0..count {
        for second in first + 1..count {
            let mut triples =
                (second + 1..count).map(|third| [cards[first], cards[second], cards[third]]);
            if let Some(set) = triples.find(|&triple| Card::is_set(triple)) {
                return Some(set);
            }
        }
    }
    None
}
