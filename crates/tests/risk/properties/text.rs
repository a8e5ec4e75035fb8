//! Commands, errors and records as text.

use proptest::prelude::*;
use risk_core::classic::Classic;
use risk_core::kit::strategies::mutations;
use risk_core::missions::Missions;
use risk_core::{Army, Engine, Error, Map, Record, Show, Territory};

use crate::properties::support::{RuleSet, check, for_both, games, played, ring};

for_both!(
    every_command_on_the_map_reads_as_it_prints,
    no_text_makes_the_command_parser_panic,
    a_damaged_record_is_refused_or_is_a_sound_game,
    a_record_as_people_keep_it_is_the_same_game,
);

fn every_command_on_the_map_reads_as_it_prints<G: RuleSet>() {
    let engine = Engine::<G>::new(G::config(ring(12), 2), 0);
    check(1000, G::commands(), |command| {
        let text = engine.show(&command).to_string();
        // A territory that the map does not have prints as `?`.
        prop_assert_eq!(
            engine.parse(&text).ok(),
            (!text.contains("\"?\"")).then_some(command)
        );
        Ok(())
    });
}

fn no_text_makes_the_command_parser_panic<G: RuleSet>() {
    let engine = Engine::<G>::new(G::config(ring(12), 2), 0);
    let rules_config = engine.record().config().clone();
    let damaged = G::commands().prop_flat_map(move |command| {
        mutations(&command.show(G::rules_of(&rules_config)).to_string())
    });
    check(2000, prop_oneof![any::<String>(), damaged], |text| {
        match engine.parse(&text) {
            Ok(command) => prop_assert_eq!(
                engine.parse(&engine.show(&command).to_string()),
                Ok(command)
            ),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
        if let Ok(army) = text.parse::<Army>() {
            prop_assert_eq!(army.to_string().parse(), Ok(army));
        }
        Ok(())
    });
}

fn a_damaged_record_is_refused_or_is_a_sound_game<G: RuleSet>() {
    let records = games::<G>().prop_map(|game| {
        // Starting from a position puts every kind of line in reach of the damage.
        let midway = Engine::replay(&game.record().prefix(game.record().moves().len() / 2));
        let text = played::<G>(midway.game().as_config().unwrap(), 0, 1)
            .record()
            .to_string();
        prop::collection::vec(mutations(&text), 60)
    });
    check(24, records.prop_flat_map(|damaged| damaged), |damaged| {
        for record in damaged
            .iter()
            .filter_map(|text| text.parse::<Record<G>>().ok())
        {
            prop_assert_eq!(&record.to_string().parse(), &Ok(record.clone()));
            let onward = played::<G>(Engine::replay(&record).game().as_config().unwrap(), 0, 3);
            prop_assert!(onward.game().as_config().is_ok());
        }
        Ok(())
    });
}

fn a_record_as_people_keep_it_is_the_same_game<G: RuleSet>() {
    let opening = played::<G>(G::config(ring(9), 3), 2, 4);
    let engine = played::<G>(opening.game().as_config().unwrap(), 3, 4);
    let text = engine
        .record()
        .to_string()
        .to_uppercase()
        .replace('\n', "  # a remark\r\n\r\n");
    let kept: Record<G> = format!("\u{feff}{}", text.trim_end()).parse().unwrap();
    assert_eq!(Engine::replay(&kept).events(), engine.events());
}

fn parse_error<G: RuleSet>(text: &str) -> String {
    Engine::<G>::new(G::config(Map::classic(), 2), 0)
        .parse(text)
        .unwrap_err()
        .to_string()
}

#[test]
fn a_mistyped_command_is_told_what_was_wanted() {
    for (text, message) in [
        (
            r#"place -1 soldiers on "Peru""#,
            r#"expected a count, but found "-1""#,
        ),
        (
            r#"place 4294967296 soldiers on "Peru""#,
            r#"expected a count, but found "4294967296""#,
        ),
        (
            r#"place 2 tanks on "Peru""#,
            r#"expected `soldiers`, `cavalry` or `cannons`, but found "tanks""#,
        ),
        (
            r#"place 1 cannon, 2 cannons on "Peru""#,
            "name the cannons once",
        ),
        (
            r#"attack "Atlantis" from "Peru""#,
            r#"there is no territory called "Atlantis""#,
        ),
        (
            "fortify",
            r#"expected `place`, `move`, `attack`, `end` or `resign`, but found "fortify""#,
        ),
    ] {
        assert_eq!(parse_error::<Missions>(text), message);
    }
    assert_eq!(
        parse_error::<Classic>("move-in -1"),
        r#"expected a count, but found "-1""#
    );
    let short = "expected a territory in quotes, or `wild`, but found nothing more";
    assert_eq!(parse_error::<Classic>("trade wild wild"), short);
}

#[test]
fn an_error_has_names_with_the_rules_and_indexes_without() {
    let config = Missions::config(Map::classic(), 2);
    let error = Error::NoBorder {
        from: Territory::FIRST,
        to: Territory::from_index(99).unwrap(),
    };
    assert_eq!(
        error.show(config.rules()).to_string(),
        "no border leads from Alaska to territory 99"
    );
    assert_eq!(
        error.to_string(),
        "no border leads from territory 0 to territory 99"
    );
}

#[test]
fn a_position_that_says_a_thing_twice_is_refused_at_that_line() {
    let start = played::<Classic>(Classic::config(ring(6), 2), 0, 1)
        .game()
        .clone();
    let text = Engine::<Classic>::new(risk_core::laws::Lawful::as_config(&start).unwrap(), 0)
        .record()
        .to_string();
    let (index, line) = text
        .lines()
        .enumerate()
        .find(|(_, line)| line.starts_with("hold"))
        .unwrap();
    let error = text
        .replace(line, &format!("{line}\n{line}"))
        .parse::<Record<Classic>>()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        format!("line {}: an earlier `hold` line says this", index + 2)
    );
}
