//! No text makes a parser panic or hang, and what one accepts prints and parses again.

use battleship_core::classic::Classic;
use battleship_core::kit::strategies::{games, mutations};
use battleship_core::laws::Lawful;
use battleship_core::shared_sea::SharedSea;
use battleship_core::{Cell, Engine, Fleet, Record, Show, Size};
use proptest::prelude::*;

use crate::support::properties::check;

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[a-cA-C0-9x, ]{0,8}",
        "[ａＢ０-３1-3ｘ，、\u{3000}]{0,6}",
        "(fire|place|clear)? ?[a-z0-9, \"#]{0,12}"
    ]
}

fn assert_commands_parse_safely<G: Lawful>() {
    let damaged = |(config, command): (G::Config, G::Command)| {
        let text = command.show(G::rules_of(&config)).to_string();
        (Just(config), prop_oneof![mutations(&text), any_text()])
    };
    check(
        1500,
        (G::configs(), G::commands()).prop_flat_map(damaged),
        |(config, text)| {
            let rules = G::rules_of(&config);
            match G::parse_command(rules, &text) {
                Ok(command) => {
                    assert_eq!(
                        G::parse_command(rules, &command.show(rules).to_string()),
                        Ok(command)
                    )
                }
                Err(error) => assert!(!error.to_string().contains(char::is_control)),
            }
        },
    );
}

#[test]
fn any_text_is_a_command_or_is_refused() {
    assert_commands_parse_safely::<Classic>();
    assert_commands_parse_safely::<SharedSea>();
}

fn assert_records_parse_safely<G: Lawful>() {
    // Few moves are kept, so that most of the damage falls on the config and the position.
    let damaged = games::<G>(G::configs()).prop_flat_map(|game| {
        let set_up = Engine::<G>::new(game.game().as_config().unwrap(), 0);
        let texts = [
            game.record().prefix(6).to_string(),
            set_up.record().to_string(),
        ];
        prop::collection::vec(prop_oneof![mutations(&texts[0]), mutations(&texts[1])], 25)
    });
    check(80, damaged, |texts| {
        for text in texts {
            match text.parse::<Record<G>>() {
                Ok(record) => assert_eq!(record.to_string().parse::<Record<G>>().unwrap(), record),
                Err(error) => assert!(!error.to_string().contains(char::is_control)),
            }
        }
    });
}

#[test]
fn any_damaged_record_loads_or_is_refused() {
    assert_records_parse_safely::<Classic>();
    assert_records_parse_safely::<SharedSea>();
}

#[test]
fn any_text_is_a_cell_a_size_or_a_fleet_or_is_refused() {
    check(
        5000,
        prop_oneof![any_text(), mutations("5,4,3,3,2"), mutations("10 x 10")],
        |text| {
            if let Ok(cell) = text.parse::<Cell>() {
                assert_eq!(cell.to_string().parse(), Ok(cell));
            }
            if let Ok(size) = text.parse::<Size>() {
                assert_eq!(size.to_string().parse(), Ok(size));
            }
            if let Ok(fleet) = text.parse::<Fleet>() {
                assert_eq!(fleet.ships().len(), text.split([',', '，', '、']).count());
            }
        },
    );
}
