//! Capital Risk.

use std::collections::BTreeSet;

use risk_core::classic::{Card, Classic, ConfigBuilder, Event, Goal, Phase, Position, View};
use risk_core::{Audience, ConfigError, Error, Game, PositionError, SampleWorld, Seed, Status};
use serde_json::{from_value, json};

use super::{board, builder, check_kept, fault, opened, table};
use crate::support::{Edit, FOUR, NOWHERE, ONE, Scripted, THREE, TWO, nth, won_by};

fn capitals() -> ConfigBuilder {
    builder(3).goal(Goal::Capitals)
}

/// Three seats that are dealt 0 and 3, 1 and 4, and 2 and 5, with nothing to place.
fn choosing() -> Scripted<Classic> {
    opened(capitals().starting_armies(2))
}

/// The first seat faces the second's capital. The third's is at the far end, unless it is moved.
fn front() -> Position {
    board([(1, 1), (1, 5), (2, 1), (2, 1), (3, 1), (3, 1)])
        .capital(ONE, nth(0))
        .capital(TWO, nth(2))
        .capital(THREE, nth(5))
}

const TAKE: &str = r#"attack "2" from "1" with 2"#;

#[test]
fn each_seat_chooses_in_secret_and_then_all_are_shown_together() {
    let mut table = choosing();
    assert_eq!(table.listed(), [r#"capital "0""#, r#"capital "3""#]);
    assert_eq!(table.refusal("end"), Error::MustChooseCapital);
    assert_eq!(
        table.refusal(r#"capital "1""#),
        Error::NotYours { territory: nth(1) }
    );
    let events = table.play(r#"capital "3""#);
    assert_eq!(
        table.told(&events),
        ["Seat 1 chose a capital.", "Seat 1's secret capital is 3."]
    );
    assert_eq!(
        Vec::from_iter(events.iter().map(Classic::audience)),
        [Audience::Everyone, Audience::Only(ONE)]
    );
    table.tell(r#"capital "1""#, &[]);
    let known = |view: View<'_>| [ONE, TWO, THREE].map(|seat| view.capital(seat));
    assert_eq!(known(table.seen_by(TWO)), [None, Some(nth(1)), None]);
    assert_eq!(known(table.view()), [None; 3]);
    assert_eq!(
        (table.view().turn(), table.view().capital_progress(ONE)),
        (0, None)
    );
    assert_eq!(
        table.tell(r#"capital "5""#, &[])[2..6],
        [
            "Seat 1's capital is 3.",
            "Seat 2's capital is 1.",
            "Seat 3's capital is 5.",
            "Seat 1 started turn 1."
        ]
    );
    assert_eq!(known(table.view()), [3, 1, 5].map(|index| Some(nth(index))));
    assert_eq!(table.refusal(r#"capital "0""#), Error::NoCapitalToChoose);
}

#[test]
fn the_cards_of_the_capitals_leave_the_deck() {
    let drawn = (1..=5).map(|face| {
        let events =
            table(capitals(), front().with(|it| it.has_captured = true)).roll("end", &[face]);
        let Event::CardReceived { card, .. } = events[1] else {
            panic!("{events:?}")
        };
        card.territory().map(|territory| territory.index())
    });
    assert_eq!(
        Vec::from_iter(drawn),
        [Some(1), Some(3), Some(4), None, None]
    );
    let held = front().hand(ONE, [Card::Territory(nth(2))]);
    assert_eq!(fault(capitals(), held), PositionError::DuplicateCard);
}

#[test]
fn a_seat_wins_on_holding_its_own_capital_and_all_the_others() {
    let mut table = table(capitals(), front().capital(THREE, nth(1)));
    let progress = table.view().capital_progress(ONE).unwrap();
    assert_eq!(
        progress.to_string(),
        "1 of 1 own capital, 1 of 2 other capitals"
    );
    assert_eq!(
        table.tell(TAKE, &[6, 6, 1])[2..],
        [
            "Seat 1 holds the capitals that are needed.",
            "Seat 1 moved 2 armies into 2.",
            "The game is over: seat 1 wins."
        ]
    );
}

#[test]
fn losing_a_capital_puts_nobody_out_and_one_is_not_all() {
    let mut table = table(capitals(), front());
    table.tell(TAKE, &[6, 6, 1]);
    assert!(table.view().board().is_in_play(TWO));
    assert_eq!(table.status(), Status::Turn(ONE));
}

#[test]
fn fewer_capitals_can_be_enough_but_never_without_ones_own() {
    let mut won = table(capitals().capitals_to_take(1), front());
    won.tell(TAKE, &[6, 6, 1]);
    assert_eq!(
        (won.status(), won.game.rules().settings().capitals_to_take),
        (won_by(ONE), Some(1))
    );
    let mut homeless = table(capitals().capitals_to_take(1), front().capital(ONE, nth(4)));
    homeless.tell(TAKE, &[6, 6, 1]);
    assert_eq!(homeless.status(), Status::Turn(ONE));
}

#[test]
fn a_seat_that_resigns_before_the_capitals_are_shown_has_none() {
    for early in [false, true] {
        let mut table = choosing();
        table.play(r#"capital "0""#);
        if !early {
            table.play(r#"capital "1""#);
        }
        table.resign(TWO);
        check_kept(&table);
        table.tell(r#"capital "2""#, &[]);
        let progress = table.view().capital_progress(ONE).unwrap();
        assert_eq!(
            progress.to_string(),
            "1 of 1 own capital, 0 of 1 other capital"
        );
    }
    let mut table = choosing();
    table.play(r#"capital "0""#);
    table.resign(TWO);
    table.resign(THREE);
    check_kept(&table);
    assert_eq!(
        (table.status(), table.view().capital(ONE)),
        (won_by(ONE), None)
    );
}

#[test]
fn a_hidden_capital_is_guessed_among_its_seats_territories() {
    let (mut table, mut chance) = (choosing(), Seed::from(1).chance());
    table.play(r#"capital "3""#);
    let mut guesses = |seat| {
        let worlds = (0..30).map(|_| {
            Classic::sample_world(&table.seen_by(seat), &mut chance)
                .unwrap()
                .position()
        });
        BTreeSet::from_iter(
            worlds.map(|world| [ONE, TWO, THREE].map(|seat| world.capitals.get(seat).copied())),
        )
    };
    let only_first = |index| [Some(nth(index)), None, None];
    assert_eq!(guesses(TWO), BTreeSet::from([0, 3].map(only_first)));
    assert_eq!(guesses(ONE), BTreeSet::from([only_first(3)]));
}

#[test]
fn a_view_with_another_seats_hidden_capital_or_without_its_own_is_refused() {
    let mut table = choosing();
    table.play(r#"capital "3""#);
    for (seat, capitals) in [(TWO, json!([3])), (ONE, json!([]))] {
        let mut view = json!(table.seen_by(seat));
        view["position"]["capitals"] = capitals;
        assert!(
            from_value::<View<'_>>(view)
                .unwrap_err()
                .to_string()
                .contains("capital")
        );
    }
}

#[test]
fn a_position_has_the_capitals_that_have_been_chosen() {
    let bare = || board([(1, 1), (1, 5), (2, 1), (2, 1), (3, 1), (3, 1)]);
    let second = || bare().phase(Phase::ChooseCapital).to_play(TWO);
    let wrong = |seat| PositionError::Capital { seat };
    for (position, error) in [
        (bare().capital(ONE, nth(0)), wrong(TWO)),
        (front().capital(THREE, nth(0)), wrong(THREE)),
        (
            front().capital(FOUR, nth(1)),
            PositionError::NoSuchSeat { seat: FOUR },
        ),
        (
            front().capital(ONE, NOWHERE),
            PositionError::NoSuchTerritory { territory: NOWHERE },
        ),
        (second(), wrong(ONE)),
        (second().capital(ONE, nth(2)), wrong(ONE)),
        (
            second().capital(ONE, nth(0)).capital(TWO, nth(2)),
            wrong(TWO),
        ),
        (
            second().capital(ONE, nth(0)).hand(ONE, [Card::Wild]),
            PositionError::DuplicateCard,
        ),
        (
            second()
                .capital(ONE, nth(0))
                .with(|it| it.traded = vec![Card::Wild]),
            PositionError::DuplicateCard,
        ),
        (
            second().reserve(TWO, 1),
            PositionError::ReserveOutOfPhase { seat: TWO },
        ),
        (
            front().capital(TWO, nth(1)).hold(ONE, nth(5), 1),
            PositionError::AlreadyWon { seat: ONE },
        ),
        (front().won_by(ONE), PositionError::NotWon { seat: ONE }),
    ] {
        assert_eq!(fault(capitals(), position), error);
    }
    assert_eq!(fault(builder(3), front()), wrong(ONE));
    assert_eq!(fault(builder(3), second()), PositionError::NoSuchPhase);
}

#[test]
fn the_capitals_to_take_are_some_of_the_others() {
    assert_eq!(
        builder(3).capitals_to_take(1).build(),
        Err(ConfigError::CapitalsWithoutGoal)
    );
    assert!(capitals().capitals_to_take(2).build().is_ok());
    for count in [0, 3, u32::MAX] {
        assert_eq!(
            capitals().capitals_to_take(count).build(),
            Err(ConfigError::CapitalsToTake {
                capitals: count,
                most: 2
            })
        );
    }
}
