//! The cards that a game is played with.

use std::fmt::{self, Write};

use tabletop_kit::config::Keywords;
use tabletop_kit::text::{Lines, ParseError, Words};

use crate::card::{Card, Symbol};
use crate::config_error::{MAX_CARDS, MAX_COPIES};
use crate::notation::read_count_after;
use crate::{Map, Territory};

fn wild_cards_in_the_box() -> u32 {
    2
}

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
/// assert_eq!(config.rules().settings().deck.cards(&map).count(), 48);
/// # Ok::<(), risk_core::ConfigError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct Deck {
    /// The cards that show a territory. With `null`, each territory has one.
    cards: Option<Vec<Face>>,
    /// How many wild cards there are.
    #[cfg_attr(feature = "serde", serde(default = "wild_cards_in_the_box"))]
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
    pub const MAX_CARDS: usize = MAX_CARDS;
    /// The most cards that can have both the same territory and the same symbol.
    pub const MAX_COPIES: usize = MAX_COPIES;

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
        let listed = self.cards.iter().flatten();
        one_each
            .map(Card::Territory)
            .chain(listed.map(|face| Card::new(face.territory, face.symbol)))
            .chain(std::iter::repeat_n(Card::Wild, self.wild as usize))
    }

    /// Writes its lines in a record. The default deck has none.
    pub(crate) fn write_lines(&self, map: &Map, out: &mut dyn Write) -> fmt::Result {
        if *self == Self::default() {
            return Ok(());
        }
        let kind = self.cards.as_ref().map_or("one-each", |_| "custom");
        writeln!(out, "deck {kind} wild {}", self.wild)?;
        for &Face { territory, symbol } in self.cards.iter().flatten() {
            writeln!(out, "card {} {symbol}", map.show_territory(territory))?;
        }
        Ok(())
    }

    pub(crate) fn read_lines(map: &Map, lines: &mut Lines<'_>) -> Result<Self, ParseError> {
        let heading = |words: &mut Words<'_>| {
            let is_custom = words.choice(&[("one-each", false), ("custom", true)])?;
            Ok((is_custom, read_count_after("wild", words)?))
        };
        let face = |words: &mut Words<'_>| {
            let (territory, symbol) = (map.read_territory(words)?, Symbol::read(words)?);
            Ok(Face { territory, symbol })
        };
        let Some((is_custom, wild)) = lines.optional("deck", heading)? else {
            return Ok(Self::default());
        };
        let cards = is_custom
            .then(|| lines.repeated("card", face))
            .transpose()?;
        Ok(Self { cards, wild })
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self {
            cards: None,
            wild: wild_cards_in_the_box(),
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
