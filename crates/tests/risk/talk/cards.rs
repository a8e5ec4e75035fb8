//! Seeing a hand, and trading from it.

use risk_core::classic::Phase;
use risk_core::kit::Table;

use crate::talk::{
    ME, classic_position, classic_table, has, is_refused, means, missions_placing, say,
};

fn with_hand(hand: &[&str]) -> Table {
    classic_table(classic_position(hand).phase(Phase::Trade).reserve(ME, 3))
}

#[test]
fn cards_shows_the_hand_its_sets_and_their_worth() {
    assert_eq!(
        say(&mut with_hand(&["Alaska", "Peru", "wild"]), "cards"),
        "Your cards: Alaska (infantry), Peru (artillery) and a wild card.\n\
         The next set is worth 4 armies.\n  \
         trade 1  Alaska (infantry), Peru (artillery) and a wild card\n"
    );
    has(&say(&mut with_hand(&[]), "cards"), "You have no cards.");
    has(
        &say(&mut missions_placing(), "cards"),
        "Your mission: hold 30 territories",
    );
}

#[test]
fn a_set_is_traded_alone_by_its_number_or_by_its_cards() {
    let hand = ["Alaska", "New Guinea", "wild", "Peru"];
    let trade = r#"trade "Alaska" "New Guinea" wild"#;
    means(&with_hand(&hand[..3]), "trade", trade);
    is_refused(&with_hand(&hand[..2]), "trade", "no set");

    let mut table = with_hand(&hand);
    means(&table, "trade wild, alas, new g", trade);
    let reversed = r#"trade "New Guinea" "Alaska" wild"#;
    means(&table, "trade new guinea, alaska and wild", reversed);
    is_refused(&table, "trade wild wild wild wild", "trade CARD CARD CARD");
    let listed = say(&mut table, "trade");
    let row = |line: &&str| line.contains("New Guinea") && !line.contains("Peru");
    let row = listed.lines().find(row).unwrap();
    means(&table, &row[.."  trade 1".len()], trade);
}

#[test]
fn the_first_card_typed_that_shows_an_own_territory_gets_the_two_armies() {
    let table = with_hand(&["Congo", "Egypt", "wild"]);
    has(
        &say(&mut table.clone(), "cards"),
        "to choose, name the three",
    );
    has(
        &say(&mut table.clone(), "trade wild egypt congo"),
        "2 armies on Egypt",
    );
    has(
        &say(&mut table.clone(), "trade congo wild egypt"),
        "2 armies on Congo",
    );
}
