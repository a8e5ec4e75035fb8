//! What sets of cards are worth.

use risk_core::PositionError;
use risk_core::classic::{Card, Phase, Position, Sets};

use super::{board, builder, fault, table};
use crate::support::{Edit, ONE, nth};

/// By the initials of their symbols, or `w` for wild.
fn set(initials: &str) -> [Card; 3] {
    let card = |initial| {
        "ica"
            .find(initial)
            .map_or(Card::Wild, |index| Card::Territory(nth(index)))
    };
    Vec::from_iter(initials.chars().map(card))
        .try_into()
        .unwrap()
}

fn front() -> Position {
    board([(2, 1), (2, 1), (2, 1), (2, 1), (2, 1), (1, 1)])
}

#[test]
fn sets_rise_as_printed_or_by_one() {
    let values =
        |sets: Sets| [0, 1, 3, 4, 5, 6, u32::MAX].map(|traded| sets.value(traded, set("ica")));
    assert_eq!(values(Sets::Rising), [4, 6, 10, 12, 15, 20, u32::MAX]);
    assert_eq!(values(Sets::ByOne), [4, 5, 7, 8, 9, 10, u32::MAX]);
}

#[test]
fn fixed_sets_go_by_their_symbols_and_a_wild_card_pays_most() {
    let value = |initials| Sets::Fixed.value(7, set(initials));
    assert_eq!(["iii", "ccc", "aaa", "ica"].map(value), [4, 6, 8, 10]);
    assert_eq!(
        ["iiw", "cwc", "waa", "icw", "iww", "www"].map(value),
        [4, 6, 8, 10, 10, 10]
    );
}

#[test]
fn a_trade_brings_what_the_setting_says() {
    for (sets, next, armies) in [
        (Sets::Rising, 8, 8),
        (Sets::ByOne, 6, 6),
        (Sets::Fixed, 10, 4),
    ] {
        let hand = [Card::Territory(nth(0)), Card::Territory(nth(3)), Card::Wild];
        let position = front()
            .phase(Phase::Trade)
            .reserve(ONE, 3)
            .with(|it| it.sets_traded = 2)
            .hand(ONE, hand);
        let mut table = table(builder(2).sets(sets), position);
        assert_eq!(table.view().next_set_value(), next);
        table.tell(r#"trade "0" "3" wild"#, &[]);
        assert_eq!(table.view().board().reserve(ONE), 3 + armies);
    }
}

#[test]
fn with_no_sets_no_cards_are_drawn_or_held() {
    let mut table = table(
        builder(2).sets(Sets::None),
        front().with(|it| it.has_captured = true),
    );
    assert_eq!(table.tell("end", &[])[0], "Seat 1 ended the turn.");
    assert_eq!(
        (table.view().hand_size(ONE), table.view().next_set_value()),
        (0, 0)
    );
    assert_eq!(
        fault(builder(2).sets(Sets::None), front().hand(ONE, [Card::Wild])),
        PositionError::DuplicateCard
    );
}
