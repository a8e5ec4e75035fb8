//! Hands and piles of cards.

use std::fmt;

use tabletop_kit::Chance;

use super::Card;
use super::card::WILD_CARDS;
use crate::Map;
use crate::map::territory_set::TerritorySet;

/// A hand or a pile of cards. It has no order of its own, so it gives nothing away about the draws.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cards {
    territories: TerritorySet,
    shown: u32,
    wild: u32,
}

impl Cards {
    pub(crate) fn none(map: &Map) -> Self {
        Self {
            territories: TerritorySet::empty(map),
            shown: 0,
            wild: 0,
        }
    }

    pub(crate) fn whole_deck(map: &Map) -> Self {
        let mut deck = Self::none(map);
        for territory in map.territories() {
            deck.insert(Card::Territory(territory));
        }
        deck.wild = WILD_CARDS;
        deck
    }

    /// How many cards there are.
    #[inline]
    pub fn len(&self) -> usize {
        (self.shown + self.wild) as usize
    }

    /// Whether there is no card.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether this card is among them.
    #[inline]
    pub fn contains(&self, card: Card) -> bool {
        self.count(card) > 0
    }

    /// The cards, in map order and then the wild ones.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Card> + Clone {
        let wild = std::iter::repeat_n(Card::Wild, self.wild as usize);
        self.territories.iter().map(Card::Territory).chain(wild)
    }

    /// Every set that three of these cards make, once each, in order.
    #[inline]
    pub fn sets(&self) -> impl Iterator<Item = [Card; 3]> + Clone {
        distinct_with_rest(self.iter())
            .flat_map(|(a, rest)| distinct_with_rest(rest).map(move |(b, rest)| (a, b, rest)))
            .flat_map(|(a, b, rest)| distinct_with_rest(rest).map(move |(c, _)| [a, b, c]))
            .filter(|&cards| Card::is_set(cards))
    }

    #[inline]
    pub(crate) fn count(&self, card: Card) -> usize {
        match card {
            Card::Territory(territory) => self.territories.contains(territory).into(),
            Card::Wild => self.wild as usize,
        }
    }

    /// The card must not be here yet.
    #[inline]
    pub(crate) fn insert(&mut self, card: Card) {
        match card {
            Card::Territory(territory) => {
                self.territories.insert(territory);
                self.shown += 1;
            }
            Card::Wild => self.wild += 1,
        }
    }

    /// The card must be here.
    #[inline]
    pub(crate) fn remove(&mut self, card: Card) {
        match card {
            Card::Territory(territory) => {
                self.territories.remove(territory);
                self.shown -= 1;
            }
            Card::Wild => self.wild -= 1,
        }
    }

    /// Takes out the first card, if there is one.
    pub(crate) fn pop(&mut self) -> Option<Card> {
        let card = self.iter().next()?;
        self.remove(card);
        Some(card)
    }

    /// Takes out a uniformly chosen card. With none, it draws no chance either.
    #[inline]
    pub(crate) fn draw<C: Chance + ?Sized>(&mut self, chance: &mut C) -> Option<Card> {
        if self.is_empty() {
            return None;
        }
        let territory = self.territories.nth(chance.below(self.len() as u32));
        let card = territory.map_or(Card::Wild, Card::Territory);
        self.remove(card);
        Some(card)
    }
}

/// Each card with those that follow it, passing over the second of the two wild cards.
#[inline]
fn distinct_with_rest<I: Iterator<Item = Card> + Clone>(
    mut cards: I,
) -> impl Iterator<Item = (Card, I)> + Clone {
    let mut last = None;
    std::iter::from_fn(move || {
        let card = cards.find(|&card| last != Some(card))?;
        last = Some(card);
        Some((card, cards.clone()))
    })
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
