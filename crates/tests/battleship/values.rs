//! Cells, sizes, berths and fleets.

use battleship_core::Direction::{Across, Down};
use battleship_core::{
    Answer, Berth, Cell, CellSet, Contact, Fleet, FleetError, Ship, ShipId, Size, SizeError,
};
use serde_json::{from_value, json, to_value};

use crate::support::{cell, cells, ship, tampered};

fn set(names: &str) -> CellSet {
    cells(names).into_iter().collect()
}

#[test]
fn a_cell_is_a_column_letter_and_a_row_number() {
    for (x, y, name) in [
        (0, 0, "A1"),
        (9, 9, "J10"),
        (1, 6, "B7"),
        (25, 0, "Z1"),
        (26, 0, "AA1"),
        (255, 255, "IV256"),
    ] {
        let made = Cell::new(x, y);
        assert_eq!(
            (made.x(), made.y(), made.to_string()),
            (x, y, name.to_owned())
        );
        assert_eq!(name.parse(), Ok(made));
        assert_eq!(name.to_lowercase().parse(), Ok(made));
    }
    assert_eq!(format!("{:>4}|{:?}", cell("B7"), cell("B7")), "  B7|(1, 6)");
}

#[test]
fn other_text_is_not_a_cell() {
    for text in [
        "",
        "A",
        "7",
        "7B",
        "A0",
        "A-1",
        "A+1",
        "A 1",
        "A257",
        "IW1",
        "A1x",
        "É1",
        "A99999999999",
        "AAAAAAAAA1",
    ] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}

#[test]
fn wide_letters_digits_and_commas_are_read_as_their_narrow_twins() {
    for text in ["Ｃ１２", "ｃ12", "C１2"] {
        assert_eq!(text.parse(), Ok(Cell::new(2, 11)), "{text}");
    }
    for text in ["１２ｘ７", "１２Ｘ7", "12\u{3000}×\u{3000}７"] {
        assert_eq!(text.parse(), Size::new(12, 7), "{text}");
    }
    for text in ["６，３，１０", "6、3、10", "6,\u{3000}３， 10"] {
        assert_eq!(text.parse(), Fleet::from_lengths([6, 3, 10]), "{text}");
    }
    assert_eq!("１７ｘ３".parse::<Size>(), Err(SizeError::OutOfRange));
    assert_eq!("２，－１".parse::<Fleet>(), Err(FleetError::Unreadable));
}

#[test]
fn cells_sort_in_reading_order() {
    assert!(cell("J1") < cell("A2") && cell("A2") < cell("B2"));
}

#[test]
fn each_side_of_a_board_is_from_1_to_16() {
    for (width, height) in [(1, 1), (16, 16), (1, 16), (7, 3)] {
        let size = Size::new(width, height).unwrap();
        assert_eq!((size.width(), size.height()), (width, height));
        assert_eq!(size.cells().len(), usize::from(width) * usize::from(height));
        assert_eq!(size.to_string().parse(), Ok(size));
    }
    for (width, height) in [(0, 5), (5, 0), (17, 5), (5, 17), (255, 255)] {
        assert_eq!(Size::new(width, height), Err(SizeError::OutOfRange));
        assert!(from_value::<Size>(json!({ "width": width, "height": height })).is_err());
    }
}

#[test]
fn a_size_parses_as_width_by_height() {
    for text in ["7x3", "7X3", " 7 × 3 "] {
        assert_eq!(text.parse(), Size::new(7, 3));
    }
    for text in ["", "10", "x", "10x", "-1x5", "+1x5", "5x5x5"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::Unreadable), "{text}");
    }
    assert_eq!("10x99999999999".parse::<Size>(), Err(SizeError::OutOfRange));
}

#[test]
fn a_board_contains_its_cells_and_no_others() {
    let size = Size::new(3, 2).unwrap();
    assert_eq!(size.cells(), set("A1 B1 C1 A2 B2 C2"));
    assert_eq!(
        ["C2", "D2", "C3"].map(|name| size.contains(cell(name))),
        [true, false, false]
    );
}

#[test]
fn a_cell_set_does_the_algebra_of_sets() {
    let (one, other) = (set("A1 P1 C9 P16"), set("C9 A5 P16"));
    assert_eq!(one | other, set("A1 P1 A5 C9 P16"));
    assert_eq!(one & other, set("C9 P16"));
    assert_eq!(one - other, set("A1 P1"));
    assert!(!one.is_disjoint(&other) && (one - other).is_disjoint(&other));
    assert!(!one.is_subset(&other) && (one & other).is_subset(&other));
    assert!(CellSet::EMPTY.is_empty() && !one.is_empty());
    let mut changed = one;
    changed |= other;
    changed -= set("A1");
    changed &= one;
    assert_eq!(changed, set("P1 C9 P16"));
}

#[test]
fn a_cell_set_iterates_in_reading_order_and_knows_its_length() {
    let listed = cells("B1 P1 A2 D4 A5 H9 A13 P16");
    let all: CellSet = listed.iter().rev().copied().collect();
    assert_eq!(Vec::from_iter(all), listed);
    assert_eq!(Vec::from_iter(&all), listed);
    assert_eq!((all.len(), all.iter().skip(3).len()), (8, 5));
    assert_eq!(format!("{:?}", set("B1 A2")), "{(1, 0), (0, 1)}");
}

#[test]
fn a_cell_set_holds_a_cell_once_and_none_off_the_largest_board() {
    let mut some = CellSet::from(cell("B2"));
    some.insert(cell("B2"));
    for wild in [Cell::new(17, 1), Cell::new(1, 17), Cell::new(255, 255)] {
        some.insert(wild);
        some.remove(wild);
        assert!(!some.contains(wild));
        assert!(from_value::<CellSet>(json!([wild])).is_err());
    }
    some.remove(cell("C2"));
    assert_eq!(Vec::from_iter(some), cells("B2"));
    assert!(some.contains(cell("B2")) && !some.contains(cell("A2")));
    assert_eq!(
        from_value::<CellSet>(to_value(some).unwrap()).unwrap(),
        some
    );
    some.remove(cell("B2"));
    assert!(some.is_empty());
}

#[test]
fn every_berth_is_listed_once_those_flush_with_the_edge_too() {
    for (length, count) in [
        (5, 120),
        (4, 140),
        (3, 160),
        (2, 180),
        (1, 100),
        (10, 20),
        (11, 0),
        (0, 0),
    ] {
        let berths: Vec<_> = Size::STANDARD.berths(length).map(Berth::cells).collect();
        let distinct: std::collections::HashSet<_> = berths.iter().collect();
        assert_eq!(
            (berths.len(), distinct.len()),
            (count, count),
            "length {length}"
        );
    }
}

#[test]
fn berths_are_listed_across_then_down_in_reading_order() {
    let berths: Vec<_> = Size::new(3, 2)
        .unwrap()
        .berths(2)
        .map(|berth| berth.to_string())
        .collect();
    assert_eq!(
        berths.join(", "),
        "A1 across, B1 across, A2 across, B2 across, A1 down, B1 down, C1 down"
    );
}

#[test]
fn a_berth_covers_a_straight_run_and_without_contact_reaches_all_round() {
    let berth = |name, direction| Size::MAX.berth(cell(name), direction, 2).unwrap();
    let down = berth("C2", Down);
    assert_eq!(
        (down.cell(), down.direction(), down.length()),
        (cell("C2"), Down, 2)
    );
    assert_eq!(down.cells(), set("C2 C3"));
    assert_eq!(down.reach(Contact::Allowed), down.cells());
    assert_eq!(
        down.reach(Contact::Forbidden),
        set("B1 C1 D1 B2 C2 D2 B3 C3 D3 B4 C4 D4")
    );
    assert_eq!(
        berth("A1", Across).reach(Contact::Forbidden),
        set("A1 B1 C1 A2 B2 C2")
    );
    assert_eq!(
        berth("O16", Across).reach(Contact::Forbidden),
        set("N15 O15 P15 N16 O16 P16")
    );
}

#[test]
fn no_berth_leaves_the_board_even_through_json() {
    assert_eq!(Size::STANDARD.berth(Cell::new(255, 0), Across, 1), None);
    let berth = Size::MAX.berth(cell("O1"), Across, 2).unwrap();
    assert_eq!(tampered(&berth, &[]), Ok(berth));
    for length in [0, 3, 255] {
        assert!(tampered::<Berth>(&berth, &[("/length", json!(length))]).is_err());
    }
}

#[test]
fn a_sinking_is_a_hit() {
    assert_eq!(
        [Answer::Miss, Answer::Hit, Answer::Sunk(ship(1))].map(Answer::is_hit),
        [false, true, true]
    );
}

#[test]
fn ships_are_numbered_from_1_to_15() {
    assert_eq!(
        (ship(15).number(), ship(15).index(), ship(3).to_string()),
        (15, 14, "ship 3".into())
    );
    assert_eq!(
        (ShipId::new(0), ShipId::new(16), ShipId::from_index(0)),
        (None, None, Some(ship(1)))
    );
    assert_eq!(to_value(ship(3)).unwrap(), json!(3));
    assert_eq!(from_value::<ShipId>(json!(3)).unwrap(), ship(3));
    assert!(
        [0, 16, -1]
            .iter()
            .all(|number| from_value::<ShipId>(json!(number)).is_err())
    );
}

#[test]
fn the_default_fleet_is_the_boxed_one() {
    let fleet = Fleet::default();
    let ships: Vec<_> = fleet
        .iter()
        .map(|(id, ship)| (id.number(), ship.name(), ship.length()))
        .collect();
    let boxed = [
        (1, "Carrier", 5),
        (2, "Battleship", 4),
        (3, "Cruiser", 3),
        (4, "Submarine", 3),
        (5, "Destroyer", 2),
    ];
    assert_eq!(ships, boxed);
    assert_eq!(
        (fleet.ship(ship(2)).map(Ship::length), fleet.ship(ship(6))),
        (Some(4), None)
    );
    assert_eq!(" 5, 4,3 ,3,2".parse(), Ok(fleet));
}

#[test]
fn ships_made_from_lengths_have_distinct_names() {
    let fleet = Fleet::from_lengths([6, 3, 3, 3, 1, 1, 1]).unwrap();
    let names: Vec<_> = fleet.ships().iter().map(Ship::name).collect();
    assert_eq!(
        names.join(", "),
        "Supercarrier, Cruiser, Submarine, Submarine B, Patrol boat, Patrol boat B, Patrol boat C"
    );
}

#[test]
fn ships_are_numbered_from_1() {
    let refusal = battleship_core::ShipId::try_from(0)
        .unwrap_err()
        .to_string();
    assert_eq!(refusal, "ships are numbered from 1 to 15, not 0");
}

#[test]
fn a_fleet_has_1_to_15_ships_of_1_to_16_cells() {
    assert!(Fleet::from_lengths([1]).is_ok() && Fleet::from_lengths([16; 15]).is_ok());
    assert_eq!(Fleet::from_lengths([]), Err(FleetError::ShipCount));
    assert_eq!(Fleet::from_lengths([1; 16]), Err(FleetError::ShipCount));
    assert_eq!(
        Fleet::from_lengths(std::iter::repeat(1)),
        Err(FleetError::ShipCount)
    );
    for text in ["2,0", "2,17", "2,4294967295"] {
        assert_eq!(
            text.parse::<Fleet>(),
            Err(FleetError::Length { ship: ship(2) })
        );
    }
    for text in ["", "2,", "2,-1", "2 3", "two"] {
        assert_eq!(text.parse::<Fleet>(), Err(FleetError::Unreadable));
    }
    assert_eq!(tampered(&Fleet::default(), &[]), Ok(Fleet::default()));
    assert!(tampered::<Fleet>(&Fleet::default(), &[("/0/length", json!(0))]).is_err());
}

#[test]
fn a_name_is_1_to_40_characters_that_cannot_act_on_a_terminal() {
    assert!(Fleet::new([("舟".repeat(40), 1), ("x".into(), 1)]).is_ok());
    for name in [
        "",
        "  ",
        "two\nlines",
        "\u{1b}[2J",
        "\u{202e}",
        &"x".repeat(41),
    ] {
        assert_eq!(
            Fleet::new([(name, 1)]),
            Err(FleetError::Name { ship: ship(1) }),
            "{name:?}"
        );
    }
}
