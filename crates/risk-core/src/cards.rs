//! Hands and piles of cards.

use std::fmt;
use std::hash::{Hash, Hasher};

use tabletop_kit::Chance;

use crate::card::{Card, Symbol};
use crate::map::territory_set::Blocks;
use crate::{Map, Territory};

/// A hand or a pile of cards. It has no order of its own, so it gives nothing away about the draws.
#[derive(Clone, PartialEq, Eq)]
pub struct Cards {
    /// The cards that show a territory, in their order. Like cards fill their places from the first.
    places: Blocks<u64>,
    layout: Layout,
    shown: u16,
    wild: u16,
}

/// Where a game's cards are among the bits of a pile.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Layout {
    /// The places for each symbol of each territory. It is 0 if a territory has just one place, for
    /// its [`Card::Territory`].
    copies: u16,
}

impl Layout {
    /// The places of a card and its likes.
    #[inline]
    fn places(self, card: Card) -> std::ops::Range<usize> {
        let copies = usize::from(self.copies);
        match (card, card.territory().zip(card.symbol())) {
            (Card::Territory(shown), _) if copies == 0 => shown.index()..shown.index() + 1,
            (_, Some((territory, symbol))) => {
                let kind = territory.index() * Symbol::ALL.len() + symbol as usize;
                kind * copies..(kind + 1) * copies
            }
            (_, None) => 0..0,
        }
    }

    #[inline]
    fn card(self, place: usize) -> Card {
        let symbols = Symbol::ALL.len();
        match place.checked_div(self.copies.into()) {
            None => Card::Territory(Territory::at(place)),
            Some(kind) => Card::new(Territory::at(kind / symbols), Symbol::ALL[kind % symbols]),
        }
    }
}

impl Cards {
    /// The whole deck of a game. Its cards are sorted, on the map, and within a deck's limits.
    pub(crate) fn whole_deck(map: &Map, sorted: &[Card]) -> Self {
        let likes = || {
            sorted
                .chunk_by(Card::eq)
                .filter(|likes| likes[0] != Card::Wild)
        };
        let copies = match likes().all(|likes| matches!(likes, [Card::Territory(_)])) {
            true => 0,
            false => likes().map(<[Card]>::len).max().unwrap_or(0),
        };
        let places = map.territory_count() * (Symbol::ALL.len() * copies).max(1);
        let mut deck = Self {
            places: Blocks::with_bits(places, 0),
            layout: Layout {
                copies: copies as u16,
            },
            shown: 0,
            wild: 0,
        };
        sorted.iter().for_each(|&card| deck.insert(card));
        deck
    }

    /// An empty pile for the same game.
    pub(crate) fn none_of(&self) -> Self {
        let mut places = self.places.clone();
        places.clear();
        Self {
            places,
            layout: self.layout,
            shown: 0,
            wild: 0,
        }
    }

    /// How many cards there are.
    #[inline]
    pub fn len(&self) -> usize {
        (self.shown + self.wild).into()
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
        let (layout, places) = (self.layout, self.places.bits(|&word| word));
        let wild = std::iter::repeat_n(Card::Wild, self.wild.into());
        places.map(move |place| layout.card(place)).chain(wild)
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
        if card == Card::Wild {
            return self.wild.into();
        }
        let places = self.layout.places(card);
        places.take_while(|&place| self.places.has(place)).count()
    }

    /// The card must come from elsewhere in the same game.
    #[inline]
    pub(crate) fn insert(&mut self, card: Card) {
        if card == Card::Wild {
            self.wild += 1;
        } else {
            self.places.flip(self.place(card, 0));
            self.shown += 1;
        }
    }

    /// The card must be here.
    #[inline]
    pub(crate) fn remove(&mut self, card: Card) {
        if card == Card::Wild {
            self.wild -= 1;
        } else {
            self.places.flip(self.place(card, 1));
            self.shown -= 1;
        }
    }

    /// The place of a card that shows a territory: `back` from the first that its likes leave free.
    #[inline]
    fn place(&self, card: Card, back: usize) -> usize {
        self.layout.places(card).start + self.count(card) - back
    }

    /// Takes out every card that shows a territory.
    pub(crate) fn remove_all_of(&mut self, territory: Territory) {
        for card in Symbol::ALL.map(|symbol| Card::new(territory, symbol)) {
            (0..self.count(card)).for_each(|_| self.remove(card));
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
        let drawn = chance.below(self.len() as u32);
        let place = self.places.bits(|&word| word).at(drawn);
        let card = place.map_or(Card::Wild, |place| self.layout.card(place));
        self.remove(card);
        Some(card)
    }
}

/// Each card with those that follow it, passing over any that is like the one before.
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

// The layout is the same for all the cards of a game, and the count follows from the places.
impl Hash for Cards {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.places.iter().for_each(|word| word.hash(state));
        self.wild.hash(state);
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
