//! Showing a hand, and trading from it.

use tabletop_kit::talk::typed::plain;
use tabletop_kit::talk::words::all_of;
use tabletop_kit::talk::{Page, Reading, Scene, TalkError};

use super::armies;
use super::rules::A_SET;
use crate::classic::{Card, Cards, Classic, Command, View};
use crate::text_play::grammar::Forms;
use crate::text_play::rule_set::Read;
use crate::text_play::split::split;

/// More sets than this are counted, and not listed.
const MOST_SETS: usize = 20;

/// The sets in the viewer's hand.
fn sets(view: &View<'_>) -> Vec<[Card; 3]> {
    view.hand().into_iter().flat_map(Cards::sets).collect()
}

fn names(scene: &Scene<'_, Classic>, cards: impl IntoIterator<Item = Card>) -> String {
    all_of(cards.into_iter().map(|card| scene.show(&card)))
}

/// Gives the viewer's cards, if it has any.
pub(super) fn tell_hand(scene: &Scene<'_, Classic>, page: &mut Page) {
    if let Some(hand) = scene.view.hand().filter(|hand| !hand.is_empty()) {
        page.say(format!("Your cards: {}.", names(scene, hand.iter())));
    }
}

pub(super) fn offer_trade(view: &View<'_>, page: &mut Page) {
    if view.may_trade() && !sets(view).is_empty() {
        let value = armies(view.next_set_value());
        page.say(format!("You can `trade` a set for {value}."));
    }
}

/// Answers `cards`.
pub(super) fn show(scene: &Scene<'_, Classic>, page: &mut Page) {
    tell_hand(scene, page);
    if page.is_empty() {
        page.say("You have no cards.");
    }
    let value = armies(scene.view.next_set_value());
    page.say(format!("The next set is worth {value}."));
    list_sets(scene, page);
}

fn list_sets(scene: &Scene<'_, Classic>, page: &mut Page) {
    let sets = sets(&scene.view);
    for (number, &set) in (1..=MOST_SETS).zip(&sets) {
        page.hang(format!("  trade {number}  "), names(scene, set));
    }
    if let more @ 1.. = sets.len().saturating_sub(MOST_SETS) {
        page.say(format!(
            "  and {more} more: name three cards to trade any set"
        ));
    }
}

/// Reads what follows `trade`: nothing if there is one set, a set's number, or three cards.
pub(super) fn trade(scene: &Scene<'_, Classic>, text: &str) -> Read<Classic> {
    let sets = sets(&scene.view);
    let cards = match (plain(text).parse::<usize>(), &sets[..]) {
        (Err(_), _) if !text.is_empty() => read_cards(scene, text)?,
        (_, []) => {
            return Err(TalkError::unusable(format_args!(
                "you have no set: {A_SET}"
            )));
        }
        (Err(_), &[only]) => only,
        (Ok(number), _) if (1..=sets.len()).contains(&number) => sets[number - 1],
        _ => {
            let mut page = Page::default();
            page.say("Choose a set:");
            list_sets(scene, &mut page);
            return Ok(Reading::Show(page));
        }
    };
    Ok(Reading::Send(Command::Trade { cards }))
}

fn read_cards(scene: &Scene<'_, Classic>, text: &str) -> Result<[Card; 3], TalkError> {
    /// The cards that are not wild, by the number that are.
    const ORDERS: [&str; 4] = [
        "A and? B and? C",
        "and? A and? B and?",
        "and? A and?",
        "and?",
    ];
    let (wild, named): (Vec<_>, _) = split(text)?.into_iter().partition(|word| word.is("wild"));
    let forms = Forms {
        orders: ORDERS.get(wild.len()..=wild.len()).unwrap_or_default(),
        ending: None,
        usage: "`trade CARD CARD CARD`, where a card is a territory or `wild`",
    };
    let territories = forms.read_words(scene.rules.map(), &named)?.territories;
    let mut cards = territories.map(|territory| territory.map_or(Card::Wild, Card::Territory));
    cards.sort_unstable();
    Ok(cards)
}
