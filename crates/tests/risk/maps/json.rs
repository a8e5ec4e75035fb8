//! Maps, and what the reader says of a file, as JSON.

use risk_core::{Map, MapFile, MapWarning};
use serde_json::{Value, from_value, json, to_value};

use crate::maps::files::{CONQUEST, edit, read};

#[test]
fn json_names_things_by_index_and_cannot_make_an_invalid_map() {
    let with = |name, region, neighbour| {
        json!({
            "regions": [{"name": "Isles", "bonus": 2}],
            "territories": [
                {"name": "North", "region": 0, "neighbours": []},
                {"name": name, "region": region, "neighbours": [neighbour]},
            ],
        })
    };
    let map = Map::builder()
        .region("Isles", 2)
        .territory("North", "Isles");
    let map = map
        .territory("South", "Isles")
        .one_way_border("South", "North")
        .build()
        .unwrap();
    assert_eq!(serde_json::to_value(map).unwrap(), with("South", 0, 0));

    for (json, cause) in [
        (with("NORTH", 0, 0), "is defined twice"),
        (with("a\nb", 0, 0), "cannot be a name"),
        (with("South", 1, 0), "unknown region"),
        (with("South", 0, 1), "borders itself"),
        (with("South", 0, 2), "unknown neighbour"),
        (with("South", 0, 1024), "a territory's index, below 1024"),
        (json!({"regions": [], "territories": []}), "no territories"),
    ] {
        let error = serde_json::from_value::<Map>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_built_in_map_is_read_by_its_name_and_written_whole() {
    let map: Map = from_value(json!("classic")).unwrap();
    assert!(map.is_classic());
    assert_eq!(to_value(map).unwrap()["territories"][0]["name"], "Alaska");
}

#[test]
fn an_error_says_what_was_expected_in_the_words_of_the_manual() {
    let with = |territory: Value| json!({"regions": [], "territories": [territory]});
    for (json, expected) in [
        (
            json!("mars\u{1b}"),
            r#""classic", or a map with `regions` and `territories`"#,
        ),
        (
            json!(7),
            r#""classic", or a map with `regions` and `territories`"#,
        ),
        (json!([]), "a map, with `regions` and `territories`"),
        (json!({"regions": [1]}), "a region, with `name` and `bonus`"),
        (
            with(json!("Peak")),
            "a territory, with `name`, `region` and `neighbours`",
        ),
        (with(json!({"region": 256})), "a region's index, below 256"),
        (
            with(json!({"region": "Isles"})),
            "a region's index, below 256",
        ),
        (
            with(json!({"neighbours": [-1]})),
            "a territory's index, below 1024",
        ),
    ] {
        let error = from_value::<Map>(json).unwrap_err().to_string();
        assert!(error.ends_with(&format!("expected {expected}")), "{error}");
        assert!(crate::maps::is_printable(&error), "{error:?}");
    }
}

#[test]
fn errors_and_warnings_carry_their_facts() {
    let error = MapFile::from_bytes(edit(CONQUEST, ",Peak,", ",Peek,").as_bytes()).unwrap_err();
    assert_eq!(
        to_value(error).unwrap(),
        json!({"invalid": {"line": 9, "cause": {"unknown_territory": {"name": "Peek"}}}})
    );
    let file = read(&edit(CONQUEST, "High Land,Old Town", "High Land"));
    let json = json!([
        {"one_way": {"line": 9, "from": "Old Town", "to": "Peak"}},
        {"no_way_out": {"line": 10, "name": "Peak"}},
    ]);
    assert_eq!(to_value(file.warnings()).unwrap(), json);
    assert_eq!(
        from_value::<Vec<MapWarning>>(json).unwrap(),
        file.warnings()
    );
}

#[test]
fn the_schema_offers_the_name_on_reading_and_bounds_the_indices() {
    let schema = schemars::schema_for!(Map).to_value();
    assert_eq!(schema["anyOf"][0], json!({"const": "classic"}));
    assert_eq!(
        schema["anyOf"][1]["required"],
        json!(["regions", "territories"])
    );
    assert_eq!(schema["$defs"]["Territory"]["maximum"], 1023);
    assert_eq!(schema["$defs"]["Region"]["maximum"], 255);
}
