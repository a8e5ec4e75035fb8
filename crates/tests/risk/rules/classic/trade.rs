//! Drawing, trading and taking cards.

use risk_core::classic::{Card, Classic, Config, Event, Phase, Position, Symbol};
use risk_core::{Audience, Choose, Error, Game, SampleWorld, Script, Show, Standing};

use super::{base, card, cards, opening, table};
use crate::support::{Edit, ONE, Scripted, THREE, TWO, WORLD, at, nth, row};

fn trade(indexes: [usize; 3]) -> String {
    let [a, b, c] = indexes.map(|index| WORLD.name(nth(index)));
    format!(r#"trade "{a}" "{b}" "{c}""#)
}

fn hand(table: &Scripted<Classic>) -> Vec<Card> {
    table.seen_by(ONE).hand().unwrap().iter().collect()
}

/// The first seat, with `own` cards, takes the last territory and the `taken` cards of the third.
fn eliminate(own: usize, taken: usize) -> (Scripted<Classic>, Vec<Event>) {
    let position = base()
        .hold(ONE, at("Peru"), 5)
        .standing(THREE, Standing::Resigned);
    let mut table = table(
        position
            .hand(ONE, cards(15..15 + own))
            .hand(THREE, cards(30..30 + taken)),
    );
    let events = table.roll(r#"attack "Argentina" from "Peru" with 1"#, &[6, 1]);
    assert_eq!(table.refusal(&trade([15, 16, 17])), Error::CannotTradeNow);
    table.play("move-in 1");
    (table, events)
}

#[test]
fn the_three_symbols_go_round_in_map_order() {
    let (a, b, c) = (Symbol::Infantry, Symbol::Cavalry, Symbol::Artillery);
    assert_eq!(
        [0, 1, 2, 3, 41].map(|index| card(index).symbol()),
        [a, b, c, a, c].map(Some)
    );
    assert_eq!((Card::Wild.symbol(), Card::Wild.territory()), (None, None));
    assert_eq!(
        [a, b, c].map(|symbol| symbol.to_string()),
        ["infantry", "cavalry", "artillery"]
    );
}

#[test]
fn a_set_is_three_alike_one_of_each_or_any_two_with_a_wild_card() {
    let is_set = |indexes: [usize; 3]| Card::is_set(indexes.map(card));
    assert!(is_set([0, 3, 6]) && is_set([2, 0, 1]));
    assert!(!is_set([0, 3, 1]) && !is_set([0, 1, 4]) && !is_set([0, 1, 3]));
    assert!(
        Card::is_set([card(0), card(3), Card::Wild])
            && Card::is_set([Card::Wild, Card::Wild, card(1)])
    );
}

#[test]
fn each_set_of_a_hand_is_listed_once_though_the_wild_cards_are_alike() {
    let table = table(opening().hand(ONE, [Card::Wild, card(1), Card::Wild, card(0)]));
    let sets = [
        r#""Alaska" "Alberta" wild"#,
        r#""Alaska" wild wild"#,
        r#""Alberta" wild wild"#,
    ];
    let expected = sets.map(|set| format!("trade {set}"));
    assert_eq!(
        table.listed(),
        [&expected[..], &[r#"place 1 on "Alaska""#.into()]].concat()
    );
}

#[test]
fn a_seat_that_captured_draws_one_card_which_only_it_sees() {
    let mut table = table(
        base()
            .hand(TWO, cards([0, 2]))
            .with(|it| it.traded = cards([1])),
    );
    for name in ["Alberta", "Kamchatka"] {
        table.roll(&format!(r#"attack "{name}" from "Alaska" with 1"#), &[6, 1]);
        table.play("move-in 1");
    }
    assert!(table.view().has_captured());
    let events = table.roll("end", &[2]);
    let received = Event::CardReceived {
        seat: ONE,
        card: card(4),
    };
    assert_eq!(
        events[..3],
        [
            Event::CardDrawn { seat: ONE },
            received,
            Event::TurnEnded { seat: ONE }
        ]
    );
    assert_eq!(
        [0, 1].map(|index| Classic::audience(&events[index])),
        [Audience::Everyone, Audience::Only(ONE)]
    );
    assert_eq!(
        (
            hand(&table),
            table.view().hand_size(ONE),
            table.view().hand()
        ),
        (cards([4]), 1, None)
    );
    table.play(&format!(
        r#"place {} on "Peru""#,
        table.view().board().reserve(TWO)
    ));
    table.play("end");
    assert_eq!(table.view().hand_size(TWO), 2);
}

#[test]
fn the_deck_has_a_card_for_each_territory_and_two_wild_cards() {
    let drawn = |face| {
        let mut table = table(base().with(|it| it.has_captured = true));
        Script::dice([face])
            .apply(&mut table.game, ONE, risk_core::classic::Command::EndTurn)
            .ok()?;
        hand(&table).pop()
    };
    assert_eq!(
        [1, 42, 43, 44].map(drawn),
        [card(0), card(41), Card::Wild, Card::Wild].map(Some)
    );
    assert_eq!(drawn(45), None);
}

#[test]
fn traded_cards_come_back_when_the_deck_is_empty_and_with_none_nothing_is_drawn() {
    let config = Config::builder().map(row(&[3])).build().unwrap();
    let position = Position::new()
        .hold_all(ONE, [0, 1].map(nth), 1)
        .hold(TWO, nth(2), 1)
        .with(|it| it.has_captured = true);
    let position = position.hand(TWO, [Card::Wild; 2]);
    let start = |position| Scripted::<Classic>::new(config.with_position(position).unwrap());
    let mut table = start(position.clone().with(|it| it.traded = cards(0..3)));
    assert_eq!(table.roll("end", &[3])[0], Event::DeckRefilled { count: 3 });
    assert_eq!(
        (hand(&table), table.view().traded().is_empty()),
        (cards([2]), true)
    );
    let mut table = start(position.hand(ONE, cards(0..3)));
    assert_eq!(table.play("end")[0], Event::TurnEnded { seat: ONE });
}

#[test]
fn sets_grow_in_worth_across_all_seats() {
    for (traded, armies) in (0..).zip([4, 6, 8, 10, 12, 15, 20, 25, 30]) {
        let mut table = table(
            opening()
                .hand(ONE, cards(3..7))
                .with(|it| it.sets_traded = traded),
        );
        assert_eq!(table.view().next_set_value(), armies);
        let set = [3, 4, 5].map(card);
        assert_eq!(
            table.play(&trade([5, 3, 4])),
            [Event::Traded {
                seat: ONE,
                cards: set,
                armies
            }]
        );
        let view = table.view();
        assert_eq!(
            (
                view.board().reserve(ONE),
                view.sets_traded(),
                view.hand_size(ONE)
            ),
            (3 + armies, traded + 1, 1)
        );
        assert_eq!(
            (view.traded().iter().collect::<Vec<_>>(), hand(&table)),
            (set.to_vec(), cards([6]))
        );
    }
}

#[test]
fn a_trade_needs_a_set_that_is_in_the_hand() {
    let table = table(opening().hand(ONE, [card(0), card(1), card(3), Card::Wild]));
    assert_eq!(table.refusal(&trade([0, 1, 3])), Error::NotASet);
    assert_eq!(
        table.refusal(&trade([0, 1, 2])),
        Error::NotInHand { card: card(2) }
    );
    assert_eq!(
        table.refusal(&trade([0, 3, 0])),
        Error::NotInHand { card: card(0) }
    );
    assert_eq!(
        table.refusal(r#"trade wild "Alaska" wild"#),
        Error::NotInHand { card: Card::Wild }
    );
}

#[test]
fn a_seat_may_trade_only_before_it_places() {
    let mut table = table(opening().hand(ONE, cards(0..4)));
    assert!(
        table.seen_by(ONE).may_trade()
            && !table.seen_by(ONE).must_trade()
            && !table.seen_by(TWO).may_trade()
    );
    for armies in [1, 2] {
        table.play(&format!(r#"place {armies} on "Alaska""#));
        assert_eq!(table.refusal(&trade([0, 1, 2])), Error::CannotTradeNow);
        assert!(!table.seen_by(ONE).may_trade());
    }
}

#[test]
fn with_five_cards_it_must_trade_and_may_then_trade_again() {
    let five = table(opening().hand(ONE, cards(3..8)));
    for other in [r#"place 1 on "Alaska""#, "end"] {
        assert_eq!(five.refusal(other), Error::MustTrade { cards: 5 });
    }
    assert!(
        five.listed()
            .iter()
            .all(|command| command.starts_with("trade"))
    );
    let mut six = table(opening().hand(ONE, cards(3..9)));
    six.play(&trade([3, 4, 5]));
    assert_eq!(six.listed(), [&trade([6, 7, 8]), r#"place 1 on "Alaska""#]);
}

#[test]
fn the_first_traded_card_of_a_turn_that_shows_an_own_territory_puts_two_armies_there() {
    let position = opening()
        .hold_all(ONE, [4, 5, 7].map(nth), 3)
        .hand(ONE, cards(3..9));
    let mut table = table(position.hand(TWO, cards(20..23)));
    assert!(!table.view().has_had_card_bonus());
    let bonus = Event::CardBonusPlaced {
        seat: ONE,
        territory: nth(4),
        armies: 2,
    };
    assert_eq!(table.play(&trade([3, 4, 5]))[1..], [bonus]);
    assert!(table.view().has_had_card_bonus());
    assert_eq!(table.play(&trade([6, 7, 8])).len(), 1);
    assert_eq!(
        [4, 5, 7].map(|index| table.view().armies(nth(index))),
        [5, 3, 3]
    );
    assert_eq!(
        (
            table.view().board().reserve(ONE),
            table.view().board().unit_count(ONE)
        ),
        (13, 21)
    );
    table.play(r#"place 13 on "Alaska""#);
    table.play("end");
    assert_eq!(table.play(&trade([20, 21, 22])).len(), 2);
}

#[test]
fn the_player_chooses_where_the_two_armies_go_by_naming_that_card_first() {
    let position = opening().hold_all(ONE, [4, 5].map(nth), 3);
    for (named, chosen) in [([5, 4, 3], 5), ([3, 5, 4], 5), ([4, 3, 5], 4)] {
        let events = table(position.clone().hand(ONE, cards(3..6))).play(&trade(named));
        let (seat, cards, territory) = (ONE, [3, 4, 5].map(card), nth(chosen));
        let traded = Event::Traded {
            seat,
            cards,
            armies: 4,
        };
        assert_eq!(
            events,
            [
                traded,
                Event::CardBonusPlaced {
                    seat,
                    territory,
                    armies: 2
                }
            ]
        );
    }
}

#[test]
fn a_set_is_listed_once_for_each_territory_that_can_get_the_two_armies() {
    let trades = |position: Position| {
        let table = table(position.hand(ONE, cards(3..6)));
        let mut listed = table.listed();
        listed.retain(|command| command.starts_with("trade"));
        let choices = Classic::choices(&table.seen_by(ONE));
        let offered = choices.iter().filter(|choice| choice.kind == "trade");
        let offered = offered.map(|choice| choice.command.show(table.game.rules()).to_string());
        assert_eq!(Vec::from_iter(offered), listed);
        listed
    };
    let owning = |own: &[usize]| opening().hold_all(ONE, own.iter().copied().map(nth), 1);
    assert_eq!(trades(owning(&[5])), [trade([3, 4, 5])]);
    assert_eq!(trades(owning(&[4, 5])), [[3, 4, 5], [5, 3, 4]].map(trade));
    assert_eq!(
        trades(owning(&[3, 4, 5])),
        [[3, 4, 5], [4, 3, 5], [5, 3, 4]].map(trade)
    );
    assert_eq!(
        trades(owning(&[3, 4, 5]).with(|it| it.has_had_card_bonus = true)),
        [trade([3, 4, 5])]
    );
}

#[test]
fn taking_a_seats_last_territory_takes_its_cards_unseen() {
    let (table, events) = eliminate(3, 2);
    let received = [30, 31].map(|index| Event::CardReceived {
        seat: ONE,
        card: card(index),
    });
    assert_eq!(
        events[3..],
        [
            &[Event::CardsTaken {
                seat: ONE,
                loser: THREE,
                count: 2
            }][..],
            &received
        ]
        .concat()
    );
    assert_eq!(
        (hand(&table), table.view().hand_size(THREE)),
        (cards([15, 16, 17, 30, 31]), 0)
    );
    assert!(table.seen_by(THREE).hand().unwrap().is_empty());
    // Five are not enough for a trade in the middle of the turn.
    assert_eq!(
        (table.view().phase(), table.refusal(&trade([15, 16, 17]))),
        (Phase::Attack, Error::CannotTradeNow)
    );
}

#[test]
fn with_six_or_more_it_trades_down_to_four_or_fewer_and_no_further_then_places_and_carries_on() {
    let (mut six, _) = eliminate(3, 3);
    assert_eq!(six.refusal("end"), Error::MustTrade { cards: 6 });
    six.play(&trade([15, 16, 17]));
    assert_eq!(six.refusal(&trade([30, 31, 32])), Error::CannotTradeNow);

    let (mut eight, _) = eliminate(3, 5);
    eight.play(&trade([15, 16, 17]));
    assert_eq!(
        eight.refusal(r#"place 1 on "Peru""#),
        Error::MustTrade { cards: 5 }
    );
    eight.play(&trade([30, 31, 32]));
    eight.play(r#"place 10 on "Peru""#);
    assert_eq!(eight.view().phase(), Phase::Attack);
    assert_eq!(eight.roll("end", &[1])[0], Event::CardDrawn { seat: ONE });
}

#[test]
fn a_sampled_world_deals_the_unseen_cards_to_the_other_hands() {
    let table = table(
        base()
            .hand(ONE, cards([0, 2]))
            .hand(TWO, cards([30, 31]))
            .with(|it| it.traded = cards([1, 4])),
    );
    let world =
        Classic::sample_world(&table.seen_by(ONE), &mut risk_core::chance::from_fn(|_| 0)).unwrap();
    assert_eq!(
        world.position(),
        table.game.position().hand(TWO, cards([3, 5]))
    );
    assert_eq!(
        format!("{:?}", table.view().traded()),
        format!("{:?}", cards([1, 4]))
    );
}
