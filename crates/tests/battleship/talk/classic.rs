use battleship_core::classic::{Chart, Rules};
use battleship_core::{Answer, ShipId};
use serde_json::json;

use crate::support::table::{Type, create, deployed};
use crate::support::{ONE, TWO};

#[test]
fn a_cell_is_read_however_people_type_it() {
    for typed in ["b2", "2 B", "Ｂ２", "(b, 2)", "b\n2", "2\nb", "shoot at b2"] {
        let mut table = deployed("classic");
        table.types(ONE, typed);
        assert_eq!(table.moves()[4], "1 fire B2", "{typed:?}");
    }
}

#[test]
fn half_a_cell_that_is_off_the_board_is_refused_at_once() {
    let mut table = create("classic", json!({})).unwrap();
    for typed in ["11", "0", "k", "k1"] {
        assert!(
            table.refuses(ONE, typed).contains("from A1 to J10"),
            "{typed}"
        );
    }
}

#[test]
fn a_ship_is_placed_with_a_direction_unless_it_has_one_cell() {
    let mut table = create("classic", json!({ "fleet": [3, 2, 1, 1, 1] })).unwrap();
    table.types(ONE, "a1");
    assert_eq!(table.question(ONE), "Across or down");
    table.types(ONE, "a1 h\nb2\nv\nplace D4 down\nf6\nundo");
    assert_eq!(
        table.moves(),
        ["1 place A1 across", "1 place B2 down", "1 place D4 across"]
    );
}

#[test]
fn a_line_may_name_the_ship_that_is_next_and_no_other() {
    let mut table = create("classic", json!({ "fleet": [5, 2, 2, 2] })).unwrap();
    let refusal = table.refuses(ONE, "destroyer a1 down");
    assert!(refusal.ends_with("the next is the Carrier"), "{refusal}");
    assert!(
        table
            .refuses(ONE, "carrier")
            .contains("a cell and a direction")
    );
    table.types(ONE, "place the Carrier at a1\ndown\n把驱逐舰放在C1竖着");
    table.types(ONE, "destroyer b7 down\nDestroyer C: e1 across");
    let placed = ["A1 down", "C1 down", "B7 down", "E1 across"];
    assert_eq!(table.moves(), placed.map(|it| format!("1 place {it}")));
}

#[test]
fn a_row_may_be_a_chinese_numeral() {
    let mut table = create("classic", json!({ "size": "16x16" })).unwrap();
    table.types(ONE, "A一横向\nB十横向\n部署C十六横向");
    let placed = ["A1", "B10", "C16"];
    assert_eq!(
        table.moves(),
        placed.map(|it| format!("1 place {it} across"))
    );
}

#[test]
fn the_boards_stand_side_by_side_where_they_fit() {
    let mut table = deployed("classic");
    assert!(
        table
            .types(ONE, "b1")
            .ends_with("You fired at B1 and hit a ship!\n")
    );
    table.types(TWO, "d2");
    table.set_columns(30);
    let boards = "\
Your board     Seat 2
   A B C D        A B C D
 1 # # # .      1 .[X]. .
 2 . . .[-]     2 . . . .
 3 # # . .      3 . . . .
Afloat: 3 2    Afloat: 3 2
";
    assert!(table.board(ONE).to_string().starts_with(boards));
    table.set_columns(20);
    assert!(
        table
            .board(ONE)
            .to_string()
            .contains("Afloat: 3 2\n\nSeat 2\n")
    );
}

#[test]
fn the_odds_are_those_of_the_other_board_whoever_is_to_play() {
    let mut table = deployed("classic");
    assert!(table.types(ONE, "a1\nodds").contains("\n 1  X "));
    assert!(!table.types(TWO, "odds").contains("\n 1  X "));
}

#[test]
fn a_list_of_shots_gives_a_ship_by_its_number_or_its_name() {
    let read = |text| Chart::from_shots(&Rules::default(), text).map_err(|it| it.to_string());
    let chart = read("b2 HIT; D4 miss,\nB3 sunk 5").unwrap();
    assert_eq!(
        chart.answer("B3".parse().unwrap()),
        ShipId::new(5).map(Answer::Sunk)
    );
    assert_eq!(read("B2 hit, D4 miss, B3 sunk destroyer"), Ok(chart));
    for (text, cause) in [
        ("B2", "a cell and its answer"),
        ("B2 sunk", "a cell and its answer"),
        ("B2 hit, B2 miss", "\"b2 miss\": B2 is fired at twice"),
        ("K1 miss", "off the 10x10 board"),
        ("B2 sunk 6", "no ship of that number"),
        ("B2 sunk crusier", "Did you mean Cruiser"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}");
    }
}
