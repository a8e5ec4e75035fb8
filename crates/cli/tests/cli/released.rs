//! What scripts written for 0.1.0 rely on: flags, JSON keys and exit statuses. Nothing here may
//! change or go. The figures are those that the release printed.

use serde_json::{Value, json};

use crate::support::{Desk, SMALL_MAP};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("my.map", SMALL_MAP);
    desk.write("junk", "Dear diary");
    desk.run("play trail --seats random,random --seed 1 --save game", "")
        .succeeds();
    desk
}

#[test]
fn every_flag_of_a_game_sets_what_it_set() {
    let desk = desk();
    for (flags, lines) in [
        ("battleship", "rule-set shared-sea;sea open"),
        ("battleship --rules open-sea", "sea open"),
        ("BATTLESHIP --rules Hidden-Sea", "sea hidden"),
        ("battleship --rules classic", "size 10x10;contact allowed"),
        (
            "battleship --rules classic --size 6x5 --fleet 3,2 --no-contact",
            r#"size 6x5;ship "Cruiser" 3;ship "Destroyer" 2;contact forbidden"#,
        ),
        ("battleship --rules classic --fire one", "shots one"),
        ("battleship --rules classic --fire again", "shots again"),
        ("battleship --rules classic --fire Salvo", "shots salvo"),
        ("trail", "game trail;trail easy"),
        ("animal-trail --trail complex", "trail complex"),
        ("trail --trail 's _ C f'", r#"trail "S _ c F""#),
        ("trail --name 7 --name Bo", r#"names "7" "Bo""#),
        ("risk", "rule-set missions;seats 2;deal all;map classic"),
        ("risk --rules missions --deal one-each", "deal one-each"),
        ("risk --map my.map --deal all", "deal all;map custom"),
        ("risk --rules classic", "rule-set classic;deal all"),
        ("risk --rules classic --deal Draft", "deal draft"),
        ("risk --rules classic --map my.map", "map custom"),
    ] {
        let seats = "--seats random,random --seed 1 --max-turns 3";
        desk.run(&format!("play {flags} {seats} --save set --force"), "")
            .succeeds();
        let record = desk.read("set");
        for line in lines.split(';') {
            let is_there = record.lines().any(|written| written == line);
            assert!(is_there, "{flags}: no {line:?} in\n{record}");
        }
        desk.run(&format!("sim {flags} {seats} --games 1"), "")
            .succeeds();
    }
}

#[test]
fn every_other_flag_and_bot_is_still_taken() {
    let desk = desk();
    for args in [
        "--version",
        "play trail --seats random,random --seed 1 --game 3 --rotate --every-roll",
        "play trail --seats RANDOM,Random -v",
        "play trail --seats random,random --verbose",
        &format!(
            "play trail --seats random,random --seed {}",
            "aB".repeat(32)
        ),
        "resume game --seats human,random --max-turns 99 --every-roll",
        "resume game -v",
        "resume game --verbose",
        "replay game --as 2",
        "replay game --as Spectator --json",
        "sim battleship --games 2 --seed 1 --seats careful,random --first 3 --threads 2 --rotate",
        "sim battleship --games 1 --seed 1 --rules classic --seats hunt,density",
        "sim battleship --games 1 --seed 1 --solo --size 4x4 --fleet 2 --no-contact --seats exact",
        "sim risk --games 1 --seed 1 --seats planner,rush,random --max-turns 2",
        "sim risk --games 1 --seed 1 --seats planner,rush,random --max-turns 2 --rules classic",
        "map my.map",
        "completions bash",
        "completions elvish",
        "completions fish",
        "completions powershell",
        "completions zsh",
    ] {
        assert_ne!(desk.run(args, "").succeeds().out, "", "{args}");
    }
}

/// Whether `found` has all that `released` has. Keys may be added, and `null` stands for any number.
fn keeps(released: &Value, found: &Value) -> bool {
    match (released, found) {
        (Value::Object(released), Value::Object(found)) => released
            .iter()
            .all(|(key, value)| found.get(key).is_some_and(|found| keeps(value, found))),
        (Value::Array(released), Value::Array(found)) => {
            released.len() == found.len() && released.iter().zip(found).all(|(a, b)| keeps(a, b))
        }
        (Value::Null, _) => found.is_number(),
        _ => released == found,
    }
}

#[test]
fn json_keeps_its_keys_and_is_one_object_on_one_line() {
    let desk = desk();
    for (args, released) in [
        (
            "sim trail --games 20 --seed 1",
            json!({"games": 20, "wins": [8, 11], "draws": 1, "unfinished": 0, "commands": 267, "turns": 267}),
        ),
        (
            "sim risk --games 2 --seed 1 --max-turns 1",
            json!({"games": 2, "wins": [0, 0], "unfinished": 2, "turns": 2, "battles": null}),
        ),
        (
            "sim battleship --games 2 --seed 1 --solo --size 2x1 --fleet 2",
            json!({"games": 2, "shots": 4, "mean_shots": 2.0, "standard_error": 0.0}),
        ),
        (
            "odds risk --attack 1 --defend 1",
            json!({
             "conquest": null, "attacker_losses": null, "defender_losses": null,
             "best_squad": {"soldiers": 1, "cavalry": 0, "cannons": 0},
            }),
        ),
        (
            "odds trail --trail 'S _ F'",
            json!({"wins": [null, null], "draw": null, "expected_turns": null}),
        ),
        (
            "odds battleship --size 3x1 --fleet 1 --no-contact --shots 'B1 miss'",
            json!({"layouts": 2, "cells": [[0.5, 0.0, 0.5]]}),
        ),
        (
            "map my.map",
            json!({"territories": 5, "regions": 2, "borders": 6, "one_way": 1, "playable": true}),
        ),
    ] {
        let printed = desk.run(&format!("{args} --json"), "");
        assert_eq!(printed.out.lines().count(), 1);
        let found = printed.json();
        assert!(keeps(&released, &found), "{args}: {found}");
    }
    let events = desk.run("replay game --json", "").succeeds().out;
    let rolled = events.lines().find(|line| line.contains("rolled"));
    assert_eq!(
        rolled,
        Some(r#"{"rolled":{"seat":1,"roll":1,"from":0,"to":1}}"#)
    );
}

#[test]
fn each_ending_has_its_exit_status() {
    let desk = desk();
    for (args, input, status) in [
        ("play battleship", "quit", 0),
        ("play battleship", "resign", 0),
        ("play risk --seats rush,rush --max-turns 1", "", 0),
        ("play battleship", "", 1),
        ("play battleship --save game", "quit", 1),
        ("play battleship --save nowhere/game", "resign", 1),
        ("play risk --map junk", "", 1),
        ("resume junk", "", 1),
        ("replay missing", "", 1),
        ("map junk", "", 1),
        ("", "", 2),
        ("play battleship --deal all", "", 2),
        ("play risk --rules no-such", "", 2),
        ("play risk --seats nobody,rush", "", 2),
        ("resume game --seats human", "", 2),
        ("replay game --as 3", "", 2),
        ("sim trail --games 1", "", 2),
        ("odds battleship --shots 'B2 sunk 1'", "", 2),
        ("odds risk --attack 100000 --defend 100000", "", 2),
    ] {
        let ended = desk.run(args, input);
        assert_eq!(ended.status, status, "{args}");
        assert_eq!(ended.err.is_empty(), status == 0, "{args}");
    }
}
