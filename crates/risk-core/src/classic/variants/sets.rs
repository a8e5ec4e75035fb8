//! What a set of cards is worth.

use crate::classic::{Card, Sets, Symbol};

/// The first set, where they rise.
const FIRST_SET: u32 = 4;
/// One of each symbol, where values are fixed.
const ONE_OF_EACH: u32 = 10;

impl Sets {
    /// The armies for a set of these cards, after `traded` other sets.
    ///
    /// ```
    /// use risk_core::classic::{Card, Sets};
    ///
    /// let value = |sets: Sets| sets.value(5, [Card::Wild; 3]);
    /// assert_eq!([Sets::Rising, Sets::ByOne, Sets::Fixed].map(value), [15, 9, 10]);
    /// ```
    #[inline]
    pub fn value(self, traded: u32, cards: [Card; 3]) -> u32 {
        match (self, traded) {
            (Self::Rising, 0..5) => FIRST_SET + 2 * traded,
            (Self::Rising, _) => (traded - 2).saturating_mul(5),
            (Self::ByOne, _) => traded.saturating_add(FIRST_SET),
            (Self::Fixed, _) => fixed_value(cards),
            (Self::None, _) => 0,
        }
    }
}

/// A set is one of each, which pays most, unless two of its cards have the same symbol.
fn fixed_value(cards: [Card; 3]) -> u32 {
    let count = |symbol| {
        cards
            .iter()
            .filter(|card| card.symbol() == Some(symbol))
            .count()
    };
    match Symbol::ALL.into_iter().find(|&symbol| count(symbol) > 1) {
        Some(Symbol::Infantry) => 4,
        Some(Symbol::Cavalry) => 6,
        Some(Symbol::Artillery) => 8,
        None => ONE_OF_EACH,
    }
}
