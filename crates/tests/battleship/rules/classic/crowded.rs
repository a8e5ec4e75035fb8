//! Fleets that fit, but too tightly for chance to hit on a layout.

use std::collections::HashSet;

use battleship_core::Contact::{self, Allowed, Forbidden};
use battleship_core::Direction::{Across, Down};
use battleship_core::classic::{Classic, Command, Config, ConfigError, Error, Position};
use battleship_core::{Berth, Chance, Discard, Fleet, Game, Seed, Size, chance};

use super::{board, set_up};
use crate::support::{ONE, Play, cell, start};

const TEN: &str = "5,4,4,3,3,3,2,2,2,2";

fn crowded(size: &str, fleet: &str, contact: Contact) -> Config {
    board(size, fleet).contact(contact).build().unwrap()
}

/// Has chance place the rest, and checks the fleet by setting it up again.
fn draw_rest(config: &Config, chance: &mut impl Chance) -> Vec<Berth> {
    let mut game: Classic = start(config);
    game.apply(ONE, Command::PlaceRest, chance, &mut Discard)
        .unwrap();
    assert_eq!(
        start::<Classic>(&config.with_position(game.position()).unwrap()),
        game
    );
    assert!(game.seen_by(ONE).has_deployed(ONE));
    game.seen_by(ONE).fleet(ONE).unwrap().to_vec()
}

fn named(fleet: Vec<Berth>) -> String {
    Vec::from_iter(fleet.iter().map(Berth::to_string)).join(", ")
}

#[test]
fn a_fleet_that_fills_every_row_or_every_column_is_placed() {
    let mut chance = Seed::from(1).chance();
    for _ in 0..60 {
        let (side, lines) = (3 + chance.below(14) as u8, 2 + chance.below(5) as u8);
        let gap = chance.below(2) as u8;
        let mut lengths = Vec::new();
        for _ in 0..lines {
            let mut left = side + gap;
            while left > gap {
                let length = (2 + chance.below(side.into()) as u8).min(left - gap);
                lengths.push(length);
                left -= length + gap;
            }
        }
        lengths.truncate(Fleet::MAX_SHIPS);
        let other_side = lines * (1 + gap) - gap;
        for (width, height) in [(side, other_side), (other_side, side)] {
            let config = Config::builder()
                .size(Size::new(width, height).unwrap())
                .fleet(Fleet::from_lengths(lengths.clone()).unwrap())
                .contact([Allowed, Forbidden][usize::from(gap)]);
            draw_rest(&config.build().unwrap(), &mut chance);
        }
    }
}

#[test]
fn a_fleet_that_fits_only_with_ships_both_ways_is_placed() {
    for (size, fleet, contact) in [
        ("7x7", "6,6,6,6,4,4,4,4,2,2,2,2,1", Allowed),
        ("7x7", "5,5,5,5,1,1,1,1", Forbidden),
        ("9x9", "7,7,7,7,3,3,3,3,1", Forbidden),
        ("11x11", "9,9,9,9,5,5,5,5,2,2", Forbidden),
    ] {
        draw_rest(&crowded(size, fleet, contact), &mut Seed::from(2).chance());
    }
}

#[test]
fn a_fleet_that_cannot_fit_is_still_refused() {
    for (size, fleet, contact) in [
        ("10x10", "5,5,5,5,5,5,5,5,5,5,5", Forbidden),
        // These have the area, and no layout.
        ("6x6", "4,4,4,4,4,4,4,4,4", Allowed),
        ("16x3", "9,9,9,9", Allowed),
        ("4x4", "1,1,1,1,1", Forbidden),
    ] {
        let refusal = board(size, fleet).contact(contact).build();
        let size = size.parse().unwrap();
        assert_eq!(refusal, Err(ConfigError::TooCrowded { size }), "{fleet}");
    }
}

#[test]
fn a_crowded_fleet_is_drawn_afresh_and_every_ship_can_lie_either_way() {
    let (config, mut chance) = (crowded("10x10", TEN, Forbidden), Seed::from(3).chance());
    let fleets: HashSet<_> = (0..30).map(|_| draw_rest(&config, &mut chance)).collect();
    assert_eq!(fleets.len(), 30);
    for ship in 0..10 {
        let across = fleets
            .iter()
            .filter(|fleet| fleet[ship].direction() == Across);
        assert!((6..=24).contains(&across.count()), "ship {ship}");
    }
}

#[test]
fn the_rest_of_a_crowded_fleet_is_placed_round_the_ships_that_are_kept() {
    let kept = Position::new().ship(ONE, cell("E3"), Down);
    let config = crowded("10x10", TEN, Forbidden)
        .with_position(kept)
        .unwrap();
    assert!(
        start::<Classic>(&config)
            .listed(ONE)
            .contains(&Command::PlaceRest)
    );
    let mut chance = Seed::from(4).chance();
    let [one, other] = [(); 2].map(|()| named(draw_rest(&config, &mut chance)));
    assert!(one.starts_with("E3 down") && other.starts_with("E3 down") && one != other);
}

#[test]
fn a_kept_ship_that_spoils_the_only_packing_leaves_no_rest_to_place() {
    let spoilt = Position::new().ship(ONE, cell("A2"), Across);
    let game = set_up(board("9x9", "9,9,9,9,9").contact(Forbidden), spoilt);
    assert_eq!(game.refuse(ONE, Command::PlaceRest), Error::TooCrowded);
}

/// Such a chance lifts only the first ship, and puts it back in its first free berth.
#[test]
fn a_chance_that_is_stuck_gets_the_layout_that_was_packed() {
    let packed = |size, fleet, contact| {
        named(draw_rest(
            &crowded(size, fleet, contact),
            &mut chance::from_fn(|_| 0),
        ))
    };
    assert_eq!(
        packed("10x10", TEN, Forbidden),
        "A1 across, G1 across, A3 across, F3 across, A5 across, E5 across, I5 across, \
         A7 across, D7 across, G7 across"
    );
    assert_eq!(
        packed("9x9", "7,7,7,7,3,3,3,3,1", Forbidden),
        "A1 across, I1 down, A3 across, A5 across, A7 across, E7 across, A9 across, E9 across, \
         I9 across"
    );
}

/// A record holds only `place rest` and its seed, so these may never change.
#[test]
fn a_seed_always_gives_the_same_crowded_layout() {
    let kept = |at, direction| Position::new().ship(ONE, cell(at), direction);
    let round = |config: Config, kept| config.with_position(kept).unwrap();
    let configs = [
        crowded("10x10", TEN, Forbidden),
        crowded("6x4", "4,4,3,3,3,3,2,2", Allowed),
        crowded("7x7", "5,5,5,5,1,1,1,1", Forbidden),
        crowded("11x11", "9,9,9,9,5,5,5,5,2,2", Forbidden),
        crowded("7x7", "6,6,6,6,4,4,4,4,2,2,2,2", Allowed),
        crowded("5x16", "9,8,7,7,6,4,2", Forbidden),
        crowded("5x8", "6,5,4,4,4,3,3,3,3,3,2", Allowed),
        round(crowded("10x10", TEN, Forbidden), kept("E3", Down)),
        round(crowded("6x6", "5,5,5,4,4,4,4,3", Allowed), kept("B1", Down)),
    ];
    let layouts = configs.iter().flat_map(|config| {
        (1..=2).map(|seed| named(draw_rest(config, &mut Seed::from(seed).chance())))
    });
    let expected = include_str!("crowded.txt").lines();
    assert_eq!(Vec::from_iter(layouts), Vec::from_iter(expected));
}
