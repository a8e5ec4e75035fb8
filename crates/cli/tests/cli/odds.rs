use serde_json::Value;

use crate::support::run;

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 1e-9, "{value}");
}

#[test]
fn risk_odds_take_a_number_or_a_list_of_units() {
    assert_near(
        &run("odds risk --attack 10 --defend 10 --json").json()["conquest"],
        0.567_592_872_1,
    );
    let mixed = "odds risk --attack '3 soldiers, 2 cavalry, 1 cannon' --defend '4 soldiers, 1 cavalry, 1 cannon'";
    assert_near(
        &run(&format!("{mixed} --json")).json()["conquest"],
        0.598_143_973_3,
    );
    insta::assert_snapshot!(run(mixed).succeeds().out);
}

#[test]
fn a_wide_distribution_is_drawn_in_few_rows() {
    insta::assert_snapshot!(run("odds risk --attack 100 --defend 60").succeeds().out);
}

#[test]
fn trail_odds_are_from_the_start() {
    let args = "odds trail --trail 'S _ _ c _ b _ _ f _ _ l _ _ _ F'";
    let odds = run(&format!("{args} --json")).json();
    assert_near(&odds["wins"][0], 0.538_303_598_4);
    assert_near(&odds["wins"][1], 0.429_106_276_3);
    assert_near(&odds["draw"], 0.032_590_125_4);
    run(args).says("Seat 1 wins 53.8% Seat 2 wins 42.9% A draw 3.3%");
}

#[test]
fn battleship_odds_count_layouts_and_give_rows_of_cells() {
    assert_eq!(
        run("odds battleship --size 4x4 --fleet 3,2 --json").json()["layouts"],
        264
    );
    assert_eq!(
        run("odds battleship --size 3x1 --fleet 1,1 --no-contact --json").json()["layouts"],
        2
    );
    let odds = run("odds battleship --size 3x2 --fleet 2 --shots 'b1 HIT, A1 miss,' --json").json();
    assert_eq!(odds["layouts"], 2);
    assert_eq!(
        odds["cells"],
        serde_json::json!([[0.0, 1.0, 0.5], [0.0, 0.5, 0.0]])
    );
}

#[test]
fn the_heat_map_is_drawn() {
    let args = "odds battleship --size 6x5 --fleet 4,3,2 --shots 'B2 hit, D4 miss, B3 sunk 3'";
    insta::assert_snapshot!(run(args).succeeds().out);
}

#[test]
fn odds_that_cannot_be_given_are_a_bad_argument() {
    for (args, cause) in [
        ("risk --attack 0 --defend 1", "at least one"),
        ("risk --attack 1 --defend '2 dragons'", "dragons"),
        ("risk --attack 100000 --defend 100000", "too large"),
        ("trail --trail easy", "give the cells"),
        ("trail --trail 'S x F'", "--trail"),
        ("battleship --shots 'B2'", "a cell and its answer"),
        ("battleship --shots 'B2 hit, B2 miss'", "\"b2 miss\""),
        ("battleship --shots 'K1 miss'", "\"k1 miss\""),
        ("battleship --shots 'B2 sunk 0'", "no ship"),
        ("battleship --shots 'B2 sunk 6'", "no ship"),
        ("battleship --shots 'B2 sunk 5'", "no layout"),
    ] {
        run(&format!("odds {args}")).fails(2, cause);
    }
}
