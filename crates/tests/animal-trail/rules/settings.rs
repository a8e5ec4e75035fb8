use animal_trail_core::{
    Animal, AnimalId, AnimalTrail, Cell, Command, Config, ConfigError, Dice, Feature, Game, Name,
    NameError, NatureFeature, Route, Script, Seat, SightingChance, Viewer,
};

use crate::rules::{on, start};

#[test]
fn the_defaults_are_those_of_the_rule_book() {
    let config = Config::default();
    let rules = config.rules();
    let names =
        [Seat::FIRST, Seat::SECOND, Seat::THIRD].map(|seat| rules.name(seat).map(Name::as_str));
    assert_eq!(names, [Some("Player"), Some("Computer"), None]);
    assert_eq!(
        (
            rules.dice().sides(),
            rules.settings().finishing_bonus,
            rules.settings().route.clone()
        ),
        (4, 10, Route::Easy)
    );
    assert_eq!(rules.settings().sighting_chance.to_string(), "1/2");
    let animals = rules
        .settings()
        .animals
        .iter()
        .map(|animal| (animal.name(), animal.points()));
    assert!(animals.eq([
        ("Koala", 10),
        ("Emu", 7),
        ("Wombat", 5),
        ("Kangaroo", 2),
        ("Rabbit", -5)
    ]));
    let features = rules
        .settings()
        .features
        .map(|it| (it.kind().letter(), it.kind().name(), it.steps()));
    let expected = [
        ('c', "Creek", -2),
        ('b', "Bridge", 4),
        ('f', "Fallen tree", -3),
        ('l', "Landslide", -5),
    ];
    assert_eq!(features, expected);
    assert_eq!(Feature::FallenTree.to_string(), "Fallen tree");
}

#[test]
fn house_rules_are_played() {
    let config = on("S _ _ _ _ _ c _ F")
        .first_name(Name::new("Ada").unwrap())
        .second_name(Name::new("Bo").unwrap())
        .dice(Dice::new(6).unwrap())
        .feature(NatureFeature::new(Feature::Creek, 2).unwrap())
        .sighting_chance(SightingChance::new(2, 3).unwrap())
        .animals([Animal::new("Yowie", 100).unwrap()])
        .finishing_bonus(-1)
        .build()
        .unwrap();
    let (mut game, mut script) = (start(&config), Script::dice([6, 2]));
    script.apply(&mut game, Seat::FIRST, Command::Roll).unwrap();
    script.finish().unwrap();
    let view = game.view(Viewer::Spectator);
    let ada = view.player(Seat::FIRST).unwrap();
    assert_eq!(
        (ada.name().as_str(), ada.position(), ada.score()),
        ("Ada", Cell::new(8), 99)
    );
    assert_eq!(view.player(Seat::SECOND).unwrap().name().as_str(), "Bo");
    assert_eq!(view.player(Seat::THIRD), None);
    assert_eq!(view.rules().feature(Feature::Creek).steps(), 2);
    assert_eq!(view.rules().settings().sighting_chance.to_string(), "2/3");
    assert_eq!(
        view.rules().settings().route,
        Route::Custom(view.trail().clone())
    );
    assert_eq!(
        (
            view.rules().settings().finishing_bonus,
            view.rules().dice().sides()
        ),
        (-1, 6)
    );
    assert_eq!(AnimalTrail::unshared(&config), config);
    assert_eq!(Config::from(game.rules().clone()), config);
}

#[test]
fn each_setting_has_its_bounds() {
    assert_eq!(
        [0, 1, 100, 101].map(|sides| Dice::new(sides).is_ok()),
        [false, true, true, false]
    );
    let edges = [-1001, -1000, 1000, 1001];
    let inside = [false, true, true, false];
    assert_eq!(
        edges.map(|steps| NatureFeature::new(Feature::Creek, steps).is_ok()),
        inside
    );
    assert_eq!(
        edges.map(|points| Animal::new("Emu", points.into()).is_ok()),
        inside
    );
    assert_eq!(
        edges.map(|points| on("SF").finishing_bonus(points.into()).build().is_ok()),
        inside
    );
    let herd = |count| {
        on("SF")
            .animals(vec![Animal::new("Emu", 1).unwrap(); count])
            .build()
    };
    assert_eq!([0, 1, 100, 101].map(|count| herd(count).is_ok()), inside);
    assert_eq!(
        [99, 100].map(|index| AnimalId::from_index(index).is_some()),
        [true, false]
    );
    assert_eq!(
        [0, 1, 1_000_000, 1_000_001].map(|lots| SightingChance::new(0, lots).is_ok()),
        inside
    );
    assert!(Animal::new(&"x".repeat(40), 1).is_ok());
    let too_long = NameError::TooLong {
        chars: 41,
        most: 40,
    };
    assert_eq!(
        Animal::new(&"x".repeat(41), 1),
        Err(ConfigError::Name(too_long))
    );
}

#[test]
fn the_chance_of_a_sighting_is_a_fraction_in_its_lowest_terms() {
    let terms = |top, bottom| {
        SightingChance::new(top, bottom)
            .ok()
            .map(|chance| (chance.numerator(), chance.denominator()))
    };
    assert_eq!(
        [terms(12, 18), terms(0, 7), terms(5, 5)],
        [Some((2, 3)), Some((0, 1)), Some((1, 1))]
    );
    assert_eq!([terms(0, 0), terms(3, 2)], [None, None]);
}

#[test]
fn a_custom_trail_with_a_wall_is_refused_naming_the_furthest_trap() {
    let refusal = on("S c _ f b _ c _ _ l f l l f F").build().unwrap_err();
    assert_eq!(refusal, ConfigError::DeadEnd { cell: Cell::new(8) });
    assert!(on("S _ c c c _ F").build().is_ok());
}

#[test]
fn a_trap_is_refused_only_if_a_player_can_come_to_rest_in_it() {
    let one_step = |trail| on(trail).dice(Dice::new(1).unwrap()).build();
    assert!(one_step("S b _ _ c _ F").is_ok());
    // The start can be got past, by the bridge, but the next cell cannot.
    let trapped = on("S b _ c c _ F").dice(Dice::new(2).unwrap()).build();
    assert_eq!(trapped, Err(ConfigError::DeadEnd { cell: Cell::new(2) }));
}

#[test]
fn the_way_on_may_first_lead_back() {
    assert!(
        on("S _ _ _ _ _ b _ l c l l _ _ _ F")
            .feature(long_bridge())
            .build()
            .is_ok()
    );
}

fn long_bridge() -> NatureFeature {
    NatureFeature::new(Feature::Bridge, 7).unwrap()
}

#[test]
fn settings_that_leave_no_room_for_a_layout_are_refused() {
    let with = |kind, steps| {
        Config::builder()
            .feature(NatureFeature::new(kind, steps).unwrap())
            .build()
    };
    for steps in [9, -9] {
        assert!(with(Feature::Bridge, steps).is_ok());
    }
    for steps in [10, -10, 1000, -1000] {
        assert_eq!(
            with(Feature::Bridge, steps),
            Err(ConfigError::NoLayout { length: 12 })
        );
    }
    let no_way_past = Config::builder()
        .dice(Dice::new(1).unwrap())
        .feature(NatureFeature::new(Feature::Bridge, -1).unwrap());
    assert_eq!(
        no_way_past.clone().build(),
        Err(ConfigError::NoLayout { length: 12 })
    );
    assert_eq!(
        no_way_past.route(Route::Complex).build(),
        Err(ConfigError::NoLayout { length: 15 })
    );
}
