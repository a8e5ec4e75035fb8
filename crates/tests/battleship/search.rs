use std::collections::HashMap;

use battleship_core::classic::{Classic, Command, Config, Rules};
use battleship_core::{Chance, Direction, Discard, Game, SampleWorld, Seat, Seed, Viewer, chance};

use crate::support::brute_force::{self, Layout};
use crate::support::cell;
use crate::support::games::{
    APART, TOUCHING, VIEWERS, any_rules, assert_frequency, new_game, odd_rules, random_game, rules,
    shots,
};

fn assert_samples(game: &Classic, chance: &mut impl Chance) {
    for viewer in VIEWERS {
        let world = Classic::sample_world(&game.view(viewer), chance);
        let world = world.unwrap_or_else(|error| panic!("{error} in {game:?}"));
        assert_eq!(world.view(viewer), game.view(viewer));
        let config = Config::from(game.rules().clone())
            .with_position(world.position())
            .unwrap();
        assert_eq!(Classic::start(&config, chance, &mut Discard), world);
    }
}

#[test]
fn every_viewer_gets_a_valid_world_in_every_phase() {
    let mut chance = Seed::from(5).chance();
    for _ in 0..40 {
        let rules = any_rules(8, 6, 5, &mut chance);
        for game in random_game(&rules, &mut chance) {
            assert_samples(&game, &mut chance);
        }
    }
}

#[test]
fn odd_rules_get_a_valid_world() {
    let mut chance = Seed::from(6).chance();
    for rules in odd_rules() {
        let states = random_game(&rules, &mut chance);
        for game in states.iter().step_by(states.len().div_ceil(12)) {
            assert_samples(game, &mut chance);
        }
    }
}

#[test]
fn a_fleet_half_placed_or_given_up_gets_a_valid_world() {
    let mut chance = Seed::from(7).chance();
    let mut game = new_game(&Rules::default(), &mut chance);
    let place = Command::Place {
        cell: cell("A1"),
        direction: Direction::Down,
    };
    for (seat, command) in [
        (Seat::FIRST, place),
        (Seat::FIRST, Command::PlaceRest),
        (Seat::SECOND, place),
        (Seat::SECOND, Command::Resign),
    ] {
        game.apply(seat, command, &mut chance, &mut Discard)
            .unwrap();
        assert_samples(&game, &mut chance);
    }
}

#[test]
fn a_chance_that_is_stuck_still_gets_a_world() {
    let states = random_game(&Rules::default(), &mut Seed::from(8).chance());
    assert_samples(&states[30], &mut chance::from_fn(|_| 0));
    assert_samples(&states[30], &mut chance::from_fn(|n| n - 1));
}

#[test]
fn every_layout_that_agrees_with_the_shots_is_as_likely_as_any_other() {
    let mut chance = Seed::from(9).chance();
    for (rules, text) in [
        (rules("4x4", "3,2", TOUCHING), "B2 miss"),
        (rules("4x4", "3,2,2", TOUCHING), "B2 hit, C2 hit, D4 miss"),
        (rules("4x4", "3,2,2", TOUCHING), "A2 hit, C2 hit, B2 sunk 3"),
        (rules("5x4", "3,2,1", APART), "B2 hit"),
    ] {
        let shots = shots(text);
        let mut layouts = brute_force::layouts(&rules);
        layouts.retain(|layout| brute_force::agrees(layout, &shots));
        let game = brute_force::game(&rules, &layouts[0], shots.iter().map(|&(cell, _)| cell));
        let mut counts: HashMap<Layout, u32> =
            layouts.into_iter().map(|layout| (layout, 0)).collect();
        let samples = 100 * counts.len() as u32;
        for _ in 0..samples {
            let world =
                Classic::sample_world(&game.view(Viewer::Seat(Seat::FIRST)), &mut chance).unwrap();
            let view = world.view(Viewer::Seat(Seat::SECOND));
            let fleet = view.fleet(Seat::SECOND).unwrap().iter();
            let layout: Layout = fleet.map(|berth| berth.cells().iter().collect()).collect();
            *counts
                .get_mut(&layout)
                .expect("the layout agrees with the shots") += 1;
        }
        let freedom = counts.len() as f64 - 1.0;
        counts
            .values()
            .for_each(|&count| assert_frequency(count, samples, 1.0 / (freedom + 1.0)));
        let chi_squared: f64 = counts
            .values()
            .map(|&count| (f64::from(count) - 100.0).powi(2) / 100.0)
            .sum();
        assert!(
            chi_squared < freedom + 4.5 * (2.0 * freedom).sqrt(),
            "{chi_squared} on {freedom} after {text}"
        );
    }
}
