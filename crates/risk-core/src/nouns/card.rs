//! Cards, and the sets that they make.

use crate::Territory;

/// The wild cards in the deck, beside one card for each territory.
pub(crate) const WILD_CARDS: u32 = 2;

/// A card. Cards sort in map order, with the wild cards, which are alike, last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Card {
    /// The one card that shows this territory.
    Territory(Territory),
    /// One of the two cards that make a set with any two others.
    Wild,
}

/// The symbol on a territory's card. The three go round in map order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Symbol {
    /// On the cards of the first territory, the fourth, and so on.
    Infantry,
    /// On the cards of the second territory, the fifth, and so on.
    Cavalry,
    /// On the cards of the third territory, the sixth, and so on.
    Artillery,
}

impl Card {
    /// The territory that the card shows, unless it is wild.
    #[inline]
    pub fn territory(self) -> Option<Territory> {
        match self {
            Self::Territory(territory) => Some(territory),
            Self::Wild => None,
        }
    }

    /// The card's symbol, unless it is wild.
    #[inline]
    pub fn symbol(self) -> Option<Symbol> {
        let symbols = [Symbol::Infantry, Symbol::Cavalry, Symbol::Artillery];
        Some(symbols[self.territory()?.index() % symbols.len()])
    }

    /// Whether three cards are three alike, one of each, or any two with a wild card.
    #[inline]
    pub fn is_set(cards: [Self; 3]) -> bool {
        match cards.map(Self::symbol) {
            [Some(a), Some(b), Some(c)] => (a == b && b == c) || (a != b && b != c && a != c),
            _ => true,
        }
    }
}

impl std::fmt::Display for Symbol {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Infantry => "infantry",
            Self::Cavalry => "cavalry",
            Self::Artillery => "artillery",
        })
    }
}

/// What a set is worth after `traded` others: 4, 6, 8, 10, 12, 15, then 5 more each.
#[inline]
pub(crate) fn set_value(traded: u32) -> u32 {
    match traded {
        0..5 => 4 + 2 * traded,
        _ => (traded - 2).saturating_mul(5),
    }
}
