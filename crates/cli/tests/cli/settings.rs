//! `--set`, `--config`, and the verbs that describe a rule set.

use crate::support::{Desk, every_rule_set, run};

/// The record of a game before anybody has moved.
fn record(desk: &Desk, args: &str) -> String {
    let args = format!("play {args} --seed 1 --save game --force");
    desk.run(&args, "quit").succeeds();
    desk.read("game")
}

#[test]
fn set_reaches_what_the_short_flags_do_and_what_they_do_not() {
    let desk = Desk::new();
    for (game, short, set) in [
        (
            "battleship --rules classic",
            "--size 7x6 --fire again",
            "--set size=7x6 --set 'fire=\"again\"'",
        ),
        (
            "battleship",
            "--rules hidden-sea",
            "--set visibility=hidden",
        ),
        (
            "risk",
            "--seats human,planner,planner",
            "--set seats=5 --set seats=3",
        ),
        (
            "trail",
            "--name A --trail complex",
            r#"--set names=["A","Computer"] --set route=complex"#,
        ),
    ] {
        let with = |flags| record(&desk, &format!("{game} {flags}"));
        assert_eq!(with(set), with(short));
    }
    assert!(
        record(&desk, "risk --rules classic --set fortifying=chain").contains("fortifying chain")
    );
    let turns = |sides| {
        let args =
            format!(r#"sim trail --games 50 --seed 1 --json --set dice={{"sides":{sides}}}"#);
        run(&args).json()["turns"].as_u64()
    };
    assert!(turns(20) < turns(2));
}

#[test]
fn a_setting_that_cannot_be_used_is_a_bad_argument_and_the_known_ones_are_listed() {
    for (flags, cause) in [
        ("--set fortify=chain", "fortifying"),
        ("--set fortifying=anywhere", "chain"),
        ("--set seats=many", "`seats`"),
        ("--set seats", "KEY=VALUE"),
        ("--set deal=all --deal draft", "disagree"),
        ("--set seats=3 --seats rush,rush", "disagree"),
    ] {
        for verb in ["play", "sim --games 1 --seed 1"] {
            let refused = run(&format!("{verb} risk --rules classic {flags}"));
            assert_eq!(refused.fails(2, cause).out, "");
        }
    }
}

#[test]
fn a_config_is_read_whole_or_in_part_as_editors_save_it_and_flags_win() {
    let desk = Desk::new();
    let expected = record(
        &desk,
        "risk --rules classic --set seats=3 --set fortifying=chain",
    );
    let typed: risk_core::Record<risk_core::classic::Classic> = expected.parse().unwrap();
    for (config, flags) in [
        (serde_json::to_string(typed.config()).unwrap().as_str(), ""),
        (
            "\u{feff}{\"seats\": 3,\r\n \"fortifying\": \"chain\"}\r\n",
            "",
        ),
        (
            r#"{"rules": {"seats": 3, "deal": "draft"}}"#,
            "--deal all --set fortifying=chain",
        ),
        (
            r#"{"seats": 6, "fortifying": "chain"}"#,
            "--seats human,planner,planner",
        ),
    ] {
        desk.write("my.json", config);
        let args = format!("risk --rules classic --config my.json {flags}");
        assert_eq!(record(&desk, &args), expected, "{config}");
    }
    desk.write(
        "my.json",
        r#"{"rules": {"names": ["Ada", "Bo"], "route": "easy"}}"#,
    );
    let played = desk.run("play trail --config my.json", "");
    assert!(!played.says("Ada, press Enter").has("Your name"));
}

#[test]
fn a_fault_is_put_down_to_the_config_or_to_the_flag_that_has_it() {
    let desk = Desk::new();
    for (config, cause) in [
        ("{\"seats\": 3,\n}", "line 2"),
        ("[3]", "a JSON object"),
        (r#"{"sets of": 3}"#, "no setting called \"sets of\""),
        (r#"{"seats": 9}"#, "seats"),
    ] {
        desk.write("my.json", config);
        let refused = desk.run("play risk --config my.json", "");
        refused.fails(1, "my.json: ").fails(1, cause);
    }
    desk.write("my.json", "{}");
    desk.run("play risk --config my.json --set deal=some", "")
        .fails(2, "`deal`");
    desk.run("play risk --config none.json", "")
        .fails(1, "cannot read none.json");
}

#[test]
fn a_config_that_is_not_utf_8_is_refused_at_its_line() {
    let desk = Desk::new();
    desk.write("my.json", b"{\n\"names\": [\"Ren\xe9\", \"Bo\"]}");
    let refused = desk.run("play trail --config my.json --save game", "quit");
    refused.fails(1, "my.json: line 2: ").fails(1, "as UTF-8");
    assert!(!desk.path("game").exists());
}

#[test]
fn every_listed_default_can_be_set_and_changes_nothing() {
    let desk = Desk::new();
    for (game, _) in every_rule_set() {
        let (text, listed) = (
            run(&format!("settings {game}")),
            run(&format!("settings {game} --json")).json(),
        );
        let mut defaults = serde_json::Map::new();
        for (key, setting) in listed.as_object().unwrap() {
            assert!(
                text.has(&format!("{key} = ")) && text.has(setting["meaning"].as_str().unwrap())
            );
            defaults.insert(key.clone(), setting["default"].clone());
        }
        assert!(!defaults.is_empty());
        desk.write("my.json", serde_json::to_string(&defaults).unwrap());
        let totals = |flags| {
            let args = format!("sim {game} --games 2 --seed 1 --max-turns 9 --json {flags}");
            desk.run(&args, "").json()
        };
        assert_eq!(totals("--config my.json"), totals(""), "{game}");
    }
}

#[test]
fn each_schema_is_the_librarys() {
    for (game, rule_set) in every_rule_set() {
        for &of in tabletop_kit::SchemaOf::ALL {
            let printed = run(&format!("schema {game} --of {}", of.name())).json();
            assert_eq!(Some(printed), rule_set.schema(of));
        }
    }
    run("schema trail --of rules").fails(2, "choices");
}
