//! Rules and help, which follow the settings in play.

use risk_core::classic::Phase;
use risk_core::missions::{Config, Missions};
use risk_core::{Engine, Unit, UnitTable};

use crate::talk::{classic_attacking, custom_table, has, means, ring, say};

#[test]
fn the_rules_give_the_units_and_priorities_in_play() {
    let units = UnitTable::builder()
        .cost(Unit::Cannon, 11)
        .power(Unit::Cannon, 5..=12)
        .attack_order([Unit::Cannon, Unit::Soldier, Unit::Cavalry])
        .defence_order([Unit::Cavalry, Unit::Cannon, Unit::Soldier]);
    let config = Config::builder()
        .units(units.build().unwrap())
        .build()
        .unwrap();
    let rules = say(&mut Engine::<Missions>::new(config, 1).into(), "rules");
    has(
        &rules,
        "Cannon: costs 11, rolls 5 to 12, and has 1 movement point.",
    );
    has(
        &rules,
        "Up to 2 defend, chosen by defence priority: cavalry, then cannon, then soldier.",
    );
    has(
        &rules,
        "for the attacker is cannon, then soldier, then cavalry.",
    );
    has(&rules, "Asia 6");
}

#[test]
fn the_classic_rules_give_the_worth_of_sets_and_regions() {
    let rules = say(&mut classic_attacking(), "rules");
    has(
        &rules,
        "Sets are worth 4, 6, 8, 10, 12, 15 and then 5 more each",
    );
    has(
        &rules,
        "1 to 3 armies attack, one staying behind, and up to 2 defend",
    );
    has(&rules, "Asia 7");
}

#[test]
fn the_examples_in_help_can_be_typed_on_the_map_in_play() {
    let mut table = custom_table(
        ring(&["Ur", "9 {B}", "Babylon", "Nineveh"]),
        Phase::Attack,
        0,
    );
    let help = say(&mut table, "help");
    assert!(!help.contains("Peru") && !help.contains("claim"), "{help}");
    let forms = table.guide(risk_core::Seat::FIRST).vocabulary.forms;
    let attack = forms
        .iter()
        .map(|(form, _)| form.to_string())
        .find(|form| form.starts_with("attack"))
        .unwrap();
    means(&table, &attack, r#"attack "9 {B}" from "Ur" with 3"#);
}
