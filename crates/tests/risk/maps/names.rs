//! Names that hold numbers, odd spaces or accents, and names that are blank.

use risk_core::classic::{Classic, Config, bots};
use risk_core::{Engine, Limits, Map, MapFile, MapWarning, Record};

use crate::maps::files::{CONQUEST, DOMINATION, assert_reads_alike, edit, names, read, warnings};
use crate::maps::{named, territory};

fn doubts(file: &MapFile) -> Vec<usize> {
    let is_doubt = |warning: &&_| matches!(warning, MapWarning::AmbiguousName { .. });
    let doubts = file.warnings().iter().filter(is_doubt);
    doubts.map(MapWarning::line).collect()
}

#[test]
fn a_continent_with_a_number_in_its_name_gets_its_bonus_or_a_warning() {
    for (line, name, bonus, is_in_doubt) in [
        ("Ward 4 9 green", "Ward 4", 9, false),
        ("Ward 4 9 008000 ; 1 2", "Ward 4", 9, false),
        ("Ward 4 4 9 green", "Ward 4 4", 9, false),
        ("Ward -1 9 green", "Ward -1", 9, false),
        ("Ward\u{a0}4 9", "Ward 4", 9, false),
        ("Ward 9 008000", "Ward", 9, false),
        ("Ward 9 dark green", "Ward", 9, false),
        ("To Infinity 9", "To Infinity", 9, false),
        ("Ward 4 East 9 green", "Ward 4 East", 9, true),
        ("Ward 4 9", "Ward", 4, true),
        ("Ward 9 0 128 0", "Ward", 9, true),
    ] {
        let file = read(&edit(DOMINATION, "High_Land 3 red", line));
        let (map, region) = (file.map(), file.map().regions().next().unwrap());
        assert_eq!((map.region_name(region), map.bonus(region)), (name, bonus));
        assert_eq!(
            doubts(&file),
            Vec::from_iter(is_in_doubt.then_some(8)),
            "{line}"
        );
    }
}

#[test]
fn a_country_with_a_number_in_its_name_gets_its_region_or_a_warning() {
    for (line, name, region, is_in_doubt) in [
        ("Pier 39 2 30 40", "Pier 39", "Côte", false),
        ("Pier 39 West 2 30 40", "Pier 39 West", "Côte", false),
        ("Pier 2.5 2 30 40;1", "Pier 2.5", "Côte", false),
        ("Pier\u{a0}1 2 30 40", "Pier 1", "Côte", false),
        ("Pier\u{202f}1\u{3000}A 2", "Pier 1 A", "Côte", false),
        ("Pier 2 30 40 capital", "Pier", "Côte", false),
        ("Pier 1 2 30 40", "Pier 1", "Côte", true),
        ("Pier 1 2", "Pier", "High Land", true),
        ("Pier 1 West 2", "Pier", "High Land", true),
        ("Pier 1 7 30 40", "Pier", "High Land", true),
    ] {
        let file = read(&edit(DOMINATION, "Peak 1 30 40", line));
        let map = file.map();
        assert_eq!(names(map)[1], name);
        assert_eq!(
            map.region_of(territory(map, name)),
            map.region(region),
            "{line}"
        );
        assert_eq!(
            doubts(&file),
            Vec::from_iter(is_in_doubt.then_some(13)),
            "{line}"
        );
    }
    assert_eq!(
        warnings(&edit(DOMINATION, "Peak", "Pier 2")),
        [
            "line 13: the line has numbers to spare, and the name is read as \"Pier 2\": write `_` for \
          each space in a name"
        ]
    );
}

#[test]
fn a_file_whose_every_space_is_a_no_break_space_reads_alike() {
    assert_reads_alike(edit(DOMINATION, " ", "\u{a0}"));
}

#[test]
fn any_one_space_may_be_of_any_kind() {
    let spaces = (char::MIN..='\u{3000}').filter(|c| c.is_whitespace() && !c.is_control());
    for space in spaces.filter(|space| !"\u{2028}\u{2029}".contains(*space)) {
        for text in [DOMINATION.into(), edit(CONQUEST, "=3", " = 3 , ")] {
            for (at, _) in text.match_indices(' ') {
                assert_reads_alike(format!("{}{space}{}", &text[..at], &text[at + 1..]));
            }
        }
    }
}

#[test]
fn a_blank_name_gives_way_to_the_number_in_the_file() {
    let renumbered = edit(
        &edit(DOMINATION, "1 2 3\n2 1", "1 70 3\n70 1"),
        "2 Peak",
        "70 Peak",
    );
    for blank in [
        "_",
        "___",
        "\u{a0}",
        "\u{200b}",
        "\u{ad}_\u{1b}",
        "\u{3164}",
        "\u{fffd}",
    ] {
        let text = edit(&renumbered, "Peak", blank);
        assert_eq!(names(read(&text).map()), ["Old Town", "70", "Île"]);
        assert_eq!(
            warnings(&text),
            [
                r#"line 13: a name is blank, too long or holds control characters, and is read as "70""#
            ]
        );
    }
    let map = read(&edit(DOMINATION, "Côte", "_")).into_map();
    assert_eq!(
        named(&map, map.territories_in(map.region("2").unwrap())),
        ["Île"]
    );
    let map = read(&edit(CONQUEST, "Île", "\u{200b}")).into_map();
    assert_eq!(names(&map), ["Old Town", "Peak", "3"]);
}

#[test]
fn a_number_that_is_a_name_already_is_left_to_its_owner() {
    let file = read(&edit(&edit(DOMINATION, "Peak", "_"), "Île", "2"));
    assert_eq!(names(file.map()), ["Old Town", "2 (2)", "2"]);
    let name = "2 (2)".into();
    assert_eq!(
        file.warnings(),
        [MapWarning::NameChanged { line: 13, name }]
    );
}

#[test]
fn an_accent_matches_whether_or_not_it_is_composed() {
    assert_reads_alike(edit(CONQUEST, "60,Côte", "60,CO\u{302}TE"));
    assert_reads_alike(edit(CONQUEST, "Peak,Île", "Peak,i\u{302}le"));
    for (written, asked) in [
        ("Hue\u{302}\u{301}", "HUẾ"),
        ("Việt", "vie\u{302}\u{323}t"),
        ("서울", "\u{1109}\u{1165}\u{110b}\u{116e}\u{11af}"),
        ("ᾴ", "α\u{345}\u{301}"),
    ] {
        let map = Map::builder().region(written, 1).territory(written, asked);
        let map = map.build().unwrap();
        assert_eq!(map.name(territory(&map, asked)), written);
    }
    assert_eq!(read(CONQUEST).map().territory("Ile"), None);
}

#[test]
fn names_that_differ_only_in_how_an_accent_is_written_stay_apart_in_a_record() {
    let twins = ["Malmo\u{308}", "Malmö"];
    let map = Map::builder().region("Skåne", 1);
    let map = map
        .territory(twins[0], "Skåne")
        .territory(twins[1], "Skåne");
    let map = map.border(twins[0], twins[1]).build().unwrap();
    assert_eq!(twins.map(|name| territory(&map, name).index()), [0, 1]);

    let config = Config::builder().seats(2).map(map).build().unwrap();
    let mut engine = Engine::<Classic>::new(config, 4);
    let limits = Limits::default().with_turns(2);
    engine
        .play(&mut [bots::rush(), bots::rush()], limits)
        .unwrap();
    let read: Record<Classic> = engine.record().to_string().parse().unwrap();
    assert_eq!(&read, engine.record());
}
