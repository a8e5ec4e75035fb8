//! How the bots of classic Risk play their cards.

use std::cmp::Reverse;

use tabletop_kit::Seat;

use super::planned_board::Hands;
use crate::by_seat::BySeat;
use crate::classic::{Card, Command, View};
use crate::{RiskView, Territory};

/// The first set among the first five cards, since any five have one.
pub(super) fn set_to_trade(view: &View<'_>) -> Option<[Card; 3]> {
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

/// The set that pays most, then one that saves the wild cards, then one with a territory of the
/// seat's own.
pub(super) fn best_set(view: &View<'_>, seat: Seat) -> Option<[Card; 3]> {
    view.hand()?.sets().min_by_key(|&cards| {
        let mut shown = cards.iter().filter_map(|card| card.territory());
        (
            Reverse(view.set_value(cards)),
            cards.contains(&Card::Wild),
            !shown.any(|territory| view.owner(territory) == Some(seat)),
        )
    })
}

/// What the planner is told of the cards.
pub(super) fn hands(view: &View<'_>) -> Hands {
    let mut sizes = BySeat::default();
    for seat in Seat::all(view.rules().seat_count()) {
        sizes[seat] = view.hand_size(seat) as u32;
    }
    let value = |later| {
        let traded = view.sets_traded().saturating_add(later as u32);
        let armies = view.rules().settings().sets.value(traded, [Card::Wild; 3]);
        armies.min(crate::MAX_UNITS)
    };
    Hands {
        sizes,
        has_set: view.hand().map(|hand| hand.sets().next().is_some()),
        has_captured: view.has_captured(),
        sets: std::array::from_fn(value),
    }
}

impl View<'_> {
    /// The trade of a set that puts its two extra armies to most use: on a front, and there on the
    /// largest stack.
    pub(crate) fn best_trade_of(&self, sorted: [Card; 3]) -> Command {
        let shown = sorted.iter().filter_map(|card| card.territory());
        let is_own = |&it: &Territory| self.owner(it) == self.viewer().seat();
        if shown.filter(is_own).count() < 2 {
            return Command::Trade { cards: sorted };
        }
        let use_of = |cards: &[Card; 3]| {
            let territory = self.card_bonus_territory(*cards)?;
            Some((
                self.targets(territory).next().is_some(),
                self.armies(territory),
            ))
        };
        // Of equally good ways, this takes the first, which is the sorted set.
        let best = self
            .ways_to_trade(sorted)
            .min_by_key(|cards| Reverse(use_of(cards)));
        Command::Trade {
            cards: best.unwrap_or(sorted),
        }
    }
}
