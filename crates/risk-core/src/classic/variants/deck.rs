//! A deck of one's own, or none.

use crate::ConfigError;
use crate::classic::{Card, Cards, ConfigBuilder, Deck, Sets};

/// Checks the deck, and gives the cards that are in the game.
pub(crate) fn cards(given: &ConfigBuilder) -> Result<Cards, ConfigError> {
    let map = &given.map;
    let mut cards: Vec<_> = given.deck.cards(map).take(Deck::MAX_CARDS + 1).collect();
    if cards.len() > Deck::MAX_CARDS {
        return Err(ConfigError::TooManyCards);
    }
    cards.sort_unstable();
    for likes in cards.chunk_by(Card::eq) {
        match likes[0].territory() {
            Some(territory) if !map.contains(territory) => {
                return Err(ConfigError::CardOffMap { territory });
            }
            Some(territory) if likes.len() > Deck::MAX_COPIES => {
                return Err(ConfigError::TooManyCopies { territory });
            }
            _ => {}
        }
    }
    if given.sets == Sets::None {
        cards.clear();
    }
    Ok(Cards::whole_deck(map, &cards))
}
