//! The sets of cards that classic Risk's actions trade, by their symbols alone.

use crate::classic::{Card, Command, Symbol, View};
use crate::sort::CompactSort;

/// A symbol, or `None` for a wild card.
type Face = Option<Symbol>;

const I: Face = Some(Symbol::Infantry);
const C: Face = Some(Symbol::Cavalry);
const A: Face = Some(Symbol::Artillery);
const W: Face = None;

/// Every kind of set, with its faces sorted.
#[rustfmt::skip]
pub(super) const SETS: [[Face; 3]; 14] = [
    [I, I, I], [C, C, C], [A, A, A], [I, C, A],
    [W, I, I], [W, C, C], [W, A, A], [W, I, C], [W, I, A], [W, C, A],
    [W, W, I], [W, W, C], [W, W, A], [W, W, W],
];

/// How many of the faces are infantry, cavalry, artillery and wild.
#[inline]
pub(super) fn count_faces(faces: impl IntoIterator<Item = Face>) -> [u32; 4] {
    let mut counts = [0; 4];
    let place = |face: Face| face.map_or(Symbol::ALL.len(), |symbol| symbol as usize);
    faces.into_iter().for_each(|face| counts[place(face)] += 1);
    counts
}

pub(super) fn kind_of(cards: [Card; 3]) -> Option<usize> {
    let mut faces = cards.map(Card::symbol);
    faces.compact_sort_by(Ord::cmp);
    SETS.iter().position(|&kind| kind == faces)
}

/// The trade of a set of this kind from the viewer's hand, if it may trade. Cards that show its own
/// territories go first, since one of them earns armies there.
pub(super) fn trade_of(view: &View<'_>, kind: usize) -> Option<Command> {
    let hand = view
        .hand()
        .filter(|hand| hand.len() >= 3 && view.may_trade())?;
    let (faces, seat) = (SETS.get(kind)?, view.viewer().seat());
    let is_own = |card: &Card| card.territory().and_then(|shown| view.owner(shown)) == seat;
    let best_first = (hand.iter().filter(is_own)).chain(hand.iter().filter(|card| !is_own(card)));
    let card = |place: usize| {
        let face = faces[place];
        let taken = faces[..place].iter().filter(|&&it| it == face).count();
        let mut likes = best_first.clone().filter(|card| card.symbol() == face);
        likes.nth(taken)
    };
    let mut set = [card(0)?, card(1)?, card(2)?];
    set.compact_sort_by(Ord::cmp);
    Some(view.best_trade_of(set))
}
