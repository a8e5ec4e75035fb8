//! `picture` and `replay --html`.

use crate::support::{Desk, every_rule_set};

fn played(desk: &Desk, game: &str) {
    let args = format!("play {game} --seats random,random --seed 918273645 --max-turns 6");
    desk.run(&format!("{args} --save game --force"), "");
}

fn output(desk: &Desk, args: &str) -> String {
    desk.run(args, "").succeeds().out
}

#[test]
fn a_picture_is_the_spectator_s_at_the_end_unless_told_otherwise() {
    let desk = Desk::new();
    played(&desk, "battleship --rules classic");
    let picture = |flags: &str| output(&desk, &format!("picture game {flags}"));
    let moves = desk.moves("game").len();
    assert_eq!(
        picture(""),
        picture(&format!("--as spectator --move {moves}"))
    );
    let ships = |flags| picture(flags).matches(r#"class="ship""#).count();
    assert_eq!(["", "--as 2", "--as 2 --move 0"].map(ships), [0, 5, 0]);
    (desk.run("picture game --move 999", "")).fails(2, &format!("moves 0 to {moves}"));
    desk.run("picture game --as 3", "").fails(2, "seat 3");
    desk.run("picture nothing", "")
        .fails(1, "cannot read nothing");
}

#[test]
fn every_rule_set_has_a_picture_and_a_page_without_the_seed() {
    let desk = Desk::new();
    for (game, _) in every_rule_set() {
        let seats = if game.starts_with("risk") {
            "random,random,random"
        } else {
            "random,random"
        };
        let play = format!("play {game} --seats {seats} --seed 918273645 --max-turns 3");
        desk.run(&format!("{play} --save game --force"), "");
        let picture = output(&desk, "picture game");
        assert!(picture.starts_with("<svg ") && picture.contains(" id="));
        assert_eq!(
            output(&desk, "picture game --id-prefix left-"),
            picture.replace(" id=\"", " id=\"left-")
        );
        let page = output(&desk, "replay game --html --as 1");
        assert!(
            page.contains("<svg ") && !page.contains("918273645"),
            "{game}"
        );
        let told = output(&desk, "replay game --as 1");
        assert!(
            told.lines()
                .all(|line| page.contains(&serde_json::to_string(line).unwrap()))
        );
    }
    desk.run("replay game --html --json", "").fails(2, "--json");
}

#[test]
fn a_map_file_gives_a_record_its_coordinates() {
    let desk = Desk::new();
    let map = "[Continents]\nIsles=1\n[Territories]\nA,0,0,Isles,B\nB,0,9,Isles,A,C\nC,9,9,Isles,B";
    desk.write("isles.map", map);
    desk.write("other.map", map.replace("Isles", "Rocks"));
    played(&desk, "risk --rules classic --map isles.map");
    for verb in ["picture game", "replay game --html"] {
        assert_ne!(
            output(&desk, verb),
            output(&desk, &format!("{verb} --map isles.map"))
        );
        let other = desk.run(&format!("{verb} --map other.map"), "");
        other.fails(1, "other.map: the game was not played on this map");
    }
}
