//! Maps in records, and their names in commands.

use proptest::prelude::*;
use risk_core::classic::{Classic, Command, Config, Deal, bots};
use risk_core::{Engine, Limits, Map, Record};

use crate::maps::properties::seeded;
use crate::maps::{is_printable, territory};

const ISLES: &str = r#"map custom
region "The \"Isles\"" bonus 2
territory "North #1" in "The \"Isles\""
territory "a\\b, c" in "The \"Isles\""
territory "Reef" in "The \"Isles\""
borders "North #1" to "a\\b, c" "Reef"
borders "a\\b, c" to "North #1"
"#;

fn isles() -> Map {
    let (region, north, south) = ("The \"Isles\"", "North #1", "a\\b, c");
    let map = Map::builder().region(region, 2);
    let map = [north, south, "Reef"]
        .into_iter()
        .fold(map, |map, name| map.territory(name, region));
    map.border(north, south)
        .one_way_border(north, "Reef")
        .build()
        .unwrap()
}

fn engine(map: Map) -> Engine<Classic> {
    let config = Config::builder().seats(2).deal(Deal::Draft).map(map);
    Engine::new(config.build().unwrap(), 1)
}

#[test]
fn a_record_names_the_classic_map_and_spells_out_any_other() {
    let classic = engine(Map::classic()).record().to_string();
    assert!(
        classic.contains("\nmap classic\n") && !classic.contains("Alaska"),
        "{classic}"
    );
    let custom = engine(isles()).record().to_string();
    assert!(custom.contains(ISLES), "{custom}");
}

#[test]
fn a_faulty_map_in_a_record_is_refused_at_its_line() {
    let record = engine(isles()).record().to_string();
    for (old, new, cause) in [
        ("map custom", "map other", "`classic` or `custom`"),
        ("bonus 2", "bonus 1000001", "above the limit"),
        (
            "territory \"Reef\"",
            "territory \"NORTH #1\"",
            "defined twice",
        ),
        (
            "territory \"Reef\"",
            "territory \"\\u{1b}\"",
            "cannot be a name",
        ),
        ("\"Reef\" in \"The", "\"Reef\" in \"No", "unknown region"),
        ("c\" \"Reef\"", "c\" \"Rock\"", "unknown neighbour"),
        ("c\" \"Reef\"", "c\" \"north #1\"", "borders itself"),
    ] {
        let line = record.lines().position(|line| line.contains(old)).unwrap() + 1;
        let error = record
            .replace(old, new)
            .parse::<Record<Classic>>()
            .unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
        assert!(is_printable(&error.to_string()));
    }
}

#[test]
fn a_command_finds_a_territory_whatever_its_case_and_spacing() {
    let (map, engine) = (isles(), engine(isles()));
    let territory = territory(&map, "North #1");
    assert_eq!(
        engine.parse(r#"claim " NORTH  #1""#),
        Ok(Command::Claim { territory })
    );
    let error = engine.parse(r#"claim "North""#).unwrap_err();
    assert_eq!(error.to_string(), r#"there is no territory called "North""#);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_name_breaks_a_record(map: Map) {
        let mut engine = engine(map);
        engine.play(&mut [bots::rush(), bots::rush()], Limits::default().with_turns(10))?;
        let text = engine.record().to_string();
        prop_assert_eq!(&text.parse::<Record<Classic>>()?, engine.record());
    }
}
