//! Domination's card files.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use risk_core::classic::{Card, Config, Deck, Mission, RegionList, Symbol};
use risk_core::{CardFile, CardFileError, CardWarning, Map, MapFile, Seat};
use serde_json::{json, to_value};

use crate::maps::files::{CONQUEST, edit};
use crate::maps::properties::seeded;
use crate::maps::territory;

/// Its countries are not numbered in order, and its second continent is dropped.
const MAP: &str = "\
[continents]
East 1
Sea 0
West 1
South 1
[countries]
30 Ford 1
10 Mill 3
20 Barn 3
40 Well 4
[borders]
10 20 30 40
20 10
30 10
40 10
";

const CARDS: &str = "\
; for the village
[cards]
Infantry 10
Cannon 30
Cavalry 30
wildcard

[missions]
0\t0 0\t3 * 0\tConquérir l'ouest; et 1 autre
2\t3 2\t0 0 0\tDestroy seat 2
";

fn read(bytes: impl AsRef<[u8]>) -> Result<CardFile, CardFileError> {
    CardFile::from_bytes(bytes.as_ref(), &crate::maps::files::read(MAP))
}

fn map() -> Map {
    crate::maps::files::read(MAP).into_map()
}

fn regions(names: &[&str]) -> RegionList {
    RegionList::new(names.iter().map(|name| map().region(name).unwrap())).unwrap()
}

#[test]
fn cards_go_by_the_numbers_of_the_map_file() {
    let (file, map) = (read(CARDS).unwrap(), map());
    let card = |name, symbol| Card::new(territory(&map, name), symbol);
    let cards = [
        card("Mill", Symbol::Infantry),
        card("Ford", Symbol::Artillery),
        card("Ford", Symbol::Cavalry),
        Card::Wild,
    ];
    assert_eq!(*file.deck(), Deck::from_iter(cards));
    assert_eq!(
        (file.missions().cards().len(), file.warnings()),
        (2, &[][..])
    );
    assert!(file.missions().cards().iter().all(|card| !card.is_scaled()));

    let conquest = crate::maps::files::read(CONQUEST);
    let peak = Card::new(territory(conquest.map(), "Peak"), Symbol::Infantry);
    for map in [MapFile::from(conquest.map().clone()), conquest] {
        let file = CardFile::from_bytes(b"[cards]\nInfantry 2", &map).unwrap();
        assert_eq!(*file.deck(), Deck::from_iter([peak]));
    }
}

#[test]
fn an_ordinary_file_reads_alike() {
    let clean = read(CARDS);
    let marked = format!("\u{feff}{CARDS}");
    let (cards, missions) = CARDS.split_at(CARDS.find("[missions]").unwrap());
    assert_eq!(read(&marked), clean);
    assert_eq!(
        read(Vec::from_iter(
            marked.encode_utf16().flat_map(u16::to_le_bytes)
        )),
        clean
    );
    assert_eq!(read(Vec::from_iter(CARDS.chars().map(|c| c as u8))), clean);
    assert_eq!(
        read(format!("A title\n{missions}{}", cards.trim_end())),
        clean
    );
    for (old, new) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " ; 1 2\n# note\n\n"),
        ("\n", ",,\n"),
        (" ", "\u{a0} "),
        ("\t", ","),
        ("[cards]", "[ CARDS ]"),
        ("Cannon", "ARTILLERY"),
        ("wildcard", "[notes]\nnone\n[cards]\nWildcard"),
        ("\tDestroy seat 2", ""),
        ("3 * 0", "* 0 3"),
        ("3 * 0", "3 3 *"),
    ] {
        assert_eq!(read(edit(CARDS, old, new)), clean, "{new:?}");
    }
    assert_eq!(*read("[cards]").unwrap().deck(), Deck::from_iter([]));
}

#[test]
fn each_kind_of_mission_is_read_without_what_the_map_rules_out() {
    let seat = Seat::THIRD;
    let destroy = |territories, units| {
        Some(Mission::DestroyOrHold {
            seat,
            territories,
            units,
        })
    };
    let named = |names, others| {
        Some(Mission::NamedRegions {
            regions: regions(names),
            others,
        })
    };
    let (territories, units) = (3, 2);
    let regions = regions(&["South"]);
    let either = Mission::NamedRegionsOrHold {
        regions,
        others: 0,
        territories,
        units,
    };
    let impossible = Some(CardWarning::ImpossibleMission { line: 2 });
    let halved = Some(CardWarning::ImpossibleAlternative { line: 2 });
    for (line, mission, warning) in [
        (
            "0 3 1 0 0 0",
            Some(Mission::Territories { territories }),
            &None,
        ),
        (
            "0 3 2 0 0 0",
            Some(Mission::GarrisonedTerritories { territories, units }),
            &None,
        ),
        ("0 0 0 4 1 0", named(&["South", "East"], 0), &None),
        ("0 0 0 * * *", named(&[], 3), &None),
        ("0 9 0 0 3 *", named(&["West"], 1), &None),
        ("0 3 2 4 0 0", Some(either), &None),
        ("3 2 5 0 0 0", destroy(2, 5), &None),
        ("3 0 1 0 0 0", destroy(4, 1), &None),
        ("3 5 1 0 0 0", destroy(4, 1), &halved),
        ("0 5 1 4 0 0", named(&["South"], 0), &halved),
        (
            "0 3 1 2 0 0",
            Some(Mission::Territories { territories }),
            &halved,
        ),
        ("0 0 0 0 0 0", None, &impossible),
        ("0 3 0 0 0 0", None, &impossible),
        ("0 5 1 0 0 0", None, &impossible),
        ("0 2 600000 0 0 0", None, &impossible),
        ("0 0 0 1 2 0", None, &impossible),
        ("7 3 1 0 0 0", None, &impossible),
    ] {
        let file = read(format!("[missions]\n{line}")).unwrap();
        let missions = Vec::from_iter(file.missions().cards().iter().flat_map(|it| it.mission()));
        assert_eq!(missions, mission.as_slice(), "{line}");
        assert_eq!(file.warnings(), warning.as_slice(), "{line}");
    }
}

#[test]
fn a_card_that_is_dropped_or_passed_over_gets_a_warning() {
    let file = read(edit(
        &edit(CARDS, "Cannon 30", "Cannon 3"),
        "[missions]",
        "[mission]",
    ))
    .unwrap();
    assert_eq!(file.deck().cards(&map()).count(), 3);
    assert_eq!(
        to_value(file.warnings()).unwrap(),
        json!([{"unknown_country": {"line": 4, "country": 3}}, {"outside_sections": {"line": 9}}])
    );
    assert_eq!(
        file.warnings()[0].to_string(),
        "line 4: the map has no country 3, so the card is dropped"
    );
}

#[test]
fn a_line_that_cannot_be_read_is_refused_by_its_number() {
    for (old, new, message) in [
        ("Infantry 10", "Infantry", "line 3: expected a card as"),
        ("Infantry 10", "Infantry Mill", "line 3: expected a card as"),
        (
            "Infantry 10",
            "Infantry 10 20",
            "line 3: expected a card as",
        ),
        ("Cannon", "Tank", "line 4: expected a card as"),
        ("wildcard", "wildcard 2", "line 6: expected a card as"),
        ("3 * 0", "3 *", "line 9: expected a mission as"),
        ("3 2", "* 2", "line 10: expected a mission as"),
        ("3 2", "-3 2", "line 10: expected a mission as"),
    ] {
        let refusal = read(edit(CARDS, old, new)).unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
    for other in ["", MAP, "\u{89}PNG\r\n"] {
        assert_eq!(read(other), Err(CardFileError::NotACardFile { line: 1 }));
    }
}

#[test]
fn a_file_may_reach_the_limits_but_not_pass_them() {
    for (heading, entry, most, refusal) in [
        (
            "[cards]\n",
            "wildcard\n",
            4096,
            CardFileError::TooManyCards { line: 4098 },
        ),
        (
            "[cards]\n",
            "Cannon 40\n",
            100,
            CardFileError::TooManyCopies { line: 102 },
        ),
        (
            "[missions]\n",
            "0 3 1 0 0 0\n",
            256,
            CardFileError::TooManyMissions { line: 258 },
        ),
        ("[cards]", " ", (1 << 20) - 7, CardFileError::TooLarge),
    ] {
        assert_is_playable(&read(heading.to_owned() + &entry.repeat(most)).unwrap());
        assert_eq!(
            read(heading.to_owned() + &entry.repeat(most + 1)),
            Err(refusal)
        );
    }
}

fn assert_is_playable(file: &CardFile) {
    let config = Config::builder().map(map()).deck(file.deck().clone());
    config.missions(file.missions().clone()).build().unwrap();
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_mutated_file_gives_decks_that_a_config_accepts_or_an_error_with_its_line(
        edits in vec((any::<Index>(), 0..3usize, select(
            vec!["", "\n", " ", "*", "0", "7", "4294967296", "é", "\u{1b}", ";", "[missions]"],
        )), 1..4),
    ) {
        let mut bytes = CARDS.as_bytes().to_vec();
        for (place, cut, piece) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + cut), piece.bytes());
        }
        match read(&bytes) {
            Ok(file) => assert_is_playable(&file),
            Err(error) => prop_assert!(error.line().is_some_and(|line| (1..=13).contains(&line))),
        }
    }
}
