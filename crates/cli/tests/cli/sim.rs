use battleship_core::classic::{Rules, bots};
use serde_json::{Value, json};
use tabletop_kit::Seed;

use crate::support::{Desk, RULE_SETS, run};

fn totals(args: &str) -> Value {
    run(&format!("sim {args} --json")).json()
}

fn sum(one: &Value, other: &Value) -> Value {
    match one {
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| (key.clone(), sum(value, &other[key])))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .map(|(index, item)| sum(item, &other[index]))
            .collect(),
        _ => json!(one.as_u64().unwrap() + other.as_u64().unwrap()),
    }
}

#[test]
fn shards_add_up_to_the_batch_at_any_number_of_threads() {
    for (game, bot) in RULE_SETS {
        let batch = format!("{game} --seats {bot},random --rotate --seed 9 --max-turns 60");
        let whole = totals(&format!("{batch} --games 12 --threads 1"));
        assert_eq!(whole["games"], 12);
        assert_eq!(totals(&format!("{batch} --games 12 --threads 3")), whole);
        let first = totals(&format!("{batch} --games 5"));
        let rest = totals(&format!("{batch} --games 7 --first 5"));
        assert_eq!(sum(&first, &rest), whole);
    }
}

#[test]
fn play_plays_any_game_of_a_batch_again() {
    for (game, bot) in RULE_SETS {
        let (desk, batch) = (
            Desk::new(),
            format!("{game} --seats {bot},random --rotate --seed 9"),
        );
        let totals = totals(&format!("{batch} --first 7 --games 1"));
        desk.run(&format!("play {batch} --game 7 --save game"), "")
            .succeeds();
        assert_eq!(totals["commands"], desk.moves("game").len());
        // In an odd game the first bot of the list has the second seat.
        let won = |seat| {
            u64::from(
                desk.read("game")
                    .ends_with(&format!("outcome win {seat}\n")),
            )
        };
        assert_eq!(totals["wins"], json!([won(2), won(1)]));
        let rounds = desk
            .moves("game")
            .iter()
            .filter(|line| line.contains(" attack "))
            .count();
        assert_eq!(
            totals["battles"],
            json!(game.starts_with("risk").then_some(rounds))
        );
    }
}

#[test]
fn a_game_that_reaches_the_cap_is_unfinished_and_no_draw() {
    let totals =
        totals("risk --rules classic --seats rush,rush,rush --games 4 --seed 1 --max-turns 2");
    assert_eq!(
        [&totals["unfinished"], &totals["draws"], &totals["wins"]],
        [&json!(4), &json!(0), &json!([0, 0, 0])]
    );
}

#[test]
fn the_trail_is_easy_by_default() {
    let with = |flags| totals(&format!("trail --games 200 --seed 1 {flags}"));
    assert_eq!(with(""), with("--trail easy"));
    assert_ne!(with(""), with("--trail complex"));
}

#[test]
fn solo_gives_the_mean_of_the_librarys_games() {
    let solo = |game| {
        bots::solo(
            &Rules::default(),
            &mut bots::hunt(),
            Seed::from(3).game(game),
        )
    };
    let shots: u32 = (5..25).map(|game| solo(game).unwrap()).sum();
    for flags in ["--threads 1", "--threads 3 --rules classic"] {
        let totals = totals(&format!(
            "battleship --solo --seats hunt --seed 3 --first 5 --games 20 {flags}"
        ));
        assert_eq!(
            (&totals["games"], &totals["shots"]),
            (&json!(20), &json!(shots))
        );
        assert!((totals["mean_shots"].as_f64().unwrap() - f64::from(shots) / 20.0).abs() < 1e-9);
    }
    let text = run("sim battleship --solo --seats hunt --seed 3 --first 5 --games 20");
    text.says(&format!("{:.3} shots", f64::from(shots) / 20.0))
        .says("standard error");
}

#[test]
fn the_report_has_win_rates_with_intervals_and_a_histogram_and_a_pipe_gets_no_bar() {
    let report = run("sim trail --games 2000 --seed 1").succeeds();
    assert_eq!(report.err, "");
    insta::assert_snapshot!(report.out);
}

#[test]
fn paired_games_play_whole_deals_in_every_rotation() {
    let batch = "risk --rules classic --seats rush,rush,rush --paired --seed 9";
    let paired = totals(&format!("{batch} --games 10"));
    assert_eq!(paired["games"], 12);
    assert_eq!(paired["wins"], json!([4, 4, 4]));
    assert_eq!(paired["win_intervals"].as_array().unwrap().len(), 3);
    let commands = |args| totals(&format!("{batch} {args}"))["commands"].as_u64();
    let parts = ["--games 3", "--games 9 --first 3"].map(commands);
    assert_eq!(paired["commands"].as_u64(), parts.into_iter().sum());
    run(&format!("sim {batch} --games 10")).says("12 games of seed 9");
    run(&format!("sim {batch} --games 3 --first 2")).fails(2, "a multiple of the 3 seats");
}
