//! Finding the territory that is meant.

use risk_core::classic::Phase;
use risk_core::kit::Table;
use risk_core::kit::text::Quoted;

use crate::talk::{custom_table, is_refused, means, missions_placing, ring};

/// A table at which seat 1 has armies to place on territories of these names.
fn holding(names: &[&str]) -> Table {
    let others = Vec::from_iter(('a'..='z').map(|letter| format!("Zz{letter}")));
    let pairs = names
        .iter()
        .zip(&others)
        .flat_map(|(name, other)| [*name, other]);
    custom_table(ring(&Vec::from_iter(pairs)), Phase::Reinforce, 9)
}

#[track_caller]
fn finds(table: &Table, typed: &str, name: &str) {
    means(
        table,
        &format!("place 2 on {typed}"),
        &format!("place 2 on {}", Quoted(name)),
    );
}

#[test]
fn an_ambiguous_or_misspelt_name_gets_the_candidates_and_is_never_guessed() {
    let table = missions_placing();
    is_refused(&table, "place 1 al", "could be Alaska or Alberta");
    is_refused(&table, "place 1 alberto", "Did you mean Alberta?");
    is_refused(&table, "place 1 mordor", "no territory called \"mordor\"");
    is_refused(&table, "place 1 \"\"", "no territory called \"\"");
}

#[test]
fn accents_may_be_composed_or_not_or_left_out() {
    let table = holding(&[
        "Évora",
        "Everest",
        "Tromsø",
        "Łódź",
        "Côte d'Or",
        "Sao",
        "São",
    ]);
    for (typed, name) in [
        ("e\u{301}vora", "Évora"),
        ("evora", "Évora"),
        ("év", "Évora"),
        ("tromso", "Tromsø"),
        ("lodz", "Łódź"),
        ("côte d’or", "Côte d'Or"),
        ("cote dor", "Côte d'Or"),
        ("sao", "Sao"),
        ("sa\u{303}o", "São"),
    ] {
        finds(&table, typed, name);
    }
    is_refused(&table, "place 2 ev", "could be Évora or Everest");
}

#[test]
fn a_name_may_be_a_keyword_or_the_start_of_another_or_hold_quotes() {
    let table = holding(&[
        "on",
        "all",
        "Paris",
        "Paris Nord",
        "say \"hi\"",
        "Unity",
        "東京",
    ]);
    for (typed, name) in [
        ("on", "on"),
        ("all", "all"),
        ("paris", "Paris"),
        ("par n", "Paris Nord"),
        ("say hi", "say \"hi\""),
        (r#""say \"h""#, "say \"hi\""),
        ("「東」", "東京"),
    ] {
        finds(&table, typed, name);
    }
    means(&table, "unit", r#"place 1 on "Unity""#);
}

#[test]
fn a_territory_that_is_called_by_its_number_is_told_from_a_count() {
    let map = ring(&["1", "2", "3", "4"]);
    let placing = custom_table(map.clone(), Phase::Reinforce, 9);
    means(&placing, "place 1 on 3", r#"place 1 on "3""#);
    means(&placing, "place 7 3", r#"place 7 on "3""#);
    is_refused(&placing, "place 1 3", "more than one way");
    let attacking = custom_table(map, Phase::Attack, 0);
    means(
        &attacking,
        "attack 2 from 3 with 1",
        r#"attack "2" from "3" with 1"#,
    );
}
