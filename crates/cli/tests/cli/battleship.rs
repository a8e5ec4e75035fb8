use battleship_core::Cell;
use battleship_core::shared_sea::{Config, SharedSea};
use tabletop_kit::{Engine, Record, Seat};

use crate::support::Desk;

/// The commands that some lines come to.
fn moves(rules: &str, input: &str) -> Vec<String> {
    let desk = Desk::new();
    desk.run(
        &format!("play battleship {rules} --seed 1 --save game"),
        input,
    );
    desk.moves("game")
}

#[test]
fn a_shared_sea_cell_is_read_however_people_type_it() {
    for typed in [
        "3 4",
        "3,4",
        "(3, 4)",
        "  3   4 \r\n",
        "3\n4",
        "３，４",
        "（３、４）",
        "x=3 y=4",
        "y4 x3",
        "PLACE 3, 4",
        "place at 3 4",
        "\u{feff}3 4",
        "\n\n3\t4",
    ] {
        assert_eq!(moves("", typed), ["1 place 3, 4"], "{typed:?}");
    }
}

#[test]
fn what_is_no_shared_sea_cell_is_never_guessed() {
    for typed in [
        "-3 4", "3.4", "3.0 4", "3 4 5", "34", "10 4", "259 4", "3 x", "fire 3 4",
    ] {
        assert_eq!(moves("", typed), [""; 0], "{typed:?}");
    }
}

#[test]
fn a_classic_cell_is_read_however_people_type_it() {
    for typed in [
        "b7",
        "B 7",
        "7B",
        "7 b",
        "Ｂ７",
        "(b, 7)",
        "b\n7",
        "fire B7",
        "shoot at b7",
    ] {
        let moves = moves(
            "--rules classic --seats human,random",
            &format!("rest\n{typed}"),
        );
        assert_eq!(moves[2], "1 fire B7", "{typed:?}");
    }
}

#[test]
fn a_ship_is_placed_with_a_direction_unless_it_has_one_cell() {
    let input = "a1 h\nclear\nb2\ndown\nplace D4 down\nf6\n";
    let moves = moves("--rules classic --fleet 3,1,1,1", input);
    let expected = [
        "place A1 across",
        "clear",
        "place B2 down",
        "place D4 across",
        "place F6 across",
    ];
    assert_eq!(moves, expected.map(|command| format!("1 {command}")));
}

#[test]
fn the_shared_sea_is_shown_empty_after_each_fleet_and_after_every_shot() {
    let input = "0 0\n0 0\n1 0\n2 0\n3 0\n4 0\n0 0\n0 0\n10 0\n9 9\nresign\n";
    let played = Desk::new()
        .run("play battleship --seed 1", input)
        .succeeds();
    insta::assert_snapshot!(played.out);
}

#[test]
fn a_person_who_sinks_the_five_enemy_ships_wins() {
    let desk = Desk::new();
    desk.run("play battleship --seed 1 --save game", "rest\n");
    let record: Record<SharedSea> = desk.read("game").parse().unwrap();
    assert_eq!(record.config(), &Config::open_sea());
    let ships = Engine::replay(&record)
        .view(Seat::FIRST)
        .ships(Seat::SECOND)
        .unwrap();
    let shot = |cell: Cell| format!("{} {}\n", cell.x(), cell.y());
    let played = desk.run("resume game", String::from_iter(ships.iter().map(shot)));
    let played = played
        .succeeds()
        .says("| Computer ships: 0")
        .says("You win!");
    assert!(played.has("Boom! You sank an enemy ship."));
}

#[test]
fn the_classic_boards_stand_side_by_side() {
    let args = "play battleship --rules classic --size 4x3 --fleet 2,1 --fire again --seats human,human --seed 1";
    let input = "a1 down\nd3\nb1 across\na3\nb1\nd1\na1\na1\na2\nd3\n";
    insta::assert_snapshot!(Desk::new().run(args, input).succeeds().out);
}

#[test]
fn the_largest_boards_fit_eighty_columns() {
    let args = "play battleship --rules classic --size 16x16 --seats human,random";
    let played = Desk::new().run(args, "rest\np16\n").says("fired at P16");
    assert!(played.out.lines().all(|line| line.len() <= 80));
}

#[test]
fn a_bad_coordinate_is_asked_for_again_at_once() {
    assert_eq!(moves("", "12\n3\n4\n"), ["1 place 3, 4"]);
    assert_eq!(moves("", "3\n12\n4\n"), ["1 place 3, 4"]);
}

#[test]
fn a_whole_placing_answers_the_question_about_its_direction() {
    assert_eq!(moves("--rules classic", "c2\nc2 v\n"), ["1 place C2 down"]);
}

#[test]
fn a_placing_can_be_taken_back_and_a_shot_cannot() {
    assert_eq!(
        moves("--rules classic", "a1 h\nundo\nb2 v\n"),
        ["1 place B2 down"]
    );
    let fired = moves("--rules classic", "rest\nb7\n");
    assert_eq!(moves("--rules classic", "rest\nb7\nundo\n"), fired);
}
