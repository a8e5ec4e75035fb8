//! Schemas, settings and damaged JSON.

use std::collections::BTreeSet;

use animal_trail_core::laws::Lawful;
use animal_trail_core::{Engine, Hosted, SchemaOf, Seat, Table, TableError, Viewer};
use serde_json::{Value, json};

use crate::{catalog, samples};

const HOSTILE: &str = "\u{1b}[2J\nboom";

pub(crate) fn fits_its_schemas_and_loads<G: Lawful + Hosted>(moments: &[Engine<G>]) {
    let (catalog, name) = (catalog(), format!("{}/{}", G::GAME, G::RULE_SET));
    let schema = |of| catalog.rule_set(&name).unwrap().schema(of).unwrap();
    let validator = |&of| jsonschema::validator_for(&schema(of)).unwrap();
    assert!(
        SchemaOf::ALL
            .iter()
            .all(|&of| !schema(of).to_string().contains("```"))
    );
    let validators: Vec<_> = SchemaOf::ALL.iter().map(validator).collect();
    let check = |of: SchemaOf, value: Value| {
        let validator = &validators[of as usize];
        if let Err(error) = validator.validate(&value) {
            panic!("{of:?}: {error} at {} in {value}", error.instance_path());
        }
        assert!(!validator.is_valid(&json!({ "nonsense": value })), "{of:?}");
    };
    let commands = samples(G::commands(), 12);
    for (number, engine) in moments.iter().enumerate() {
        let table = Table::from(engine.clone());
        let config = engine.game().as_config().unwrap();
        check(SchemaOf::Config, json!(config));
        for viewer in [
            table.status().seat().unwrap_or(Seat::FIRST).into(),
            Viewer::Spectator,
        ] {
            check(SchemaOf::View, table.view(viewer));
            check(SchemaOf::Choices, table.choices(viewer));
            let idle = table.update(viewer, &table.cursor(viewer));
            check(SchemaOf::View, idle["view"].clone());
            check(SchemaOf::Update, idle);
            check(SchemaOf::Page, json!(table.standing(viewer)));
        }
        for (seat, &command) in Seat::all(3).cycle().zip(&commands) {
            check(SchemaOf::Command, json!(command));
            if let Err(error) = engine.clone().apply(seat, command) {
                check(SchemaOf::Error, json!(error));
            }
        }
        if number % 7 == 1 {
            check(SchemaOf::Update, table.update(Seat::FIRST, ""));
            let mut table = table.clone();
            for error in [
                table.hear(Seat::FIRST, "resing").err(),
                table.send(Seat::FIRST, json!(7)).err(),
                table.send_text(Seat::new(9).unwrap(), "resign").err(),
                table.undo(Seat::new(9).unwrap()).err(),
                table.set_players("nobody").err(),
                catalog.load(table.save() + "what").err(),
            ] {
                check(SchemaOf::TableError, json!(error.unwrap()));
            }
        } else if number % 7 == 6 {
            let events = engine.events();
            for event in events.iter().take(200).chain(events.iter().rev().take(200)) {
                check(SchemaOf::Event, json!(event));
            }
            for saved in [table.save(), table.save_json().to_string()] {
                assert_eq!(catalog.load(saved).unwrap().save(), table.save());
            }
        } else if number % 35 == 3 {
            let create = |config| catalog.create(&name, config, 1).err();
            refuses_in_plain_words(&json!(config), create);
        }
    }
    for command in commands {
        let send = |command| {
            Table::from(moments[0].clone())
                .send(Seat::FIRST, command)
                .err()
        };
        refuses_in_plain_words(&json!(command), send);
    }
}

/// The pointer to each value, with only the first item of each list.
fn pointers(value: &Value, path: String) -> Vec<String> {
    let inner = match value {
        Value::Object(object) => object.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => Vec::from_iter(items.first().map(|it| ("0".into(), it))),
        _ => Vec::new(),
    };
    let inner = inner
        .into_iter()
        .flat_map(|(key, it)| pointers(it, format!("{path}/{key}")));
    inner.chain([path.clone()]).collect()
}

/// Damages each part of good JSON in turn, and gives it to `read`.
fn refuses_in_plain_words(good: &Value, read: impl Fn(Value) -> Option<TableError>) {
    for pointer in pointers(good, String::new()) {
        for bad in [
            json!(HOSTILE),
            json!({ HOSTILE: 1 }),
            json!(-1),
            json!([]),
            json!(1e12),
            json!({}),
            json!([1, 1, 1, 1, 1, 1, 1]),
        ] {
            let mut damaged = good.clone();
            *damaged.pointer_mut(&pointer).unwrap() = bad;
            if let Some(error) = read(damaged) {
                let error = error.to_string();
                let rust_words = [
                    "struct ",
                    "enum ",
                    "Self",
                    "u8",
                    "u16",
                    "u32",
                    "usize",
                    "untagged",
                    "expected value",
                    "trailing",
                    "column",
                    "EOF",
                ];
                assert!(
                    !rust_words.iter().any(|word| error.contains(word)),
                    "{pointer}: {error}"
                );
                assert!(!error.contains(char::is_control), "{pointer}: {error:?}");
            }
        }
    }
}

#[test]
fn each_setting_is_listed_with_its_default() {
    let catalog = catalog();
    for rule_set in catalog.rule_sets() {
        let (name, settings) = (rule_set.name(), rule_set.settings());
        let create = |settings| catalog.create(name, settings, 1).map(|table| table.save());
        let plain = create(json!({})).unwrap();
        let schema = rule_set.schema(SchemaOf::Config).unwrap();
        let rules = &schema["properties"]["rules"];
        let keys = rules["properties"]
            .as_object()
            .unwrap()
            .keys()
            .map(String::as_str);
        assert_eq!(
            BTreeSet::from_iter(keys),
            settings.iter().map(|it| it.key()).collect()
        );
        let validator = jsonschema::validator_for(&schema).unwrap();
        for (key, default) in rule_set.defaults().as_object().unwrap() {
            assert_eq!(
                &schema["properties"][key]["default"], default,
                "{name} {key}"
            );
        }
        for setting in settings.iter().filter(|_| rule_set.preset().is_none()) {
            let (key, default) = (setting.key(), &json!(setting)["default"]);
            assert_eq!(
                create(json!({ key: default })).as_ref(),
                Ok(&plain),
                "{name} {key}"
            );
            assert!(
                validator.is_valid(&json!({"rules": { key: default }})),
                "{name} {key}"
            );
            let error = create(json!({ key: { HOSTILE: [] } }))
                .unwrap_err()
                .to_string();
            assert!(error.starts_with(&format!("`{key}")), "{name}: {error}");
        }
    }
}

#[test]
fn a_configs_schema_takes_just_what_a_catalog_does() {
    let catalog = catalog();
    let values = json!([
        null,
        true,
        -1,
        0,
        1,
        2,
        99,
        1001,
        5_000_000_000u64,
        2.5,
        "nonsense",
        []
    ]);
    // These need another setting beside them, which a schema does not say.
    let dependent = ["capitals_to_take", "starting_armies", "missions", "teams"];
    for rule_set in catalog
        .rule_sets()
        .iter()
        .filter(|it| it.preset().is_none())
    {
        let validator = jsonschema::validator_for(&rule_set.schema(SchemaOf::Config).unwrap());
        let (validator, name) = (validator.unwrap(), rule_set.name());
        for key in rule_set
            .settings()
            .iter()
            .map(|it| it.key())
            .chain(["nonsense"])
        {
            for value in values.as_array().unwrap() {
                for settings in [json!({ key: value }), json!({"rules": { key: value }})] {
                    let is_valid = validator.is_valid(&settings);
                    match catalog.create(name, settings.clone(), 1) {
                        Ok(_) => assert!(is_valid, "{name} takes {settings}"),
                        Err(error) => {
                            assert!(
                                !is_valid || dependent.contains(&key),
                                "{name} {settings}: {error}"
                            );
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_value_of_the_wrong_kind_is_told_what_its_setting_takes() {
    for (name, settings, message) in [
        (
            "trail",
            json!({"names": "Ada"}),
            r#"`names`: expected a list of two names, such as ["Ada","Bo"], but found "Ada""#,
        ),
        (
            "trail",
            json!({"dice": [6]}),
            r#"`dice`: expected a value such as {"sides":4}, but found [6]"#,
        ),
        (
            "trail",
            json!({"dice": true}),
            r#"`dice`: expected a value such as {"sides":4}, but found true"#,
        ),
        (
            "trail",
            json!({"finishing_bonus": "ten"}),
            r#"`finishing_bonus`: expected a whole number from -1000 to 1000, but found "ten""#,
        ),
    ] {
        assert_eq!(
            catalog().create(name, settings, 1).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn settings_may_be_given_in_part_and_in_short() {
    for (name, settings, line) in [
        (
            "battleship/classic",
            json!({"rules": {"fire": "salvo"}}),
            "salvo",
        ),
        ("battleship/classic", json!({"size": "8x8"}), "8x8"),
        (
            "risk/classic",
            json!({"map": "classic", "seats": 5}),
            "seats 5",
        ),
        ("risk/missions", json!({"rules": {"seats": 4}}), "seats 4"),
        ("trail", json!({"dice": {"sides": 6}}), "die 6"),
    ] {
        let schema = catalog().rule_set(name).unwrap().schema(SchemaOf::Config);
        assert!(
            jsonschema::is_valid(&schema.unwrap(), &settings),
            "{settings}"
        );
        let record = catalog().create(name, settings, 1).unwrap().save();
        assert!(record.contains(line), "{record}");
    }
}

#[test]
fn an_update_has_the_viewers_own_die_beside_the_latest() {
    let mut table = catalog().create("trail", json!({}), 1).unwrap();
    for seat in Seat::all(2) {
        table.send_text(seat, "roll").unwrap();
    }
    let events = table.events(Seat::FIRST, 0);
    let rolls = events.iter().filter_map(|event| event.get("rolled"));
    let dice = Vec::from_iter(rolls.map(|it| json!({"seat": it["seat"], "faces": [it["roll"]]})));
    assert_eq!(table.update(Seat::FIRST, "")["dice"], json!(dice));
    assert_eq!(table.update(Seat::SECOND, "")["dice"], json!([dice[1]]));
}
