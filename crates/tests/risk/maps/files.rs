//! Conquest and Domination files, as people write them.

use risk_core::{Map, MapFile};

use crate::maps::{named, territory};

pub(crate) const CONQUEST: &str = "\
[Map]
author=Nobody

[Continents]
High Land=3
Côte=0

[Territories]
Old Town,10,20,High Land,Peak,Île
Peak,30,40,High Land,Old Town
Île,50,60,Côte,Old Town
";

pub(crate) const DOMINATION: &str = "\
; three places
name Small Map

[files]
pic small.png

[continents]
High_Land 3 red
Côte 0 #A52A2A

[countries]
1 Old_Town 1 10 20
2 Peak 1 30 40
3 Île 2 50 60

[borders]
1 2 3
2 1
3 1
";

pub(crate) fn expected() -> Map {
    Map::builder()
        .region("High Land", 3)
        .region("Côte", 0)
        .territory("Old Town", "High Land")
        .territory("Peak", "High Land")
        .territory("Île", "Côte")
        .border("Old Town", "Peak")
        .border("Old Town", "Île")
        .build()
        .unwrap()
}

#[track_caller]
pub(crate) fn assert_reads_alike(bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let file =
        MapFile::from_bytes(bytes.as_ref()).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    assert_eq!(file.warnings(), [], "{shown}");
    assert_eq!(file.into_map(), expected(), "{shown}");
}

/// `text` with every `old` made `new`. There must be one, or the test would hold nothing.
#[track_caller]
pub(crate) fn edit(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?} in the text");
    text.replace(old, new)
}

pub(crate) fn read(text: &str) -> MapFile {
    MapFile::from_bytes(text.as_bytes()).unwrap()
}

pub(crate) fn warnings(text: &str) -> Vec<String> {
    read(text)
        .warnings()
        .iter()
        .map(ToString::to_string)
        .collect()
}

pub(crate) fn names(map: &Map) -> Vec<&str> {
    map.territories()
        .map(|territory| map.name(territory))
        .collect()
}

#[test]
fn every_ordinary_encoding_reads_alike() {
    for text in [CONQUEST, DOMINATION] {
        let marked = format!("\u{feff}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order);
        assert_reads_alike(text);
        assert_reads_alike(&marked);
        let latin_1: Vec<_> = text.chars().map(|c| c as u8).collect();
        assert_eq!(*MapFile::from_bytes(&latin_1).unwrap().map(), expected());
        assert_reads_alike(utf16(u16::to_le_bytes).collect::<Vec<_>>());
        assert_reads_alike(utf16(u16::to_be_bytes).collect::<Vec<_>>());
    }
}

#[test]
fn line_ends_padding_and_comments_read_alike() {
    for text in [CONQUEST, DOMINATION] {
        assert_reads_alike(text.trim_end());
        assert_reads_alike(format!("{text}\u{1a}"));
        for end in [
            "\r\n",
            "\r",
            "\n\n",
            " \t\n  ",
            "\n; 4 5, 6=7\n",
            "\n# 4 5\n#note\n// 4 5\n",
            " ; 1, 2=3 [countries]\n",
            ";note\n",
            ",,\n",
        ] {
            assert_reads_alike(edit(text, "\n", end));
        }
    }
}

#[test]
fn conquest_quirks_read_alike() {
    for (old, new) in [
        ("[Map]\nauthor=Nobody\n", ""),
        ("[Map]", "A title\n[Map]"),
        ("[Territories]", "[ TERRITORIES ]"),
        ("\nPeak,", "\n[territories]\nPeak,"),
        (",High Land,", ",HIGH  land,"),
        (",Peak,Île", ",PEAK,île"),
        (",Peak,", ",Peak,,Peak,"),
        (",", " , "),
        ("=", " = "),
        ("=3", "=+3"),
        ("30,40,", ",,"),
        ("30,40,", ""),
        ("30,40,", "-3,4.5,"),
        ("30,40,", "x,y,"),
    ] {
        assert_reads_alike(edit(CONQUEST, old, new));
    }
    let (head, territories) = CONQUEST.split_at(CONQUEST.find("[Terr").unwrap());
    assert_reads_alike(format!("{territories}{head}"));
}

#[test]
fn domination_quirks_read_alike() {
    for (old, new) in [
        ("[countries]", "[Countries]"),
        ("[files]", "[map]"),
        (" ", "\t "),
        ("_", " "),
        (" red", ""),
        (" 30 40", ""),
        (" 30 40", " 30 40 0"),
        ("1 2 3\n", "1 3 3\n1 2\n"),
        ("1 2 3\n", "1, 2, 3,\n"),
    ] {
        assert_reads_alike(edit(DOMINATION, old, new));
    }
    let renumbered = edit(DOMINATION, "3 Île", "0 Île");
    assert_reads_alike(edit(&renumbered, "1 2 3\n2 1\n3 1", "0 1\n1 2 0\n2 1"));
}

#[test]
fn a_name_may_be_a_number_a_regions_name_or_full_of_punctuation() {
    for name in [
        "7",
        "High Land",
        "#1",
        "a;b",
        "a ; b",
        "[x]",
        "\"q\"",
        "a=1",
        "\\",
        "東京",
    ] {
        let map = read(&edit(CONQUEST, "Peak", name)).into_map();
        assert_eq!(
            named(&map, map.neighbours(territory(&map, "Old Town"))),
            [name, "Île"]
        );
        let map = read(&edit(DOMINATION, "Peak", &name.replace(' ', "_"))).into_map();
        assert_eq!(names(&map), ["Old Town", name, "Île"]);
    }
    for name in ["7", "a=1", "a;b", "[x]"] {
        for text in [CONQUEST, DOMINATION] {
            let map = read(&edit(text, "Côte", name)).into_map();
            assert_eq!(
                named(&map, map.territories_in(map.region(name).unwrap())),
                ["Île"]
            );
        }
    }
}

#[test]
fn domination_names_that_repeat_are_numbered() {
    let text = edit(DOMINATION, "Old_Town", "PEAK");
    assert_eq!(names(read(&text).map()), ["PEAK", "Peak (2)", "Île"]);
    assert_eq!(read(&text).warnings(), []);

    let taken = read(&edit(&text, "Île", "Peak_(2)"));
    assert_eq!(names(taken.map()), ["PEAK", "Peak (3)", "Peak (2)"]);

    let map = read(&edit(DOMINATION, "Côte", "High_Land")).into_map();
    assert_eq!(
        named(
            &map,
            map.territories_in(map.region("High Land (2)").unwrap())
        ),
        ["Île"]
    );
}

#[test]
fn control_characters_and_long_names_are_mended_with_a_warning() {
    let text = edit(&edit(CONQUEST, "Peak", "a\u{1b}[2J"), "Île", "a\u{202e}[2J");
    assert_eq!(
        names(read(&text).map()),
        ["Old Town", "a\u{fffd}[2J", "a\u{fffd}[2J (2)"]
    );
    let lines: Vec<_> = read(&text)
        .warnings()
        .iter()
        .map(|warning| warning.line())
        .collect();
    assert_eq!(lines, [10, 11]);

    let long = "é".repeat(150);
    let file = read(&edit(&edit(DOMINATION, "Peak", &long), "Île", &long));
    assert_eq!(
        names(file.map())[1..],
        ["é".repeat(100), "é".repeat(96) + " (2)"]
    );
}

#[test]
fn the_name_of_the_card_file_is_kept_without_any_folder() {
    for (line, name) in [
        ("crd small.cards", Some("small.cards")),
        ("CRD\tmy small.cards ; new", Some("my small.cards")),
        ("crd ../decks/small.cards", Some("small.cards")),
        (r"crd C:\decks\small.cards", Some("small.cards")),
        ("crd ..", None),
        ("crd a\u{1b}[2J", None),
        ("crd", None),
        ("map small.gif", None),
    ] {
        let text = edit(DOMINATION, "small.png", &format!("small.png\n{line}"));
        assert_eq!(read(&text).card_file(), name, "{line}");
    }
}
