//! Showing a hand, and trading from it.

use tabletop_kit::talk::typed::plain;
use tabletop_kit::talk::{Page, Reading, Scene, TalkError, Text};
use tabletop_kit::{Message, msg};

use super::guide::{a_set, fixed_values};
use crate::Territory;
use crate::classic::{CARD_BONUS, Card, Cards, Classic, Command, Sets, Symbol, View};
use crate::sort::CompactSort;
use crate::talk::grammar::Forms;
use crate::talk::guide::no_cards;
use crate::talk::line::{Word, split};
use crate::talk::rule_set::Read;
use crate::wording::count_armies;

/// More sets than this are counted, and not listed.
const MOST_SETS: usize = 20;

type Set = [Card; 3];

/// The sets in the viewer's hand, those worth most first.
fn sets(view: &View<'_>) -> Vec<Set> {
    let mut sets = Vec::from_iter(view.hand().into_iter().flat_map(Cards::sets));
    sets.compact_sort_by_key(|&set| std::cmp::Reverse(view.set_value(set)));
    sets
}

fn names(scene: &Scene<'_, Classic>, cards: impl IntoIterator<Item = Card>) -> Message {
    Message::all_of(cards.into_iter().map(|card| scene.message(&card)))
}

/// Gives the cards of the viewer and of its partners, if they have any.
pub(super) fn tell_hand(scene: &Scene<'_, Classic>, page: &mut Page) {
    if let Some(hand) = scene.view.hand().filter(|hand| !hand.is_empty()) {
        page.say(msg!(
            "Your cards: {cards}.",
            cards = names(scene, hand.iter())
        ));
    }
    for seat in scene.players.seats().filter(|&it| !scene.is_viewer(it)) {
        if let Some(hand) = scene.view.hand_of(seat).filter(|hand| !hand.is_empty()) {
            let cards = names(scene, hand.iter());
            page.say(msg!("{Seat}'s cards: {cards}.", seat, cards));
        }
    }
}

pub(super) fn tell_value(view: &View<'_>, page: &mut Page) {
    match view.rules().settings().sets {
        Sets::None => {}
        Sets::Fixed => page.say(msg!("A set is worth {values}.", values = fixed_values())),
        _ => page.say(msg!(
            "The next set is worth {armies}.",
            armies = count_armies(view.next_set_value())
        )),
    }
}

pub(super) fn offer_trade(view: &View<'_>, page: &mut Page) {
    if view.may_trade()
        && let Some(&best) = sets(view).first()
    {
        page.say(msg!(
            "You can `trade` a set for {armies}.",
            armies = count_armies(view.set_value(best))
        ));
        tell_bonus_choice(view, page);
    }
}

/// Says how to choose where the extra armies go, if any set leaves a choice.
fn tell_bonus_choice(view: &View<'_>, page: &mut Page) {
    if view.trades().count() > sets(view).len() {
        page.say(msg!(
            "The first card that shows a territory of yours puts {n} more there: to choose, name \
             the three cards after `trade`.",
            n = CARD_BONUS
        ));
    }
}

/// Answers `cards`.
pub(super) fn show(scene: &Scene<'_, Classic>, page: &mut Page) {
    if scene.rules.settings().sets == Sets::None {
        return page.say(no_cards());
    }
    if scene.view.hand().is_none_or(Cards::is_empty) {
        page.say(msg!("You have no cards."));
    }
    tell_hand(scene, page);
    tell_value(&scene.view, page);
    list_sets(scene, |_| true, page);
    tell_bonus_choice(&scene.view, page);
}

/// Lists the sets that are `wanted`, each by its number among all.
fn list_sets(scene: &Scene<'_, Classic>, wanted: impl Fn(&Set) -> bool, page: &mut Page) {
    let mut sets = sets(&scene.view)
        .into_iter()
        .zip(1_u32..)
        .filter(|(set, _)| wanted(set));
    for (set, number) in sets.by_ref().take(MOST_SETS) {
        let (cards, n) = (names(scene, set), scene.view.set_value(set));
        let head = Text::from("  ") + scene.text(msg!("trade {number}", number)) + "  ";
        match scene.rules.settings().sets {
            Sets::Fixed => page.hang(head, msg!("{cards}, for {n}", cards, n)),
            _ => page.hang(head, cards),
        }
    }
    if let n @ 1.. = sets.count() {
        page.hang(
            "  ",
            msg!("and {n} more: name three cards to trade any set", n),
        );
    }
}

/// Reads what follows `trade`: nothing if there is one set, a set's number, or three cards.
pub(super) fn trade(scene: &Scene<'_, Classic>, text: &str) -> Read<Classic> {
    let send = |cards| Ok(Reading::Send(Command::Trade { cards }));
    if scene.rules.settings().sets == Sets::None {
        return Err(TalkError::unusable(no_cards()));
    }
    let (sets, number) = (sets(&scene.view), plain(text).parse::<usize>());
    let named = match number {
        Ok(number) if (1..=sets.len()).contains(&number) => return send(sets[number - 1]),
        Err(_) if !text.is_empty() => Some(NamedCards::read(scene, text)?),
        _ => None,
    };
    let wanted = |set: &Set| named.as_ref().is_none_or(|named| named.fit(set));
    match (&Vec::from_iter(sets.into_iter().filter(wanted))[..], &named) {
        // The rules say what is wrong with them.
        ([], Some(named)) if named.symbols.is_empty() => {
            let hand = scene.view.hand().into_iter().flat_map(Cards::iter);
            send(named.arrange(hand.collect()))
        }
        ([], Some(_)) => Err(TalkError::unusable(msg!(
            "you have no such cards that make a set"
        ))),
        ([], None) => Err(TalkError::unusable(msg!(
            "you have no set: {set}",
            set = a_set()
        ))),
        (&[only], Some(named)) => send(named.arrange(only.into())),
        (&[only], None) if number.is_err() => send(only),
        _ => {
            let mut page = scene.page();
            page.say(msg!("Choose a set:"));
            list_sets(scene, wanted, &mut page);
            Ok(Reading::Show(page))
        }
    }
}

/// Three cards as they were typed. A hand can hold several of one territory, so symbols may be
/// given too.
struct NamedCards {
    /// In the order typed, with `None` for a wild card.
    territories: [Option<Territory>; 3],
    symbols: Vec<Symbol>,
}

impl NamedCards {
    fn read(scene: &Scene<'_, Classic>, text: &str) -> Result<Self, TalkError> {
        /// The cards that are not wild, by the number that are.
        const ORDERS: [&str; 4] = [
            "A and? B and? C",
            "and? A and? B and?",
            "and? A and?",
            "and?",
        ];
        let symbol = |word: &Word| {
            let is_named = |it: &Symbol| word.is(&it.to_string()) || word.is(&format!("({it})"));
            Symbol::ALL.into_iter().find(is_named)
        };
        let mut words = split(text)?;
        let symbols = words.iter().filter_map(symbol).collect();
        let wild = words.iter().filter(|word| word.is("wild")).count();
        words.retain(|word| symbol(word).is_none() && !word.is("wild"));
        let forms = Forms {
            orders: ORDERS.get(wild..=wild).unwrap_or_default(),
            ending: None,
            usage: || msg!("`trade CARD CARD CARD`, where a card is a territory or `wild`"),
        };
        let territories = forms.read_words(scene, &words)?.territories;
        Ok(Self {
            territories,
            symbols,
        })
    }

    fn fit(&self, set: &Set) -> bool {
        let times =
            |list: [Option<Territory>; 3], it| list.iter().filter(|&&other| other == it).count();
        let (named, shown) = (self.territories, set.map(Card::territory));
        let is_whole = named.iter().all(|&it| times(named, it) == times(shown, it));
        let has_enough = |&symbol: &Symbol| {
            let held = set.iter().filter(|card| card.symbol() == Some(symbol));
            held.count() >= self.symbols.iter().filter(|&&it| it == symbol).count()
        };
        is_whole && self.symbols.iter().all(has_enough)
    }

    /// For each name in turn, one of the `cards` that has it, if any is left.
    fn arrange(&self, mut cards: Vec<Card>) -> Set {
        self.territories.map(|territory| {
            match cards.iter().position(|card| card.territory() == territory) {
                Some(place) => cards.remove(place),
                None => territory.map_or(Card::Wild, Card::Territory),
            }
        })
    }
}
