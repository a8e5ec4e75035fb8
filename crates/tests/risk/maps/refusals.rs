//! Map files that are malformed, or past the limits.

use risk_core::{MapError, MapFile, MapFileError};

use crate::maps::files::{CONQUEST, DOMINATION, assert_reads_alike, edit, names};

fn refusal(text: &str) -> String {
    MapFile::from_bytes(text.as_bytes())
        .unwrap_err()
        .to_string()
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
        ("=3", "=--3", "line 5: expected a continent as `Name=bonus`"),
        (
            "=3",
            "=-1000001",
            r#"line 5: the bonus of "High Land" is above the limit"#,
        ),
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
            " -3.5 7",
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
            r#"line 13: unknown region: no region "-1" is defined"#,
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
