use serde_json::json;

use crate::support::table::{Type, create};
use crate::support::{ONE, TWO};

#[test]
fn a_cell_is_read_however_people_type_it() {
    for typed in [
        "3 4",
        "(3, 4)",
        "3\n4",
        "x 3\ny 4",
        "３，４",
        "y4 x3",
        "put at 3 4",
        "PLACE 3, 4",
    ] {
        let mut table = create("open-sea", json!({})).unwrap();
        table.types(ONE, typed);
        assert_eq!(table.moves(), ["1 place 3, 4"], "{typed:?}");
    }
}

#[test]
fn a_bad_coordinate_is_refused_at_once_and_asked_for_again() {
    let mut table = create("open-sea", json!({})).unwrap();
    let first_question = table.question(ONE);
    for x in ["10", "-1", "300"] {
        assert!(table.refuses(ONE, x).contains("from 0 to 9"));
        assert_eq!(table.question(ONE), first_question);
    }
    table.types(ONE, "9");
    for y in ["10", "-1", "300"] {
        assert!(table.refuses(ONE, y).contains("from 0 to 9"));
        assert_eq!(table.question(ONE), "And y, the row");
    }
    table.types(ONE, "0");
    assert_eq!(table.moves(), ["1 place 9, 0"]);
}

#[test]
fn a_ship_can_be_taken_back_and_a_shot_cannot() {
    let mut table = create("hidden-sea", json!({})).unwrap();
    table.types(ONE, "1 1\nundo\n2 2\nrest");
    table.refuses(ONE, "undo");
    table.types(ONE, "2 2");
    table.refuses(ONE, "undo");
    assert_eq!(
        table.moves(),
        ["1 place 2, 2", "1 place rest", "1 fire 2, 2"]
    );
}

#[test]
fn a_shot_is_told_with_the_board_and_the_odds_count_the_unknown_cells() {
    let mut table = create("hidden-sea", json!({})).unwrap();
    assert!(
        table
            .refuses(ONE, "odds")
            .contains("until the firing starts")
    );
    let news = table.types(ONE, "0 0\nrest\n0 0");
    assert!(
        news.contains("Oh no! You sank one of your own ships.\n   0123456789\n0 |x"),
        "{news}"
    );
    assert!(news.contains("Your ships: 4 | Seat 2 ships: 5"), "{news}");
    assert!(
        table
            .types(TWO, "odds")
            .contains("4 ships among the 94 cells")
    );
}

#[test]
fn chinese_numerals_are_read_but_a_hint_has_digits() {
    let mut table = create("open-sea", json!({})).unwrap();
    table.set_language(ONE, "zh").unwrap();
    table.types(ONE, "三，零\n随机");
    assert_eq!(table.moves()[0], "1 place 3, 0");
    let hint = table.types(ONE, "提示");
    assert_eq!(
        hint.matches(|c: char| c.is_ascii_digit()).count(),
        2,
        "{hint}"
    );
}
