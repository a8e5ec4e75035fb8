//! Conquest and Domination files, as people write them.

use risk_core::{Map, MapError, MapFile, MapFileError};

use crate::{named, territory};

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

fn expected() -> Map {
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
fn assert_reads_alike(bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let file =
        MapFile::from_bytes(bytes.as_ref()).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    assert_eq!(file.warnings(), [], "{shown}");
    assert_eq!(file.into_map(), expected(), "{shown}");
}

/// `text` with every `old` made `new`. There must be one, or the test would hold nothing.
#[track_caller]
fn edit(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?} in the text");
    text.replace(old, new)
}

fn read(text: &str) -> MapFile {
    MapFile::from_bytes(text.as_bytes()).unwrap()
}

fn warnings(text: &str) -> Vec<String> {
    read(text)
        .warnings()
        .iter()
        .map(ToString::to_string)
        .collect()
}

fn refusal(text: &str) -> String {
    MapFile::from_bytes(text.as_bytes())
        .unwrap_err()
        .to_string()
}

fn names(map: &Map) -> Vec<&str> {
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
        assert_reads_alike(text.chars().map(|c| c as u8).collect::<Vec<_>>());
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

    assert_eq!(
        warnings(&edit(DOMINATION, "Peak", "_")),
        [
            "line 13: a name is blank, too long or holds control characters, and is read as \"\u{fffd}\""
        ]
    );
}

#[test]
fn one_way_borders_and_dead_ends_are_read_with_a_warning() {
    assert_eq!(
        warnings(&edit(CONQUEST, "High Land,Old Town", "High Land")),
        [
            r#"line 9: the border from "Old Town" to "Peak" is one-way"#,
            r#"line 10: "Peak" cannot be left"#,
        ]
    );
    assert_eq!(
        warnings(&edit(DOMINATION, "1 2 3", "1 2")),
        [
            r#"line 14: "Île" cannot be reached"#,
            r#"line 19: the border from "Île" to "Old Town" is one-way"#,
        ]
    );
}

#[test]
fn a_map_that_cannot_be_played_is_read_with_a_warning() {
    assert_eq!(
        warnings(&edit(DOMINATION, "1 2 3\n2 1\n3 1", "1 2\n2 1")),
        [
            "line 11: no territory reaches all the others, so the map cannot be played",
            r#"line 14: "Île" cannot be left"#,
            r#"line 14: "Île" cannot be reached"#,
        ]
    );
}

#[test]
fn a_border_to_itself_and_an_empty_region_are_dropped_with_a_warning() {
    let text = edit(
        &edit(CONQUEST, "Côte=0", "Sea=9\nCôte=0"),
        ",Peak,",
        ",old town,Peak,",
    );
    assert_eq!(*read(&text).map(), expected());
    assert_eq!(
        warnings(&text),
        [
            r#"line 6: the region "Sea" has no territory, and is dropped"#,
            r#"line 10: "Old Town" borders itself; that border is dropped"#,
        ]
    );
    // The regions after a dropped one keep the numbers that the file gives them.
    let text = edit(&edit(DOMINATION, "Côte", "Sea 9\nCôte"), "Île 2", "Île 3");
    assert_eq!(*read(&text).map(), expected());
}

#[test]
fn a_faulty_conquest_file_is_refused_with_the_line_and_the_cause() {
    for (old, new, message) in [
        (
            ",Peak,",
            ",Peek,",
            r#"line 9: unknown neighbour: no territory "Peek" is defined"#,
        ),
        (
            "60,Côte",
            "60,Coast",
            r#"line 11: unknown region: no region "Coast" is defined"#,
        ),
        (
            "\nÎle,",
            "\nPEAK,",
            r#"line 11: the territory "PEAK" is defined twice"#,
        ),
        (
            "Côte=0",
            "high land=1",
            r#"line 6: the region "high land" is defined twice"#,
        ),
        (
            "=3",
            "=99999999999",
            r#"line 5: the bonus of "High Land" is above the limit"#,
        ),
        ("=3", "=", "line 5: expected a continent as `Name=bonus`"),
        ("=3", "=-3", "line 5: expected a continent as `Name=bonus`"),
        ("=3", "=3.5", "line 5: expected a continent as `Name=bonus`"),
        (
            "\nPeak,",
            "\n,",
            "line 10: expected a territory as `Name,x,y,Continent",
        ),
        (
            "40,High Land",
            "40,",
            "line 10: expected a territory as `Name,x,y,Continent",
        ),
        (
            ",60,Côte,Old Town",
            "",
            "line 11: expected a territory as `Name,x,y,Continent",
        ),
        (
            "[Territories]",
            "[Territories]\n[Other]",
            "line 8: the map has no territories",
        ),
        ("[Map]", "[countries]", "line 8: expected only one of"),
    ] {
        let refusal = refusal(&edit(CONQUEST, old, new));
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_faulty_domination_file_is_refused_with_the_line_and_the_cause() {
    for (old, new, message) in [
        (
            "1 2 3",
            "1 2 4",
            r#"line 17: unknown neighbour: no territory "4" is defined"#,
        ),
        (
            "3 1\n",
            "4 1\n",
            r#"line 19: unknown neighbour: no territory "4" is defined"#,
        ),
        (
            "Île 2",
            "Île 3",
            r#"line 14: unknown region: no region "3" is defined"#,
        ),
        (
            "Île 2",
            "Île 0",
            r#"line 14: unknown region: no region "0" is defined"#,
        ),
        (
            "3 Île",
            "2 Île",
            r#"line 14: the territory "2" is defined twice"#,
        ),
        (
            " 3 red",
            " red",
            "line 8: expected a continent as `Name bonus colour`",
        ),
        (
            " 3 red",
            " -3 7",
            "line 8: expected a continent as `Name bonus colour`",
        ),
        (
            "2 Peak",
            "Peak",
            "line 13: expected a country as `number Name continent x y`",
        ),
        (
            "Peak 1 30",
            "Peak -1 2",
            "line 13: expected a country as `number Name continent x y`",
        ),
        (
            "1 2 3",
            "1 Peak",
            "line 17: expected borders as `number neighbour",
        ),
    ] {
        let refusal = refusal(&edit(DOMINATION, old, new));
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_file_of_another_kind_is_refused() {
    let read = |bytes: &[u8]| MapFile::from_bytes(bytes).unwrap_err();
    assert_eq!(read(b""), MapFileError::NotAMap { line: 1 });
    assert_eq!(
        read(b"\x89PNG\r\n\x1a\n\0\0"),
        MapFileError::NotAMap { line: 1 }
    );
    assert_eq!(read(b"\n{\"version\":3}").line(), Some(2));
}

#[test]
fn a_file_may_reach_the_limits_but_not_pass_them() {
    let padded = |size: usize| format!("{CONQUEST};{}", "x".repeat(size - CONQUEST.len() - 1));
    assert_reads_alike(padded(1 << 20));
    assert_eq!(
        MapFile::from_bytes(padded((1 << 20) + 1).as_bytes()),
        Err(MapFileError::TooLarge)
    );

    let file = |regions: usize, territories: usize| {
        let countries = (0..territories).map(|n| format!("{n} Same {}\n", n % regions + 1));
        let countries: String = countries.collect();
        let text = format!(
            "[continents]\n{}[countries]\n{countries}",
            "Same 1\n".repeat(regions)
        );
        MapFile::from_bytes(text.as_bytes())
    };
    let invalid = |line, cause| Err(MapFileError::Invalid { line, cause });
    let map = file(256, 1024).unwrap().into_map();
    assert_eq!(
        (map.region_count(), names(&map)[1023]),
        (256, "Same (1024)")
    );
    assert_eq!(file(257, 1024), invalid(258, MapError::TooManyRegions));
    assert_eq!(file(1, 1025), invalid(1028, MapError::TooManyTerritories));
}
