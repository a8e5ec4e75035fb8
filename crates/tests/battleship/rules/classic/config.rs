use std::hash::{BuildHasher, RandomState};

use battleship_core::classic::{Classic, Config, ConfigError, DeployRule, FireRule, Rules};
use battleship_core::{Contact, Fleet, Game, Size};
use serde_json::json;

use super::{board, deployed, small};
use crate::support::{read_config, ship, tampered, write_config};

#[test]
fn the_default_is_the_usual_board_and_fleet() {
    let config = Config::default();
    let rules = config.rules();
    assert_eq!(
        (rules.size(), rules.fleet()),
        (Size::new(10, 10).unwrap(), &Fleet::default())
    );
    assert_eq!(
        (rules.settings().contact, rules.settings().fire),
        (Contact::Allowed, FireRule::One)
    );
    let berths = [1, 2, 3, 4, 5, 6].map(|number| rules.berths(ship(number)).len());
    assert_eq!(berths, [120, 140, 160, 160, 180, 0]);
    assert_eq!(config.position(), None);
    assert_eq!(Config::builder().build(), Ok(config));
}

#[test]
fn rules_are_equal_and_hash_alike_exactly_when_their_settings_are() {
    let [one, same, other] =
        [small(), small(), small().fire(FireRule::Salvo)].map(|builder| builder.build().unwrap());
    let hasher = RandomState::new();
    assert!(one == same && hasher.hash_one(&one) == hasher.hash_one(&same));
    assert!(one != other && hasher.hash_one(&one) != hasher.hash_one(&other));
    assert!(format!("{other:?}").contains("Salvo"));
}

#[test]
fn a_ship_must_fit_across_or_down() {
    assert!(board("5x2", "2,5").build().is_ok() && board("2x5", "2,5").build().is_ok());
    let size = Size::new(4, 4).unwrap();
    assert_eq!(
        board("4x4", "2,5").build(),
        Err(ConfigError::ShipTooLong {
            ship: ship(2),
            size
        })
    );
}

#[test]
fn a_fleet_may_fill_the_board() {
    assert!(board("1x1", "1").build().is_ok() && board("3x3", "3,3,3").build().is_ok());
    assert!(
        board("3x3", "1,1,1,1")
            .contact(Contact::Forbidden)
            .build()
            .is_ok()
    );
}

#[test]
fn a_fleet_with_no_layout_is_refused_and_does_not_hang() {
    let size = Size::new(2, 2).unwrap();
    assert_eq!(
        board("2x2", "2,2,1").build(),
        Err(ConfigError::TooCrowded { size })
    );
    let apart = board("2x2", "1,1").contact(Contact::Forbidden);
    assert_eq!(apart.build(), Err(ConfigError::TooCrowded { size }));
}

#[test]
fn the_common_no_contact_fleet_of_ten_is_accepted_in_either_order() {
    for fleet in ["4,3,3,2,2,2,1,1,1,1", "1,1,1,1,2,2,2,3,3,4"] {
        assert!(
            board("10x10", fleet)
                .contact(Contact::Forbidden)
                .build()
                .is_ok()
        );
    }
}

#[test]
fn a_copy_for_another_thread_is_equal_and_shares_no_table() {
    let config = small().build().unwrap().with_position(deployed()).unwrap();
    let copy = Classic::unshared(&config);
    let table = |rules: &Rules| rules.berths(ship(1)).as_ptr();
    assert_eq!(copy, config);
    assert_ne!(table(copy.rules()), table(config.rules()));
    assert_eq!(
        table(crate::support::start::<Classic>(&copy).rules()),
        table(copy.rules())
    );
}

#[test]
fn json_makes_no_invalid_config() {
    let config = small().build().unwrap().with_position(deployed()).unwrap();
    assert_eq!(tampered(&config, &[]), Ok(config.clone()));
    let refusal = |pointer, value| tampered::<Config>(&config, &[(pointer, value)]).unwrap_err();
    assert_eq!(
        refusal("/rules/fleet/0/length", json!(5)),
        "ship 1 is too long for a 4x3 board"
    );
    assert!(refusal("/position/ships/0/cell/x", json!(2)).contains("would run off the board"));
}

#[test]
fn the_printed_games_name_their_hits() {
    let named = Config::builder().name_hits(true);
    assert_eq!(named.clone().build(), Ok(Config::boxed()));
    assert_eq!(
        named.fire(FireRule::Volley).build(),
        Ok(Config::boxed_salvo())
    );
}

#[test]
fn a_record_has_a_line_for_a_later_setting_only_where_it_is_not_the_default() {
    let plain = small().build().unwrap();
    let rules = json!(plain.rules());
    assert_eq!(
        [&rules["name_hits"], &rules["deploy"]],
        [&json!(false), &json!("in_turn")]
    );
    assert!(write_config::<Classic>(&plain).ends_with("shots one\n"));
    let spelt_out = write_config::<Classic>(&plain) + "hits unnamed\ndeploy in-turn\n";
    assert_eq!(read_config::<Classic>(&spelt_out), Ok(plain));

    let all = small()
        .fire(FireRule::Volley)
        .name_hits(true)
        .deploy(DeployRule::Together);
    let all = all.build().unwrap();
    let rules = json!(all.rules());
    assert_eq!(
        [&rules["fire"], &rules["name_hits"], &rules["deploy"]],
        [&json!("volley"), &json!(true), &json!("together")]
    );
    let text = write_config::<Classic>(&all);
    assert!(text.ends_with("shots volley\nhits named\ndeploy together\n"));
    assert_eq!(tampered(&all, &[]).as_ref(), Ok(&all));
    assert_eq!(read_config::<Classic>(&text), Ok(all));
}
