//! The cards that a game is played with.

use crate::card::{Card, Symbol};
use crate::{Map, Territory};

/// The wild cards in the box.
const WILD_CARDS: u32 = 2;

/// The cards that a classic game is played with. Building the config checks them.
///
/// The default has one card for each territory of the map, with the three symbols going round, and
/// two wild cards. In a deck of your own a territory may have no card, or several.
///
/// ```
/// use risk_core::Map;
/// use risk_core::classic::{Card, Config, Deck, Symbol};
///
/// let map = Map::classic();
/// let deck: Deck = map.territories().map(|territory| Card::new(territory, Symbol::Cavalry)).collect();
/// let config = Config::builder().deck(deck.with_wild_cards(6)).build()?;
/// assert_eq!(config.rules().deck().cards(&map).count(), 48);
/// # Ok::<(), risk_core::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[must_use]
pub struct Deck {
    /// The cards that show a territory. With `null`, each territory has one.
    cards: Option<Vec<Face>>,
    /// How many wild cards there are.
    wild: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Face {
    territory: Territory,
    symbol: Symbol,
}

impl Deck {
    /// The most cards that a deck can have, the wild ones included.
    pub const MAX_CARDS: usize = 4_096;
    /// The most cards that can have both the same territory and the same symbol.
    pub const MAX_COPIES: usize = 100;

    /// The same deck, with so many wild cards in place of those that it has.
    pub fn with_wild_cards(self, wild: u32) -> Self {
        Self { wild, ..self }
    }

    /// How many wild cards there are.
    pub fn wild_cards(&self) -> u32 {
        self.wild
    }

    /// All the cards in a game on this map, as they were given, and then the wild ones.
    pub fn cards(&self, map: &Map) -> impl Iterator<Item = Card> {
        let one_each = map.territories().filter(|_| self.cards.is_none());
        one_each
            .map(Card::Territory)
            .chain(self.listed().into_iter().flatten())
            .chain(std::iter::repeat_n(Card::Wild, self.wild as usize))
    }

    /// The cards that show a territory, unless they are left to the map.
    pub(crate) fn listed(&self) -> Option<impl ExactSizeIterator<Item = Card>> {
        let faces = self.cards.as_ref()?.iter();
        Some(faces.map(|face| Card::new(face.territory, face.symbol)))
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self {
            cards: None,
            wild: WILD_CARDS,
        }
    }
}

/// A deck of just these cards.
impl FromIterator<Card> for Deck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let (mut faces, mut wild) = (Vec::new(), 0u32);
        for card in cards {
            match card.territory().zip(card.symbol()) {
                Some((territory, symbol)) => faces.push(Face { territory, symbol }),
                None => wild = wild.saturating_add(1),
            }
        }
        let cards = Some(faces);
        Self { cards, wild }
    }
}
