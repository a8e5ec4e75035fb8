//! A deck of one's own.

use risk_core::classic::Symbol::{Artillery, Cavalry, Infantry};
use risk_core::classic::{Card, Config, Deck, Event, Goal, Phase, Position, Symbol};
use risk_core::{ConfigError, Error, PositionError, Show};
use serde_json::{from_value, json};

use super::{board, builder, fault, table};
use crate::support::{Edit, NOWHERE, ONE, TWO, nth, row};

fn card(index: usize, symbol: Symbol) -> Card {
    Card::new(nth(index), symbol)
}

/// Sorted. Territory 1 has four cards, of which three are alike, and most have none.
fn cards() -> [Card; 6] {
    let like = card(1, Artillery);
    [
        card(0, Cavalry),
        card(1, Cavalry),
        like,
        like,
        like,
        Card::Wild,
    ]
}

fn deck() -> Deck {
    cards().into_iter().rev().collect()
}

fn halves() -> Position {
    board([(1, 1), (1, 1), (1, 1), (2, 1), (2, 1), (2, 1)])
}

#[test]
fn a_card_has_the_symbol_that_it_is_given_and_one_form() {
    assert_eq!(card(1, Cavalry), Card::Territory(nth(1)));
    let marked = card(1, Infantry);
    assert_eq!(
        (marked.territory(), marked.symbol()),
        (Some(nth(1)), Some(Infantry))
    );
    assert!(
        marked < card(1, Cavalry)
            && card(1, Artillery) < card(2, Infantry)
            && card(2, Infantry) < Card::Wild
    );
    assert_eq!(
        json!(marked),
        json!({"marked": {"territory": 1, "symbol": "infantry"}})
    );
    let usual = json!({"marked": {"territory": 1, "symbol": "cavalry"}});
    assert_eq!(from_value::<Card>(usual).unwrap(), Card::Territory(nth(1)));
}

#[test]
fn cards_are_drawn_from_the_deck_in_sorted_order() {
    for (face, card) in (1..).zip(cards()) {
        let mut table = table(
            builder(2).deck(deck()),
            halves().with(|it| it.has_captured = true),
        );
        assert_eq!(
            table.roll("end", &[face])[1],
            Event::CardReceived { seat: ONE, card }
        );
        super::check_kept(&table);
    }
}

#[test]
fn like_cards_make_a_set_that_is_listed_once() {
    let position = halves()
        .phase(Phase::Trade)
        .reserve(ONE, 3)
        .hand(ONE, cards()[1..].to_vec());
    let mut table = table(builder(2).deck(deck()), position);
    assert_eq!(
        table.listed(),
        [
            r#"trade "1" "1" artillery wild"#,
            r#"trade "1" artillery "1" artillery "1" artillery"#,
            r#"trade "1" artillery "1" artillery wild"#
        ]
    );
    assert_eq!(
        table.refusal(r#"trade "1" "1" wild"#),
        Error::NotInHand {
            card: card(1, Cavalry)
        }
    );
    let lacking = table.refusal(r#"trade "0" "1" wild"#);
    assert_eq!(
        lacking.show(table.game.rules()).to_string(),
        "your hand lacks 0 (cavalry)"
    );
    assert_eq!(
        table.refusal(r#"trade "5" "1" wild"#),
        Error::NotInHand {
            card: Card::Territory(nth(5))
        }
    );
    let told = table.tell(r#"trade "1" ARTILLERY wild "1" artillery"#, &[]);
    assert_eq!(told[1], "Seat 1's card put 2 armies on 1.");
    let view = table.seen_by(ONE);
    assert_eq!(Vec::from_iter(view.hand().unwrap().iter()), cards()[1..3]);
    assert_eq!(Vec::from_iter(view.traded().iter()), cards()[3..]);
}

#[test]
fn a_position_has_no_card_more_often_than_the_deck() {
    for hand in [
        vec![card(1, Artillery); 4],
        vec![card(0, Infantry)],
        vec![Card::Wild; 2],
    ] {
        assert_eq!(
            fault(builder(2).deck(deck()), halves().hand(TWO, hand)),
            PositionError::DuplicateCard
        );
    }
    assert_eq!(
        fault(builder(2), halves().hand(TWO, [card(0, Cavalry)])),
        PositionError::DuplicateCard
    );
}

#[test]
fn every_card_of_a_capital_leaves_the_deck() {
    let position = halves()
        .with(|it| it.has_captured = true)
        .capital(ONE, nth(1))
        .capital(TWO, nth(5));
    let mut table = table(builder(2).deck(deck()).goal(Goal::Capitals), position);
    assert_eq!(
        table.roll("end", &[2])[1],
        Event::CardReceived {
            seat: ONE,
            card: Card::Wild
        }
    );
}

#[test]
fn a_deck_may_be_empty_or_all_wild_or_differ_only_in_its_wild_cards() {
    let mut empty = table(
        builder(2).deck(Deck::from_iter([])),
        halves().with(|it| it.has_captured = true),
    );
    assert_eq!(empty.tell("end", &[])[0], "Seat 1 ended the turn.");
    let position = halves()
        .phase(Phase::Trade)
        .reserve(ONE, 3)
        .hand(ONE, [Card::Wild; 5]);
    let wild = table(
        builder(2).deck(Deck::default().with_wild_cards(66)),
        position,
    );
    assert_eq!(wild.listed(), ["trade wild wild wild"]);
    assert_eq!(
        wild.game
            .rules()
            .settings()
            .deck
            .cards(wild.view().map())
            .count(),
        72
    );
    assert_eq!(
        from_value::<Deck>(json!({"wild": 66})).unwrap(),
        wild.game.rules().settings().deck
    );
}

#[test]
fn the_last_card_of_the_largest_deck_can_be_drawn() {
    let (map, last) = (row(&[512, 512]), card(1023, Artillery));
    let cards = map
        .territories()
        .map(Card::Territory)
        .chain([last; Deck::MAX_COPIES]);
    let position = Position::new()
        .hold_all(ONE, map.territories(), 1)
        .hold(TWO, nth(0), 1);
    let config = Config::builder()
        .map(map.clone())
        .deck(cards.collect())
        .build()
        .unwrap();
    let config = config
        .with_position(position.with(|it| it.has_captured = true))
        .unwrap();
    let events =
        crate::support::Scripted::<risk_core::classic::Classic>::new(config).roll("end", &[1124]);
    assert_eq!(
        events[1],
        Event::CardReceived {
            seat: ONE,
            card: last
        }
    );
}

#[test]
fn a_deck_past_its_limits_is_refused() {
    let built = |deck| builder(2).deck(deck).build().map(drop);
    let wild = |count| Deck::default().with_wild_cards(count);
    assert_eq!(built(wild(4090)), Ok(()));
    assert_eq!(
        [4091, u32::MAX].map(|count| built(wild(count))),
        [Err(ConfigError::TooManyCards); 2]
    );
    let likes = |count| Deck::from_iter(vec![card(2, Cavalry); count]);
    assert_eq!(built(likes(100)), Ok(()));
    assert_eq!(
        built(likes(101)),
        Err(ConfigError::TooManyCopies { territory: nth(2) })
    );
    assert_eq!(
        built(Deck::from_iter([Card::Territory(NOWHERE)])),
        Err(ConfigError::CardOffMap { territory: NOWHERE })
    );
}
