use serde_json::json;

use crate::support::{Desk, SMALL_MAP};

fn desk_with(map: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::new();
    desk.write("my.map", map);
    desk
}

#[test]
fn a_map_is_described_with_its_warnings_apart() {
    let desk = desk_with(SMALL_MAP);
    let described = desk.run("map my.map", "").succeeds();
    assert!(
        described.err.starts_with("warning: my.map: line 7"),
        "{}",
        described.err
    );
    insta::assert_snapshot!(described.out);
    let warning = r#"line 7: the border from "Tower" to "Bog" is one-way"#;
    assert_eq!(
        desk.run("map my.map --json", "").json(),
        json!({"territories": 5, "regions": 2, "borders": 6, "one_way": 1, "playable": true, "warnings": [warning]})
    );
}

#[test]
fn a_malformed_or_missing_map_is_a_bad_file() {
    let desk = desk_with(SMALL_MAP.replace("Bog,0,0,South,東京", "Bog,0,0,South,Atlantis"));
    for verb in [
        "map",
        "play risk --map",
        "sim risk --games 1 --seed 1 --map",
    ] {
        desk.run(&format!("{verb} my.map"), "")
            .fails(1, "my.map: line 9")
            .fails(1, "Atlantis");
        desk.run(&format!("{verb} none.map"), "")
            .fails(1, "cannot read none.map");
    }
}

#[test]
fn a_map_may_be_as_large_as_the_limit_and_no_larger() {
    let padded = |size: usize| SMALL_MAP.to_owned() + &" ".repeat(size - SMALL_MAP.len());
    desk_with(padded(1 << 20)).run("map my.map", "").succeeds();
    desk_with(padded((1 << 20) + 1))
        .run("map my.map", "")
        .fails(1, "at most 1 MiB");
}

#[test]
fn a_map_in_pieces_is_described_but_not_played() {
    let desk = desk_with("[Continents]\nAll=1\n[Territories]\nA,0,0,All\nB,0,0,All\n");
    assert_eq!(desk.run("map my.map --json", "").json()["playable"], false);
    desk.run("play risk --map my.map", "")
        .fails(1, "error: my.map");
}

#[test]
fn a_custom_map_is_a_table_in_which_wide_names_line_up() {
    let args = "play risk --rules classic --deal draft --map my.map --seats human,human";
    let out = desk_with(SMALL_MAP).run(args, "東\nhar\n").out;
    insta::assert_snapshot!(&out[out.rfind("  Territory ").unwrap()..]);
}

#[test]
fn a_saved_game_needs_its_map_file_no_more() {
    let desk = desk_with(SMALL_MAP);
    desk.run(
        "play risk --map my.map --seats human,rush --seed 1 --save game",
        "auto\n",
    );
    std::fs::remove_file(desk.path("my.map")).unwrap();
    desk.run("resume game", "auto game").succeeds().says("東京");
}

#[test]
fn no_name_however_odd_breaks_a_command_or_reaches_the_terminal_as_a_control() {
    let names = [
        "3",
        "all",
        "to",
        "Paris",
        "Paris Nord",
        "say \"hi\"",
        "red\x1b[31m",
        "quit",
    ];
    let mut map = String::from("[Continents]\nAll\x07=1\n[Territories]\n");
    for (index, name) in names.iter().enumerate() {
        map += &format!("{name},0,0,All\x07,{}\n", names[(index + 1) % names.len()]);
    }
    let desk = desk_with(map);
    let claims = "3\nall\nto\nparis\nparis n\nsay\nred\nclaim quit\n";
    let args =
        "play risk --rules classic --deal draft --map my.map --seats human,human --save game";
    let played = desk.run(args, format!("{claims}place 1 on 3\nplace all all\n"));
    assert_eq!(desk.moves("game").len(), names.len() + 1, "{}", played.out);
    assert_eq!(desk.moves("game")[3], r#"2 claim "Paris""#);
    for run in [
        played,
        desk.run("map my.map", ""),
        desk.run("replay game", "").succeeds(),
    ] {
        assert!(!(run.out + &run.err).contains(['\x1b', '\x07']));
    }
}
