//! Typed lines, good and bad.

use animal_trail_core::kit::strategies::mutations;
use animal_trail_core::talk::{Detail, Reply};
use animal_trail_core::{Engine, Hosted, Seat, Table};
use serde_json::json;

use crate::{catalog, samples};

/// A line in the notation is always taken. A damaged one is taken, or changes nothing.
pub(crate) fn takes_any_line<G: Hosted>(moments: &[Engine<G>]) {
    for engine in moments {
        let table = Table::from(engine.clone());
        let Some(seat) = table.status().seat() else {
            assert!(table.verdict(Seat::FIRST).is_some());
            continue;
        };
        let offered = table.choices(seat);
        let line = offered["choices"].as_array().unwrap().last().unwrap()["text"]
            .as_str()
            .unwrap();
        assert_eq!(table.clone().hear(seat, line), Ok(Reply::Moved), "{line}");
        for line in samples(mutations(&line.replace('"', "")), 6) {
            let mut heard = table.clone();
            match heard.hear(seat, &line) {
                Ok(Reply::Moved) => continue,
                Ok(Reply::Answered(_)) => {}
                Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
            }
            assert_eq!(heard.move_count(), table.move_count(), "{line:?}");
        }
    }
}

/// The first moves are typed from the hints, with the game loaded afresh for each.
#[test]
fn every_rule_set_and_preset_is_played_to_its_end_by_typed_lines() {
    let catalog = catalog();
    for rule_set in catalog.rule_sets() {
        let mut table = catalog.create(rule_set.name(), json!({}), 3).unwrap();
        let bots = ",random".repeat(table.players().seats().len() - 1);
        table.set_players(&format!("human{bots}")).unwrap();
        table.play_bots().unwrap();
        let board = table.board(Seat::FIRST).to_string();
        let mut report = || table.report(Seat::FIRST, Detail::Summary).to_string();
        assert!(report().contains(&board) && !report().contains(&board));
        for _ in 0..6 {
            let Ok(Reply::Answered(hint)) = table.hear(Seat::FIRST, "hint") else {
                break;
            };
            let hint = hint.to_string();
            table
                .hear(Seat::FIRST, hint.split_once(": ").unwrap().1.trim())
                .unwrap();
            table.play_bots().unwrap();
            assert!(!table.report(Seat::FIRST, Detail::Summary).is_empty());
            table = catalog.load(table.save()).unwrap();
        }
        if !table.status().is_over() {
            table.hear(Seat::FIRST, "auto game").unwrap();
            table.play_bots().unwrap();
        }
        assert!(table.verdict(Seat::FIRST).is_some(), "{}", rule_set.name());
    }
}
