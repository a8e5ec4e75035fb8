//! Cards, and the sets that they make.

use std::cmp::Ordering;
use std::fmt;

use tabletop_kit::config::{Keywords, keywords};

use crate::Territory;

/// A card. Cards sort in map order and then by symbol, with the wild cards, which are alike, last.
///
/// ```
/// use risk_core::Map;
/// use risk_core::classic::{Card, Symbol};
///
/// let alaska = Card::Territory(Map::classic().territory("Alaska").unwrap());
/// assert_eq!(alaska.symbol(), Some(Symbol::Infantry));
/// assert!(Card::is_set([alaska, Card::Wild, Card::Wild]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", from = "CardJson"))]
#[non_exhaustive]
pub enum Card {
    /// A card that shows this territory, with the symbol that its place in the map's order gives it.
    Territory(Territory),
    /// A card that makes a set with any two others.
    Wild,
    /// A card with one of the other two symbols, from a deck of your own. [`Card::new`] makes it.
    #[non_exhaustive]
    Marked {
        /// The territory that it shows.
        territory: Territory,
        /// Which of the two it bears.
        symbol: Symbol,
    },
}

keywords! {
    /// The symbol on a territory's card. In the default deck the three go round in map order.
    #[derive(PartialOrd, Ord)]
    pub enum Symbol {
        /// On the cards of the first territory, the fourth, and so on.
        Infantry = "infantry",
        /// On the cards of the second territory, the fifth, and so on.
        Cavalry = "cavalry",
        /// On the cards of the third territory, the sixth, and so on.
        Artillery = "artillery",
    }
}

impl Symbol {
    /// The three, in order.
    pub const ALL: [Self; 3] = [Self::Infantry, Self::Cavalry, Self::Artillery];

    #[inline]
    fn of(territory: Territory) -> Self {
        Self::ALL[territory.index() % Self::ALL.len()]
    }
}

impl Card {
    /// The card with this territory and this symbol.
    pub fn new(territory: Territory, symbol: Symbol) -> Self {
        if symbol == Symbol::of(territory) {
            return Self::Territory(territory);
        }
        Self::Marked { territory, symbol }
    }

    /// The territory that the card shows, unless it is wild.
    #[inline]
    pub fn territory(self) -> Option<Territory> {
        match self {
            Self::Territory(territory) | Self::Marked { territory, .. } => Some(territory),
            Self::Wild => None,
        }
    }

    /// The card's symbol, unless it is wild.
    #[inline]
    pub fn symbol(self) -> Option<Symbol> {
        match self {
            Self::Territory(territory) => Some(Symbol::of(territory)),
            Self::Marked { symbol, .. } => Some(symbol),
            Self::Wild => None,
        }
    }

    /// Whether three cards are three alike, one of each, or any two with a wild card.
    #[inline]
    pub fn is_set(cards: [Self; 3]) -> bool {
        match cards.map(Self::symbol) {
            [Some(a), Some(b), Some(c)] => (a == b && b == c) || (a != b && b != c && a != c),
            _ => true,
        }
    }

    /// The same three cards, sorted.
    pub(crate) fn in_order([a, b, c]: [Self; 3]) -> [Self; 3] {
        let (low, high) = (a.min(b), a.max(b));
        [low.min(c), c.clamp(low, high), high.max(c)]
    }
}

impl Ord for Card {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |card: &Self| card.territory().map_or(usize::MAX, Territory::index);
        let by_symbol = || self.symbol().cmp(&other.symbol());
        place(self).cmp(&place(other)).then_with(by_symbol)
    }
}

impl PartialOrd for Card {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.keyword())
    }
}

/// A card: by its territory alone, wild, or by its territory and any symbol.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename = "Card", rename_all = "snake_case", deny_unknown_fields)]
enum CardJson {
    Territory(Territory),
    Wild,
    Marked {
        territory: Territory,
        symbol: Symbol,
    },
}

#[cfg(feature = "serde")]
impl From<CardJson> for Card {
    fn from(card: CardJson) -> Self {
        match card {
            CardJson::Territory(territory) => Self::Territory(territory),
            CardJson::Wild => Self::Wild,
            CardJson::Marked { territory, symbol } => Self::new(territory, symbol),
        }
    }
}
