use battleship_core::classic::odds::FleetOdds;
use battleship_core::classic::{self, Classic, FireRule};
use battleship_core::shared_sea::{self, SharedSea};
use battleship_core::{Answer, Cell, Direction, Fleet, Hosted, SchemaOf, Size};
use serde_json::{Map, Value, from_value, json};

use crate::support::table::create;
use crate::support::{ONE, TWO};

fn classic(json: Value) -> classic::Config {
    from_value(json).unwrap()
}

#[test]
fn what_is_left_out_of_a_config_has_its_default() {
    for empty in [json!({}), json!({ "rules": {}, "position": null })] {
        assert_eq!(classic(empty.clone()), classic::Config::default());
        assert_eq!(from_value(empty).ok(), Some(shared_sea::Config::open_sea()));
    }
    let salvo = classic::Config::builder().fire(FireRule::Salvo).build();
    assert_eq!(Ok(classic(json!({ "rules": { "fire": "salvo" } }))), salvo);
    let position = classic(json!({ "position": { "resigned": 2 } })).position();
    assert_eq!(position.unwrap().resigned, Some(TWO));
}

#[test]
fn a_size_and_a_fleet_have_short_forms() {
    for size in [
        json!("8x7"),
        json!({ "width": 8, "height": 7 }),
        json!([8, 7]),
    ] {
        assert_eq!(from_value(size).ok(), Size::new(8, 7).ok());
    }
    let by_class = json!([{ "name": "Carrier", "length": 5 }, 4, 3]);
    for fleet in [json!("5, 4,3"), json!([5, 4, 3]), by_class] {
        assert_eq!(from_value(fleet).ok(), Fleet::from_lengths([5, 4, 3]).ok());
    }
    assert_eq!(from_value(json!(3)).ok(), Fleet::from_lengths([3]).ok());
}

#[test]
fn a_bad_setting_is_named_with_what_would_do() {
    for (key, value, cause) in [
        ("size", json!("8"), "such as 10x10"),
        ("size", json!("17x3"), "from 1 to 16"),
        ("size", json!(true), r#"a size such as "10x10""#),
        ("size", json!({ "width": 8 }), "missing field `height`"),
        ("size", json!([8]), r#"a size such as "10x10""#),
        ("size", json!({ "width": 800, "height": 8 }), "from 1 to 16"),
        (
            "size",
            json!({ "width": "8", "height": 8 }),
            "a whole number",
        ),
        (
            "fleet",
            json!([{ "name": "Sloop", "length": -2 }]),
            "1 to 16 cells",
        ),
        ("fleet", json!([]), "1 to 15 ships"),
        ("fleet", json!(vec![1; 10_000]), "1 to 15 ships"),
        ("fleet", json!([5, 300]), "ship 2 must be 1 to 16 cells"),
        ("fleet", json!([5, -1]), "a ship's length"),
        ("fleet", json!(["Sloop"]), "a list of lengths"),
        ("fleet", json!(null), "a fleet such as"),
        ("fire", json!("\u{1b}[2J\n"), "`salvo`"),
        ("fire", json!(3), "`one`, `again`, `salvo` or `volley`"),
        ("name_hits", json!("yes"), "`true` or `false`"),
        ("deploy", json!(true), "`in_turn` or `together`"),
        ("contact", json!("no"), "`forbidden`"),
        ("colour", json!("grey"), "size, fleet"),
    ] {
        let refusal = create("classic", json!({ key: value }))
            .unwrap_err()
            .to_string();
        assert!(
            refusal.contains(key) && refusal.contains(cause),
            "{refusal}"
        );
        assert!(!refusal.contains(char::is_control), "{refusal:?}");
        assert!(
            !refusal.contains("struct") && !refusal.contains("u8"),
            "{refusal}"
        );
        assert!(from_value::<classic::Config>(json!({ "rules": { key: value } })).is_err());
    }
}

#[test]
fn the_schema_takes_just_the_sizes_and_fleets_that_are_read() {
    let schema = Classic::schema(SchemaOf::Config).unwrap();
    let schema = jsonschema::validator_for(&schema).unwrap();
    let sloop = |length| json!([{ "name": "Sloop", "length": length }, 2]);
    let sizes = json!([
        "9x16", " ０９ｘ１２ ", { "width": 16, "height": 9 }, [9, 9],
        "9x17", "0x9", "9", 9, { "width": 17, "height": 9 }, { "width": 9 }, [9, 0], null
    ]);
    let fleets = json!([
        "4, 2",
        "４，２",
        4,
        [4, "2"],
        sloop(3),
        (vec![1; 15]),
        (["1"; 15].join(",")),
        "4,17",
        "",
        0,
        [],
        [17],
        sloop(0),
        (vec![1; 16]),
        (["1"; 16].join(",")),
        null
    ]);
    for (key, values, valid) in [("size", sizes, 4), ("fleet", fleets, 7)] {
        for (at, value) in values.as_array().unwrap().iter().enumerate() {
            let config = json!({ "rules": { key: value } });
            let verdicts = (schema.is_valid(&config), create("classic", config).is_ok());
            assert_eq!(verdicts, (at < valid, at < valid), "{key}: {value}");
        }
    }
}

#[test]
fn the_size_and_the_fleet_are_listed_in_their_short_forms() {
    let listed = json!(Classic::settings());
    assert_eq!(listed[0]["default"], "10x10");
    assert_eq!(listed[1]["default"], json!([5, 4, 3, 3, 2]));
}

fn assert_defaults<G: Hosted<Config: Default>>() {
    let default = |it: &battleship_core::Setting| (it.key().into(), json!(it)["default"].take());
    let rules = Map::from_iter(G::settings().iter().map(default));
    assert_eq!(
        from_value(json!({ "rules": rules })).ok(),
        Some(G::Config::default())
    );
}

#[test]
fn the_listed_defaults_are_the_real_ones() {
    assert_defaults::<Classic>();
    assert_defaults::<SharedSea>();
}

#[test]
fn the_presets_are_the_configs_of_their_names() {
    for (name, config) in [
        ("open-sea", shared_sea::Config::open_sea()),
        ("hidden-sea", shared_sea::Config::hidden_sea()),
    ] {
        let table = create(name, json!({})).unwrap();
        assert_eq!(
            table.engine::<SharedSea>().unwrap().record().config(),
            &config
        );
    }
}

#[test]
fn the_printed_games_are_presets_whose_settings_can_be_changed() {
    for (name, settings, config) in [
        ("boxed", json!({}), classic::Config::boxed()),
        ("boxed-salvo", json!({}), classic::Config::boxed_salvo()),
        (
            "boxed-salvo",
            json!({ "fire": "one" }),
            classic::Config::boxed(),
        ),
    ] {
        let table = create(name, settings).unwrap();
        assert_eq!(
            table.engine::<Classic>().unwrap().record().config(),
            &config
        );
    }
}

#[test]
fn every_error_is_written_with_its_facts() {
    let (a1, size) = (Cell::new(0, 0), Size::new(2, 2).unwrap());
    assert_eq!(
        json!(classic::Config::builder().size(size).build().unwrap_err()),
        json!({ "ship_too_long": { "ship": 1, "size": size } })
    );
    assert_eq!(
        json!(Fleet::from_lengths([2, 0]).unwrap_err()),
        json!({ "length": { "ship": 2 } })
    );
    assert_eq!(json!(Size::new(0, 1).unwrap_err()), json!("out_of_range"));
    let twice = classic::Position::new()
        .ship(ONE, a1, Direction::Down)
        .ship(ONE, a1, Direction::Down);
    assert_eq!(
        json!(classic::Config::default().with_position(twice).unwrap_err()),
        json!({ "illegal_ship": { "seat": 1, "cause": { "overlaps": { "ship": 2, "other": 1 } } } })
    );
    let twice = shared_sea::Position::new().ships(ONE, [a1, a1]);
    assert_eq!(
        json!(
            shared_sea::Config::default()
                .with_position(twice)
                .unwrap_err()
        ),
        json!({ "cell_used_twice": { "cell": a1 } })
    );
    let twice = FleetOdds::after(&classic::Rules::default(), [(a1, Answer::Miss); 2]);
    assert_eq!(
        json!(twice.unwrap_err()),
        json!({ "shot": { "already_fired": { "cell": a1 } } })
    );
}
