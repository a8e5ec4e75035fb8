//! Named hits, volleys and deploying together, by typed lines.

use battleship_core::classic::{Chart, Classic, Rules};
use battleship_core::talk::{Detail, Page, Scene};
use battleship_core::{Hosted, ShipId, Table};
use serde_json::json;

use crate::support::table::{Type, create, deployed};
use crate::support::{ONE, TWO};

#[test]
fn a_named_hit_is_told_and_drawn_with_its_ship() {
    let mut table = deployed("boxed");
    assert!(
        table
            .types(ONE, "b3")
            .ends_with("You fired at B3 and hit the Destroyer!\n")
    );
    let board = table.board(ONE).to_string();
    assert!(
        board.contains(" 3 .[2]. .") && board.contains("Hits: 1 Cruiser (3), 2 Destroyer (2)"),
        "{board}"
    );
    let chart = Chart::from_shots(&Rules::default(), "B2 hit submarine, C2 hit 1").unwrap();
    let ships = ["B2", "C2"].map(|name| chart.ship_at(name.parse().unwrap()));
    assert_eq!(ships, [4, 1].map(ShipId::new));
}

#[test]
fn a_volley_is_called_in_one_line_or_in_several() {
    for typed in [
        "a1 d2",
        "A1, D2",
        "call a1 and 2d",
        "fire A1 D2",
        "a1\nd2",
        "b2\nundo\na1\nd2",
    ] {
        let mut table = deployed("boxed-salvo");
        let news = table.types(ONE, typed);
        assert_eq!(table.moves()[4..], ["1 fire A1", "1 fire D2"], "{typed:?}");
        assert!(
            news.ends_with("You fired at A1 and hit the Cruiser!\nYou fired at D2 and missed.\n")
        );
        assert!(table.refuses(ONE, "undo").contains("revealed"));
    }
}

#[test]
fn a_line_with_a_call_that_is_wrong_calls_nothing() {
    let mut table = deployed("boxed-salvo");
    for (typed, cause) in [
        ("a1 a1", "A1 is in this volley already"),
        ("a1 e1", "E1 is off the board"),
        ("a1 a2 a3", "that is 3 cells, and you have 2 shots left"),
        ("a1 a2 b", "is not a command"),
    ] {
        let refusal = table.refuses(ONE, typed);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(table.refuses(TWO, "a1 a2").contains("seat 1's turn"));
    assert!(
        deployed("classic")
            .refuses(ONE, "a1 a2")
            .contains("is not a command")
    );
}

#[test]
fn a_call_that_waits_is_shown_to_both_seats() {
    let mut table = deployed("boxed-salvo");
    assert!(table.types(ONE, "b2").ends_with("You called B2.\n"));
    assert!(table.question(ONE).ends_with("(1 shot left)"));
    assert!(
        table
            .news(TWO, Detail::Summary)
            .unwrap()
            .to_string()
            .ends_with("Seat 1 called B2.\n")
    );
    assert!(table.board(TWO).to_string().contains("\n 2 . ? . ."));
    assert!(table.types(ONE, "odds").contains("  ? "));
    let mut standing = Page::default();
    Classic::talk().standing(&Scene::new(table.engine().unwrap(), TWO), &mut standing);
    let end = "Seat 2 has afloat: Cruiser (3) and Destroyer (2).\nThis turn has 1 shot left.\n";
    assert!(standing.to_string().ends_with(end), "{standing}");
}

#[test]
fn the_help_is_that_of_the_rules_in_play() {
    let told = |mut table: Table| table.types(ONE, "rules") + &table.types(ONE, "help");
    let plain = told(create("classic", json!({})).unwrap());
    let all = told(create("boxed-salvo", json!({ "deploy": "together" })).unwrap());
    for words in [
        "names its ship",
        "before any is answered",
        "at the same time",
        "call shots",
    ] {
        assert!(all.contains(words) && !plain.contains(words), "{words}");
    }
    assert!(plain.contains("does not name the ship") && !all.contains("does not name the ship"));
}

#[test]
fn seats_that_deploy_together_are_both_asked_and_hear_only_of_a_whole_fleet() {
    let mut table = create("classic", json!({ "deploy": "together" })).unwrap();
    table.types(ONE, "a1 h");
    table.types(TWO, "a1 v\nb1 v");
    assert_eq!(table.news(ONE, Detail::Full), None);
    table.types(ONE, "undo");
    assert_eq!(table.news(TWO, Detail::Full), None);
    assert!(table.question(ONE).contains("Carrier") && table.question(TWO).contains("Cruiser"));
    table.types(TWO, "rest");
    assert_eq!(table.prompt(TWO), None);
    let news = table.news(ONE, Detail::Full).unwrap();
    assert_eq!(news.to_string(), "Seat 2 deployed the whole fleet.\n");
}

#[test]
fn a_seat_that_is_ready_first_and_fires_is_told_that_the_fleets_are_not_placed_yet() {
    for (deploy, ready) in [("together", ONE), ("together", TWO), ("in_turn", ONE)] {
        let mut table = create("boxed-salvo", json!({ "deploy": deploy })).unwrap();
        table.types(ready, "rest");
        for typed in ["fire c4", "c4", "c4 d5"] {
            let refusal = table.refuses(ready, typed);
            assert!(
                refusal.contains("the fleets are not placed yet"),
                "{refusal}"
            );
        }
    }
}
