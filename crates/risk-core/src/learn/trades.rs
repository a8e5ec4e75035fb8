//! Sets of cards, told apart by their symbols alone.

use crate::classic::{Card, Symbol, View};

/// A symbol, or `None` for a wild card.
type Face = Option<Symbol>;

const I: Face = Some(Symbol::Infantry);
const C: Face = Some(Symbol::Cavalry);
const A: Face = Some(Symbol::Artillery);
const W: Face = None;

/// Every kind of set, with its faces sorted.
#[rustfmt::skip]
pub(super) const KINDS: [[Face; 3]; 14] = [
    [I, I, I], [C, C, C], [A, A, A], [I, C, A],
    [W, I, I], [W, C, C], [W, A, A], [W, I, C], [W, I, A], [W, C, A],
    [W, W, I], [W, W, C], [W, W, A], [W, W, W],
];

pub(super) fn kind_of(cards: [Card; 3]) -> Option<usize> {
    let mut faces = cards.map(Card::symbol);
    faces.sort_unstable();
    KINDS.iter().position(|&kind| kind == faces)
}

/// A set of this kind from the viewer's hand, if it may trade one. Cards that show its own
/// territories go first, since one of them earns armies there.
pub(super) fn set_of(view: &View<'_>, kind: usize) -> Option<[Card; 3]> {
    let hand = view
        .hand()
        .filter(|hand| hand.len() >= 3 && view.may_trade())?;
    let (faces, seat) = (KINDS.get(kind)?, view.viewer().seat());
    let is_own = |card: &Card| card.territory().and_then(|shown| view.owner(shown)) == seat;
    let best_first = (hand.iter().filter(is_own)).chain(hand.iter().filter(|card| !is_own(card)));
    let card = |place: usize| {
        let face = faces[place];
        let taken = faces[..place].iter().filter(|&&it| it == face).count();
        let mut likes = best_first.clone().filter(|card| card.symbol() == face);
        likes.nth(taken)
    };
    let mut cards = [card(0)?, card(1)?, card(2)?];
    cards.sort_unstable();
    Some(cards)
}
