//! Maps made in code, and the built-in one.

use risk_core::{Map, MapBuilder, MapError, Region, Territory};

use crate::maps::{named, territory};

fn isles() -> MapBuilder {
    Map::builder()
        .region("Isles", 2)
        .territory("North", "Isles")
        .territory("Middle", "Isles")
        .territory("South", "Isles")
}

#[test]
fn the_classic_map_has_the_regions_and_bonuses_of_the_box() {
    let map = Map::classic();
    let describe = |r| {
        (
            map.region_name(r),
            map.territories_in(r).len(),
            map.bonus(r),
        )
    };
    assert_eq!(
        map.regions().map(describe).collect::<Vec<_>>(),
        [
            ("North America", 9, 5),
            ("South America", 4, 2),
            ("Europe", 7, 5),
            ("Africa", 6, 3),
            ("Asia", 12, 7),
            ("Australia", 4, 2),
        ]
    );
    assert_eq!((map.territory_count(), map.region_count()), (42, 6));
    assert_eq!(map.region_of(territory(&map, "Siam")), map.region("asia"));
    assert!(map.is_classic() && Map::default().is_classic());
}

#[test]
fn the_classic_map_has_83_borders_and_all_go_both_ways() {
    let map = Map::classic();
    assert_eq!(map.borders().count(), 83);
    assert_eq!(map.one_way_borders().count(), 0);
    assert_eq!(map.origins().len(), 42);
    assert_eq!(
        named(&map, map.neighbours(territory(&map, "North Africa"))),
        [
            "Brazil",
            "Southern Europe",
            "Western Europe",
            "Congo",
            "East Africa",
            "Egypt"
        ]
    );
}

#[test]
fn a_one_way_border_is_crossed_in_one_direction() {
    let map = isles()
        .border("North", "Middle")
        .one_way_border("South", "Middle");
    let map = map.build().unwrap();
    let [north, middle, south] = ["North", "Middle", "South"].map(|name| territory(&map, name));
    assert!(map.has_border(south, middle) && !map.has_border(middle, south));
    assert_eq!(map.neighbours(middle), [north]);
    assert_eq!(map.approaches(middle), [north, south]);
    assert!(map.borders().eq([(north, middle), (south, middle)]));
    assert!(map.one_way_borders().eq([(south, middle)]));
    assert_eq!(map.origins(), [south]);
}

#[test]
fn a_map_in_pieces_is_built_but_has_no_origin() {
    let map = isles().border("North", "Middle").build().unwrap();
    assert_eq!(map.origins(), []);
}

#[test]
fn the_order_and_repeats_of_borders_do_not_matter() {
    let once = isles().border("North", "Middle").border("Middle", "South");
    let twice = isles().border("south", "MIDDLE").border("North", "Middle");
    assert_eq!(once.build(), twice.border("Middle", "North").build());
}

#[test]
fn maps_that_differ_in_any_fact_are_unequal() {
    let map = |[north, east]: [&str; 2], bonus, home, (from, to)| {
        let map = Map::builder().region(north, bonus).region("S", 1);
        let map = map
            .territory("a", north)
            .territory("b", "S")
            .territory(east, home);
        map.one_way_border(from, to).build().unwrap()
    };
    let maps = [
        map(["N", "c"], 1, "S", ("a", "b")),
        map(["M", "c"], 1, "S", ("a", "b")),
        map(["N", "d"], 1, "S", ("a", "b")),
        map(["N", "c"], 2, "S", ("a", "b")),
        map(["N", "c"], 1, "N", ("a", "b")),
        map(["N", "c"], 1, "S", ("b", "a")),
    ];
    assert!(maps[1..].iter().all(|other| *other != maps[0]));
    assert!(!maps[0].is_classic());
}

#[test]
fn ids_from_a_larger_map_are_answered_with_nothing() {
    let map = isles().border("North", "Middle").border("Middle", "South");
    let map = map.build().unwrap();
    for index in [3, 4, 64, 1023] {
        let far = Territory::from_index(index).unwrap();
        assert!(!map.contains(far));
        assert_eq!((map.name(far), map.region_of(far)), ("?", None));
        assert!(map.neighbours(far).is_empty() && map.approaches(far).is_empty());
        assert!(
            map.territories()
                .all(|t| !map.has_border(t, far) && !map.has_border(far, t))
        );
    }
    let far = Region::from_index(1).unwrap();
    assert_eq!((map.region_name(far), map.bonus(far)), ("?", 0));
    assert_eq!(map.territories_in(far), []);
    assert_eq!(
        (Territory::from_index(1024), Region::from_index(256)),
        (None, None)
    );
}

#[test]
fn each_fault_is_refused_by_name() {
    let refusal = |builder: MapBuilder| builder.build().unwrap_err().to_string();
    assert_eq!(Map::builder().build(), Err(MapError::NoTerritories));
    for (builder, message) in [
        (
            isles().territory("NORTH", "Isles"),
            r#"the territory "NORTH" is defined twice"#,
        ),
        (
            isles().region("isles", 1),
            r#"the region "isles" is defined twice"#,
        ),
        (
            isles().region("Sea", 1),
            r#"the region "Sea" has no territory"#,
        ),
        (
            isles().territory("Reef", "Sea"),
            r#"unknown region: no region "Sea" is defined"#,
        ),
        (
            isles().border("North", "Pole"),
            r#"unknown neighbour: no territory "Pole" is defined"#,
        ),
        (
            isles().border("North", "north"),
            r#"the territory "North" borders itself"#,
        ),
        (
            isles().region("Gold", 1_000_001),
            r#"the bonus of "Gold" is above the limit of 1000000 in size"#,
        ),
    ] {
        assert_eq!(refusal(builder), message);
    }
}

#[test]
fn a_name_that_could_not_be_printed_or_typed_is_refused() {
    let long = "x".repeat(Map::MAX_NAME_CHARS + 1);
    for name in [
        "",
        " ",
        " a",
        "a  b",
        "a\nb",
        "\u{1b}[2J",
        "a\u{202e}b",
        "a\u{200b}",
        &long,
    ] {
        let error = isles().territory(name, "Isles").build().unwrap_err();
        assert_eq!(error, MapError::BadName { name: name.into() });
        assert!(crate::maps::is_printable(&error.to_string()), "{error:?}");
        assert_eq!(isles().region(name, 1).build(), Err(error));
    }
    assert!(isles().territory(&long[1..], "Isles").build().is_ok());
}

#[test]
fn a_map_may_reach_the_limits_but_not_pass_them() {
    let regions = (0..256).fold(Map::builder(), |map, n| {
        map.region(n.to_string(), Map::MAX_BONUS)
    });
    let full = (0..1024).fold(regions, |map, n| {
        map.territory(n.to_string(), (n % 256).to_string())
            .one_way_border(n.to_string(), ((n + 1) % 1024).to_string())
    });
    assert_eq!(full.clone().build().unwrap().origins().len(), 1024);
    assert_eq!(
        full.clone().region("more", 1).build(),
        Err(MapError::TooManyRegions)
    );
    assert_eq!(
        full.territory("more", "0").build(),
        Err(MapError::TooManyTerritories)
    );
}
