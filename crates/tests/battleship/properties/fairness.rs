use battleship_core::classic::{self, Classic, Config, Position};
use battleship_core::shared_sea::{self, SharedSea};
use battleship_core::{
    Berth, Cell, Contact, Direction, Discard, Engine, Game, SampleWorld, Seat, Seed,
};

use crate::support::board;
use crate::support::properties::{is_uniform, ten_ships};

/// The first seat's fleet, as chance completes it from this config.
fn fleets(config: Config, count: usize) -> impl Iterator<Item = Vec<Berth>> {
    let mut chance = Seed::from(1).chance();
    (0..count).map(move |_| {
        let mut game = Classic::start(&config, &mut chance, &mut Discard);
        game.apply(
            Seat::FIRST,
            classic::Command::PlaceRest,
            &mut chance,
            &mut Discard,
        )
        .unwrap();
        game.view(Seat::FIRST.into())
            .fleet(Seat::FIRST)
            .unwrap()
            .to_vec()
    })
}

/// The number of ways to finish the first seat's deployment by hand.
fn layouts_by_hand(game: &Classic) -> usize {
    let mut commands = Vec::new();
    Classic::legal_commands(&game.view(Seat::FIRST.into()), &mut commands);
    commands.retain(|command| matches!(command, classic::Command::Place { .. }));
    let go_on = |command| {
        let mut next = game.clone();
        next.apply(
            Seat::FIRST,
            command,
            &mut Seed::from(0).chance(),
            &mut Discard,
        )
        .unwrap();
        if next.status().seat() == Some(Seat::FIRST) {
            layouts_by_hand(&next)
        } else {
            1
        }
    };
    commands.into_iter().map(go_on).sum()
}

fn layouts(config: &Config) -> usize {
    layouts_by_hand(Engine::<Classic>::new(config.clone(), 0).game())
}

#[test]
fn chance_places_a_fleet_uniformly_among_all_its_layouts() {
    for (size, fleet, count) in [("4x4", "3,2", 264), ("5x5", "4,3,2", 9024)] {
        let config = board(size, fleet).build().unwrap();
        assert_eq!(layouts(&config), count);
        assert!(
            is_uniform(count, fleets(config, 25 * count)),
            "{fleet} on {size}"
        );
    }
}

#[test]
fn chance_completes_a_fleet_uniformly_with_or_without_contact() {
    for contact in [Contact::Allowed, Contact::Forbidden] {
        let whole = board("5x3", "2,2,1").contact(contact).build().unwrap();
        let kept = Position::new().ship(Seat::FIRST, Cell::new(0, 0), Direction::Across);
        for config in [whole.clone().with_position(kept).unwrap(), whole] {
            let count = layouts(&config);
            assert!(is_uniform(count, fleets(config, 60 * count)), "{contact:?}");
        }
    }
}

#[test]
fn the_test_of_uniformity_sees_the_bias_of_drawing_only_the_colliding_ship_again() {
    let (config, mut chance) = (board("5x1", "2,2").build().unwrap(), Seed::from(1).chance());
    let berths = Vec::from_iter(config.rules().size().berths(2));
    let biased = (0..6000).map(|_| {
        let mut draw = || *battleship_core::chance::pick(&berths, &mut chance).unwrap();
        let first = draw();
        (
            first,
            std::iter::repeat_with(draw).find(|second| second.cells().is_disjoint(&first.cells())),
        )
    });
    assert!(!is_uniform(6, biased));
    assert!(is_uniform(6, fleets(config, 6000)));
}

/// The shares are those in the README of Canon-Regularis/mayflower.
#[test]
fn the_default_fleet_covers_a_corner_and_the_centre_as_often_as_its_layouts_do() {
    let drawn = Vec::from_iter(fleets(Config::default(), 100_000));
    for (cell, share) in [
        (Cell::new(0, 0), 0.0800),
        (Cell::new(9, 9), 0.0800),
        (Cell::new(4, 5), 0.2136),
    ] {
        let covering = drawn
            .iter()
            .filter(|fleet| fleet.iter().any(|berth| berth.cells().contains(cell)));
        let seen = covering.count() as f64 / drawn.len() as f64;
        assert!((seen - share).abs() < 0.004, "{cell}: {seen}");
    }
}

#[test]
fn the_crowded_fleet_of_ten_is_drawn_afresh_each_time() {
    let drawn: std::collections::HashSet<_> = fleets(ten_ships().build().unwrap(), 50).collect();
    assert_eq!(drawn.len(), 50);
}

fn shared_sea_with_the_top_row_half_taken(seed: u64) -> Engine<SharedSea> {
    let mut engine = Engine::new(shared_sea::Config::hidden_sea(), seed);
    for x in 0..5 {
        engine
            .apply(
                Seat::FIRST,
                shared_sea::Command::Place {
                    cell: Cell::new(x, 0),
                },
            )
            .unwrap();
    }
    engine
}

#[test]
fn the_second_fleet_of_the_shared_sea_is_uniform_on_the_free_cells() {
    let ships = |seed| {
        shared_sea_with_the_top_row_half_taken(seed)
            .view(Seat::SECOND)
            .ships(Seat::SECOND)
            .unwrap()
    };
    assert!(is_uniform(95, (0..4000).flat_map(ships)));
}

#[test]
fn a_sampled_fleet_of_the_shared_sea_is_uniform_on_the_cells_that_could_hold_it() {
    let (engine, mut chance) = (
        shared_sea_with_the_top_row_half_taken(0),
        Seed::from(1).chance(),
    );
    let worlds =
        (0..4000).map(|_| SharedSea::sample_world(&engine.view(Seat::FIRST), &mut chance).unwrap());
    assert!(is_uniform(
        95,
        worlds.flat_map(|world| world.view(Seat::SECOND.into()).ships(Seat::SECOND).unwrap())
    ));
}
