//! Seats and maps, under both rule sets.

use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Missions};
use risk_core::{Army, Board, ConfigError, Error, Game, Map, Region, Seat, Show};

use crate::support::{ONE, STRANGER, Scripted, TWO, WORLD, at, hash, nth, row, slope};

/// The starting units, on which both rule sets agree, as they do on a refusal.
fn starting_units(map: &Map, seats: usize) -> Result<u32, ConfigError> {
    let missions = missions::Config::builder()
        .map(map.clone())
        .seats(seats)
        .build();
    let classic = classic::Config::builder()
        .map(map.clone())
        .seats(seats)
        .build();
    let units = missions.map(|config| config.rules().starting_units());
    assert_eq!(classic.map(|config| config.rules().starting_units()), units);
    units
}

#[test]
fn a_game_has_two_to_six_seats() {
    for seats in [0, 1, 7, usize::MAX] {
        assert_eq!(
            starting_units(&WORLD, seats),
            Err(ConfigError::SeatCount { seats })
        );
    }
    assert_eq!(missions::Config::default().rules().seat_count(), 2);
    assert_eq!(classic::Config::default().rules().seat_count(), 2);
}

#[test]
fn starting_totals_are_right_for_every_number_of_seats_uneven_deals_included() {
    let deals: [&[u32]; 5] = [
        &[21; 2],
        &[14; 3],
        &[11, 11, 10, 10],
        &[9, 9, 8, 8, 8],
        &[7; 6],
    ];
    for (dealt, total) in deals.into_iter().zip([40, 35, 30, 25, 20]) {
        let check = |board: &Board| {
            for (seat, &dealt) in Seat::all(6).zip(dealt) {
                let has = (
                    board.territory_count(seat),
                    board.unit_count(seat),
                    board.reserve(seat),
                );
                assert_eq!(has, (dealt, dealt, total - dealt));
            }
        };
        let config = missions::Config::builder()
            .seats(dealt.len())
            .build()
            .unwrap();
        check(Scripted::<Missions>::unshuffled(config).view().board());
        let config = classic::Config::builder()
            .seats(dealt.len())
            .build()
            .unwrap();
        check(Scripted::<Classic>::unshuffled(config).view().board());
    }
}

#[test]
fn starting_units_are_scaled_to_the_map_and_rounded_up() {
    assert_eq!(starting_units(&row(&[21]), 2), Ok(20));
    assert_eq!(starting_units(&row(&[21]), 3), Ok(18));
    assert_eq!(starting_units(&row(&[43]), 6), Ok(21));
}

#[test]
fn a_map_needs_a_territory_for_each_seat() {
    assert_eq!(starting_units(&row(&[3]), 3), Ok(3));
    let refusal = ConfigError::TooFewTerritories {
        territories: 3,
        seats: 4,
    };
    assert_eq!(starting_units(&row(&[3]), 4), Err(refusal));
}

#[test]
fn a_map_needs_a_territory_that_reaches_all_the_others() {
    let islands = Map::builder()
        .region("R", 0)
        .territory("A", "R")
        .territory("B", "R");
    assert_eq!(
        starting_units(&islands.build().unwrap(), 2),
        Err(ConfigError::Disconnected)
    );
    assert_eq!(starting_units(&slope(), 4), Ok(3));
}

#[test]
fn every_border_of_the_classic_map_carries_moves_and_attacks_both_ways() {
    let (by_missions, by_classic) = (missions::Config::default(), classic::Config::default());
    assert_eq!(WORLD.borders().count(), 83);
    for (from, to) in WORLD.borders().flat_map(|(a, b)| [(a, b), (b, a)]) {
        let (a, b) = (WORLD.name(from), WORLD.name(to));
        let position = missions::Position::new()
            .hold_all(TWO, WORLD.territories(), Army::soldiers(1))
            .hold(ONE, from, Army::soldiers(3));
        let mut table = Scripted::<Missions>::new(by_missions.with_position(position).unwrap());
        table.roll(
            &format!(r#"attack "{b}" from "{a}" with 1 soldier"#),
            &[6, 1],
        );
        table.play(&format!(r#"move 1 soldier from "{a}" to "{b}""#));
        assert_eq!(table.view().army(to), Army::soldiers(2));

        let position = classic::Position::new()
            .hold_all(TWO, WORLD.territories(), 1)
            .hold(ONE, from, 3);
        let mut table = Scripted::<Classic>::new(by_classic.with_position(position).unwrap());
        table.roll(&format!(r#"attack "{b}" from "{a}" with 1"#), &[6, 1]);
        table.play("move-in 1");
        table.roll(&format!(r#"fortify "{b}" from "{a}" with 1"#), &[1]);
        assert_eq!(table.view().armies(to), 2);
    }
}

#[test]
fn a_one_way_border_is_crossed_only_along_its_direction() {
    let config = missions::Config::builder().map(slope()).build().unwrap();
    let position = missions::Position::new()
        .hold_all(ONE, [nth(2), nth(3)], Army::soldiers(3))
        .hold_all(TWO, [nth(0), nth(1)], Army::soldiers(1));
    let mut table = Scripted::<Missions>::new(config.with_position(position).unwrap());
    let no_border = |from, to| Error::NoBorder {
        from: nth(from),
        to: nth(to),
    };
    assert_eq!(
        table.refusal(r#"attack "1" from "2" with 1 soldier"#),
        no_border(2, 1)
    );
    assert_eq!(
        table.refusal(r#"move 1 soldier from "3" to "2""#),
        no_border(3, 2)
    );
    table.play(r#"move 1 soldier from "2" to "3""#);
}

#[test]
fn counts_are_kept_on_a_map_of_many_words_whose_regions_straddle_them() {
    let map = row(&[60, 10, 50, 20]);
    let config = classic::Config::builder().map(map.clone()).build().unwrap();
    let position = classic::Position::new()
        .hold_all(TWO, map.territories(), 1)
        .hold_all(ONE, (60..139).map(nth), 1)
        .hold(ONE, nth(138), 9)
        .hold(TWO, nth(70), 9)
        .hold(TWO, nth(71), 9);
    let mut table = Scripted::<Classic>::new(config.with_position(position).unwrap());
    let counts = |table: &Scripted<Classic>, seat| {
        let view = table.view();
        let held: Vec<_> = map
            .regions()
            .map(|region| view.held_in(seat, region))
            .collect();
        (
            held,
            view.board().region_count(seat),
            view.board().region_bonus(seat),
        )
    };
    assert_eq!(counts(&table, ONE), (vec![0, 10, 48, 19], 1, 2));
    table.roll(r#"attack "139" from "138" with 1"#, &[6, 1]);
    table.play("move-in 1");
    assert_eq!(counts(&table, ONE), (vec![0, 10, 48, 20], 2, 4));
    table.roll("end", &[130]);
    assert!(
        table
            .seen_by(ONE)
            .hand()
            .unwrap()
            .contains(classic::Card::Territory(nth(129)))
    );
    table.play(r#"place 22 on "70""#);
    table.roll(r#"attack "69" from "70" with 1"#, &[6, 1]);
    assert_eq!(counts(&table, ONE), (vec![0, 9, 48, 20], 1, 2));
    assert!(
        table
            .view()
            .board()
            .territories(ONE)
            .eq((60..69).chain(72..140).map(nth))
    );
    assert_eq!(table.view().board().territory_count(ONE), 77);
}

#[test]
fn a_view_answers_strange_ids_with_nothing() {
    let (far, region) = (nth(1023), Region::from_index(6).unwrap());
    let table = Scripted::<Missions>::unshuffled(missions::Config::default());
    let (view, asia) = (table.seen_by(STRANGER), WORLD.region("Asia").unwrap());
    let board = view.board();
    assert_eq!(
        (view.owner(far), view.army(far), view.movable(far)),
        (None, Army::EMPTY, Army::EMPTY)
    );
    assert_eq!(
        view.army_with_points(far, 0) + view.army_with_points(at("Peru"), 9),
        Army::EMPTY
    );
    assert_eq!(
        (view.mission(STRANGER), board.standing(STRANGER)),
        (None, None)
    );
    assert_eq!(
        view.held_in(STRANGER, asia) + view.held_in(ONE, region) + view.captures(STRANGER),
        0
    );
    assert_eq!(board.territories(STRANGER).count(), 0);
    assert_eq!(
        view.progress(STRANGER, missions::Mission::World)
            .to_string(),
        "0 of 42 territories"
    );

    let table = Scripted::<Classic>::unshuffled(classic::Config::default());
    let view = table.seen_by(Seat::THIRD);
    assert_eq!(
        (view.armies(far), view.hand(), view.hand_size(STRANGER)),
        (0, None, 0)
    );
    assert_eq!(view.fortify_targets(far).count(), 0);
}

#[test]
fn an_unshared_config_is_equal_and_hashes_alike() {
    let position = Scripted::<Missions>::unshuffled(missions::Config::default())
        .game
        .position();
    let config = missions::Config::default().with_position(position).unwrap();
    let copy = Missions::unshared(&config);
    assert!(!std::ptr::eq(copy.rules().map(), config.rules().map()));
    assert_eq!((&copy, hash(&copy)), (&config, hash(&config)));
    let three = missions::Config::builder().seats(3).build().unwrap();
    assert_ne!(hash(three.rules()), hash(config.rules()));
}

#[test]
fn a_refused_position_is_explained_with_the_names_of_the_map() {
    let config = classic::Config::default();
    let explain = |position| {
        config
            .with_position(position)
            .unwrap_err()
            .show(config.rules())
            .to_string()
    };
    let few = classic::Position::new().hold(ONE, at("Peru"), 1);
    assert_eq!(
        explain(few.clone().to_play(STRANGER)),
        "this game has no seat 7"
    );
    let message = "Alaska: nobody holds territory 0: give it to a seat";
    assert_eq!(explain(few.hold(TWO, at("Siam"), 1)), message);
}
