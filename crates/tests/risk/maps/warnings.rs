//! Map files that are read, but that their authors may not have meant.

use risk_core::{MapFile, MapWarning};

use crate::maps::files::{CONQUEST, DOMINATION, edit, expected, read, warnings};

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
fn territories_that_are_cut_off_together_are_named_in_a_warning() {
    let file = |borders: &str| {
        let countries = ["Cave", "Pit", "A", "B", "C"].iter().zip(1..);
        let countries = countries.map(|(name, id)| format!("{id} {name} 1\n"));
        let countries: String = countries.collect();
        let text = format!("[continents]\nAll 1\n[countries]\n{countries}[borders]\n");
        let warnings = warnings(&format!("{text}3 4\n4 3 5\n5 4\n{borders}"));
        Vec::from_iter(warnings.into_iter().filter(|it| it.contains("never")))
    };
    let sealed = r#"line 4: "Cave" and "Pit" can never be entered from the rest of the map"#;
    let trap = r#"line 4: the rest of the map can never be reached from "Cave" and "Pit""#;
    assert_eq!(file("1 2\n2 1 3"), [sealed]);
    assert_eq!(file("1 2\n2 3"), [sealed]);
    assert_eq!(file("1 2\n2 1\n5 2"), [trap]);
    assert_eq!(file("1 2\n2 1"), [sealed, trap]);
    assert_eq!(file("1 2\n2 3\n5 1"), [""; 0]);
}

#[test]
fn a_warning_shows_the_first_names_of_a_large_pocket_and_keeps_them_all() {
    let next = |id| {
        if id < 12 {
            (id + 1) % 12
        } else {
            12 + (id - 11) % 13
        }
    };
    let lines = (0..25).map(|id| format!("T{id},0,0,All,T{},T12\n", next(id)));
    let file = read(&format!(
        "[continents]\nAll=1\n[territories]\n{}",
        String::from_iter(lines)
    ));
    let pocket = file.warnings().iter().find_map(|warning| match warning {
        MapWarning::NoWayIntoGroup { names, .. } => Some((names.len(), warning.to_string())),
        _ => None,
    });
    let (size, message) = pocket.unwrap();
    assert_eq!(size, 12);
    assert!(
        message.contains(r#""T8", "T9" and 2 more can"#),
        "{message}"
    );
}

#[test]
fn a_file_that_is_not_utf_8_is_read_with_a_warning_at_the_first_such_line() {
    let with_byte = |text: &str, before: &str| {
        let (head, tail) = text.split_at(text.find(before).unwrap());
        MapFile::from_bytes(&[head.as_bytes(), b";\xE6\n", tail.as_bytes()].concat()).unwrap()
    };
    for end in ["\n", "\r\n", "\r"] {
        let file = with_byte(&edit(DOMINATION, "\n", end), "[borders]");
        assert_eq!(
            Vec::from_iter(file.warnings().iter().map(ToString::to_string)),
            [
                "line 16: this is not UTF-8, so the whole file is read as Windows-1252 (Latin-1): if \
              names look wrong, save it as UTF-8"
            ]
        );
    }
    let marked = with_byte(&format!("\u{feff}{CONQUEST}"), "[Continents]");
    assert_eq!(marked.warnings(), [MapWarning::DamagedText { line: 4 }]);
    assert_eq!(*marked.map(), expected());

    let lone_surrogate = "\u{feff}\n;".encode_utf16().chain([0xD800, 10]);
    let units = lone_surrogate.chain(CONQUEST.encode_utf16());
    let file = MapFile::from_bytes(&Vec::from_iter(units.flat_map(u16::to_be_bytes))).unwrap();
    assert_eq!(file.warnings(), [MapWarning::DamagedText { line: 2 }]);
}
