//! The numbers in the rule book.

/// A seat receives an army for so many territories.
pub(crate) const TERRITORIES_PER_ARMY: u32 = 3;
/// The fewest armies that a seat receives for its territories.
pub(crate) const LEAST_ARMIES: u32 = 3;
/// With so many cards a seat must trade before it places.
pub(crate) const FULL_HAND: u32 = 5;
/// The armies for a traded card that shows a territory of the seat's own.
pub(crate) const CARD_BONUS: u32 = 2;
