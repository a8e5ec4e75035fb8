//! Card files: given, found beside their map, missing and bad.

use risk_core::Record;
use risk_core::classic::Classic;
use serde_json::json;

use crate::support::Desk;

const MAP: &str = "\
[files]
crd isles.cards
[continents]
East 1 red
West 2 blue
[countries]
1 Ayre 1 0 0
2 Bute 1 0 0
3 Coll 1 0 0
4 Mull 2 0 0
5 Skye 2 0 0
6 Uist 2 0 0
[borders]
1 2 6
2 1 3
3 2 4
4 3 5
5 4 6
6 5 1
";
const CARDS: &str = "[cards]\nInfantry 1\nCannon 1\nCavalry 5\nCannon 77\nwildcard\n";
const MISSIONS: &str =
    "[missions]\n0 0 0 1 0 0 East\n0 0 0 2 0 0 West\n0 4 1 0 0 0 Four\n0 5 1 0 0 0 Five\n";

fn isles() -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("maps")).unwrap();
    desk.write("maps/isles.map", MAP);
    desk.write("maps/isles.cards", format!("{CARDS}{MISSIONS}"));
    desk.write(
        "other.cards",
        format!("{CARDS}wildcard\nwildcard\nwildcard\n"),
    );
    desk
}

#[test]
fn map_counts_the_cards_that_it_finds_or_is_given() {
    let desk = isles();
    for (flags, expected) in [("", [3, 1, 4]), ("--card-file other.cards", [3, 4, 0])] {
        let found = desk
            .run(&format!("map maps/isles.map --json {flags}"), "")
            .json();
        assert_eq!(
            json!([found["cards"], found["wild_cards"], found["missions"]]),
            json!(expected)
        );
        assert!(found["warnings"][0].as_str().unwrap().contains("77"));
    }
    desk.run("map maps/isles.map", "")
        .says("3 cards, 1 wild card and 4 missions");
    let bare = desk.run("map maps/isles.map --no-card-file --json", "");
    let bare = bare.json();
    assert!(bare["cards"].is_null() && bare["warnings"] == json!([]));
}

#[test]
fn every_rule_set_finds_the_card_file_unless_it_is_told_otherwise() {
    let desk = isles();
    desk.write("my.json", r#"{"deck": {"wild": 7}}"#);
    for (flags, wild) in [
        ("--rules boxed", 1),
        ("--rules secret-mission", 1),
        ("--rules capital --card-file other.cards", 4),
        ("--rules capital --config my.json", 7),
        ("--rules classic", 1),
        ("--rules classic --set goal=missions", 1),
        ("--rules classic --no-card-file", 2),
        ("--rules boxed --no-card-file", 2),
        (
            "--rules classic --config my.json --card-file other.cards",
            4,
        ),
    ] {
        let game = format!("risk --map maps/isles.map --seats rush,rush,rush --seed 1 {flags}");
        desk.run(&format!("sim {game} --games 2"), "").succeeds();
        desk.run(&format!("play {game} --save game --force"), "")
            .succeeds();
        let record: Record<Classic> = desk.read("game").parse().unwrap();
        assert_eq!(
            record.config().rules().settings().deck.wild_cards(),
            wild,
            "{flags}"
        );
    }
}

#[test]
fn the_rules_of_missions_take_a_card_files_missions() {
    let desk = isles();
    let play = "play risk --map maps/isles.map --save game --card-file";
    desk.run(&format!("{play} other.cards"), "")
        .fails(1, "no missions");
    desk.run(&format!("{play} maps/isles.cards"), "quit")
        .succeeds();
    assert_eq!(desk.read("game").matches("\nmission ").count(), 4);
    desk.run("play trail --card-file other.cards", "")
        .fails(2, "--card-file goes only with");
}

#[test]
fn the_rules_of_missions_find_a_card_file_and_keep_their_own_missions_if_it_has_none() {
    let desk = isles();
    let record = |flags: &str| {
        let play = "play risk --map maps/isles.map --seed 1 --save game --force";
        desk.run(&format!("{play} {flags}"), "quit").succeeds();
        desk.read("game")
    };
    assert_eq!(record(""), record("--card-file maps/isles.cards"));
    assert_ne!(record(""), record("--no-card-file"));
    desk.write("maps/isles.cards", CARDS);
    assert_eq!(record(""), record("--no-card-file"));
}

#[test]
fn a_card_file_is_found_in_any_letter_case() {
    let desk = isles();
    std::fs::rename(desk.path("maps/isles.cards"), desk.path("ISLES.Cards")).unwrap();
    desk.write("isles.map", MAP);
    assert_eq!(desk.run("map isles.map --json", "").json()["missions"], 4);
}

#[test]
fn a_card_file_that_stops_a_game_can_be_left_out() {
    let desk = isles();
    desk.write("maps/isles.cards", "[cards]\nDragon 1\n");
    let play = |flags: &str| desk.run(&format!("play risk --map maps/isles.map {flags}"), "quit");
    for rules in ["--rules classic", "--rules missions"] {
        let refused = play(rules).fails(1, "maps/isles.cards: line 2");
        refused.fails(1, "--no-card-file leaves it out");
        assert_eq!(play(&format!("{rules} --no-card-file")).succeeds().err, "");
    }
    desk.write("maps/isles.cards", "[missions]\n0 0 0 1 0 0 East\n");
    play("--rules secret-mission").fails(1, "maps/isles.cards: 3 seats need a mission each");
    desk.run("play risk --no-card-file --card-file other.cards", "")
        .fails(2, "cannot be used with");
    desk.run("play trail --no-card-file", "")
        .fails(2, "--no-card-file goes only with");
}

#[test]
fn a_card_file_that_is_missing_or_bad_is_named() {
    let desk = isles();
    let play = "play risk --rules boxed --map maps/isles.map";
    desk.write("maps/isles.cards", "[cards]\nwildcard\nDragon 1\n");
    desk.run(play, "").fails(1, "maps/isles.cards: line 3");
    desk.run("map maps/isles.map --card-file maps/isles.cards", "")
        .fails(1, "line 3");
    let described = desk.run("map maps/isles.map --json", "").json();
    assert!(described["warnings"].to_string().contains("line 3") && described["cards"].is_null());

    std::fs::remove_file(desk.path("maps/isles.cards")).unwrap();
    for args in [play, "map maps/isles.map"] {
        let warned = desk.run(args, "quit").succeeds();
        assert!(warned.err.contains("isles.cards is not beside it"));
    }
    desk.run(&format!("{play} --card-file none"), "")
        .fails(1, "cannot read none");
}
