//! What holds for any map, and for any bytes given as one.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use risk_core::{Map, MapFile, Territory};

use crate::maps::files::{CONQUEST, DOMINATION};
use crate::maps::is_printable;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A good file with a few pieces cut out, or put in where they do not belong.
fn mutated_files() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "",
        "\n",
        ",",
        "=",
        ";",
        " ",
        "_",
        "[",
        "]",
        "#",
        "0",
        "-1",
        "4294967296",
        "é",
        "\u{1b}",
        "\u{202e}",
        "\0",
        "Peak",
        "[borders]",
        "[continents]",
        "[territories]",
    ];
    let edits = vec((any::<Index>(), 0..6usize, select(pieces.to_vec())), 1..4);
    (select(vec![CONQUEST, DOMINATION]), edits).prop_map(|(text, edits)| {
        let mut bytes = text.as_bytes().to_vec();
        for (place, cut, piece) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), piece.bytes());
        }
        bytes
    })
}

fn check_reading(bytes: &[u8]) -> Result<(), TestCaseError> {
    let lines = 1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
    let mut texts = Vec::new();
    match MapFile::from_bytes(bytes) {
        Ok(file) => {
            let map = file.map();
            for territory in map.territories() {
                prop_assert_eq!(map.territory(map.name(territory)), Some(territory));
                texts.push(map.name(territory).to_owned());
            }
            texts.extend(
                map.regions()
                    .map(|region| map.region_name(region).to_owned()),
            );
            texts.extend(file.warnings().iter().map(ToString::to_string));
        }
        Err(error) => {
            prop_assert!(
                error.line().is_some_and(|line| (1..=lines).contains(&line)),
                "{error}"
            );
            texts.push(error.to_string());
        }
    }
    prop_assert!(texts.iter().all(|text| is_printable(text)), "{texts:?}");
    Ok(())
}

fn as_domination(map: &Map) -> String {
    let mut text = String::from("[continents]\n");
    for region in map.regions() {
        let name = map.region_name(region).replace(' ', "_");
        writeln!(text, "{name} {} red", map.bonus(region)).unwrap();
    }
    for from in map.territories() {
        let (number, name) = (from.index() + 1, map.name(from).replace(' ', "_"));
        let region = map.region_of(from).unwrap().index() + 1;
        write!(
            text,
            "[countries]\n{number} {name} {region} 0 0\n[borders]\n{number}"
        )
        .unwrap();
        for to in map.neighbours(from) {
            write!(text, " {}", to.index() + 1).unwrap();
        }
        text.push('\n');
    }
    text
}

fn reaches_all(map: &Map, start: Territory) -> bool {
    let mut reached = vec![start];
    while let Some(next) = map
        .territories()
        .find(|to| !reached.contains(to) && reached.iter().any(|&from| map.has_border(from, *to)))
    {
        reached.push(next);
    }
    reached.len() == map.territory_count()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn arbitrary_bytes_give_a_map_or_a_printable_error(bytes in vec(any::<u8>(), 0..100)) {
        check_reading(&bytes)?;
        check_reading(&[CONQUEST.as_bytes(), &bytes].concat())?;
        check_reading(&[DOMINATION.as_bytes(), &bytes].concat())?;
    }

    #[test]
    fn a_mutated_file_gives_a_map_or_a_printable_error(bytes in mutated_files()) {
        check_reading(&bytes)?;
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_the_ways_to_ask_about_borders_agree(map: Map) {
        for from in map.territories() {
            for to in map.territories() {
                prop_assert_eq!(map.neighbours(from).contains(&to), map.has_border(from, to));
                prop_assert_eq!(map.approaches(to).contains(&from), map.has_border(from, to));
            }
        }
    }

    #[test]
    fn the_origins_are_the_territories_that_reach_all(map: Map) {
        let origins: Vec<_> = map.territories().filter(|&t| reaches_all(&map, t)).collect();
        prop_assert!(!origins.is_empty());
        prop_assert_eq!(map.origins(), origins);
    }

    #[test]
    fn a_map_survives_a_domination_file(map: Map) {
        prop_assert_eq!(MapFile::from_bytes(as_domination(&map).as_bytes())?.into_map(), map);
    }

    #[test]
    fn a_map_survives_json(map: Map) {
        prop_assert_eq!(serde_json::from_str::<Map>(&serde_json::to_string(&map)?)?, map);
    }
}
