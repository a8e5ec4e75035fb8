//! Lines that nobody should type.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use risk_core::classic::Phase;
use risk_core::kit::Table;
use risk_core::kit::talk::{MAX_LINE_BYTES, Reply};
use risk_core::kit::text::is_control;
use risk_core::{Map, Seat};

use crate::talk::{
    ME, classic_attacking, classic_position, classic_table, custom_table, has, is_refused,
    missions_attacking, missions_placing, ring, say,
};

const VERBS: &str = "place attack blitz move fortify trade claim look odds cards end move-in 3 x";
const PIECES: &str = "from to on with until left and all wild 0 1 3 -1 4294967295 99999999999 cav \
    cannon alaska kam egypt congo middle north \" “ ” \\ , . \u{1b}[2J \u{202e} \u{301} \0 ﷺ İ 🗺";

/// A line gives an answer that is safe to print, and changes the game only if it says so.
fn check(table: &Table, seat: Seat, line: &str) {
    let mut after = table.clone();
    let text = match after.hear(seat, line) {
        Ok(Reply::Moved) => return,
        Ok(Reply::Answered(page)) => page.to_string().replace('\n', " "),
        Err(error) => error.to_string(),
    };
    assert!(!text.contains(is_control), "{line:?}: {text:?}");
    assert_eq!(after.move_count(), table.move_count(), "{line:?}");
}

fn lines() -> impl Strategy<Value = String> {
    let words = |text: &'static str| select(Vec::from_iter(text.split(' ')));
    let pieces = vec((select(vec![" ", " ", " ", ""]), words(PIECES)), 0..7);
    (words(VERBS), pieces).prop_map(|(verb, pieces)| {
        let pieces = pieces.into_iter().flat_map(|(gap, piece)| [gap, piece]);
        String::from_iter([verb].into_iter().chain(pieces))
    })
}

#[test]
fn no_line_panics_or_reaches_the_screen_as_a_control() {
    let hand = classic_position(&["Alaska", "Egypt", "Congo", "wild", "wild"]);
    let tables = [
        missions_placing(),
        missions_attacking(),
        classic_attacking(),
        classic_table(hand.phase(Phase::Trade).reserve(ME, 3)),
    ];
    let config = ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest!(config, |(line in lines())| {
        for table in &tables {
            check(table, ME, &line);
            check(table, Seat::SECOND, &line);
        }
    });
}

#[test]
fn the_longest_lines_are_refused_on_the_largest_map() {
    let name = |number| format!("{}{number}", "é ".repeat(48));
    let names = Vec::from_iter((0..Map::MAX_TERRITORIES).map(name));
    let map = ring(&Vec::from_iter(names.iter().map(String::as_str)));
    let table = custom_table(map, Phase::Attack, 0);
    for verb in ["blitz", "trade"] {
        is_refused(&table, &format!("{verb}{}", " é".repeat(30)), "could be");
        is_refused(
            &table,
            &format!("{verb}{}", " é".repeat(31)),
            "too many words",
        );
        let long = format!(" {}", "ﷺ".repeat(44)).repeat(30);
        is_refused(&table, &format!("{verb}{long}"), "no territory called");
    }
    is_refused(&table, &"a".repeat(MAX_LINE_BYTES + 1), "at most");
}

#[test]
fn the_list_of_odds_is_short_however_many_attacks_there_are() {
    let names = Vec::from_iter((0..200).map(|number| format!("T{number}")));
    let mut map = Map::builder().region("All", 1);
    for (place, name) in names.iter().enumerate() {
        map = map.territory(name, "All");
        map = names[..place]
            .iter()
            .fold(map, |map, other| map.border(name, other));
    }
    let listed = say(
        &mut custom_table(map.build().unwrap(), Phase::Attack, 0),
        "odds",
    );
    has(&listed, "and 9990 more that are no better");
}
