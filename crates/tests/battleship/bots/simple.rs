//! The simple bots: `random` in each rule set, and `careful`.

use battleship_core::classic::{self, Classic};
use battleship_core::laws::Lawful;
use battleship_core::shared_sea::{self, SharedSea, ShotResult};
use battleship_core::{
    Batch, Bot, Cell, CellSet, Direction, Engine, Limits, Roster, Seat, Seed, Size, Viewer,
};

use crate::support::board;
use crate::support::properties::{check, is_uniform};

/// One bot is asked at every state of a game, for both seats, and is never obeyed.
fn assert_always_legal<G: Lawful + Roster>(name: &str) {
    check(
        40,
        battleship_core::kit::strategies::games::<G>(G::configs()),
        |game| {
            let (mut bot, mut chance) = (G::bot(name).unwrap(), Seed::from(1).chance());
            for state in game.states() {
                for view in Viewer::all(2).map(|viewer| state.view(viewer)) {
                    let mut legal = Vec::new();
                    G::legal_commands(&view, &mut legal);
                    let command = bot.choose(&view, &mut chance);
                    assert!(legal.contains(&command) || (legal.is_empty() && command == G::RESIGN));
                }
            }
        },
    );
}

#[test]
fn a_bot_gives_a_legal_command_whatever_it_saw_before() {
    assert_always_legal::<Classic>("random");
    assert_always_legal::<SharedSea>("random");
    assert_always_legal::<SharedSea>("careful");
}

#[test]
fn classic_random_clears_a_board_on_which_the_rest_cannot_be_drawn() {
    let stuck = classic::Position::new().ship(Seat::FIRST, Cell::new(1, 0), Direction::Across);
    let mut engine = Engine::<Classic>::new(
        board("4x1", "2,2")
            .build()
            .unwrap()
            .with_position(stuck)
            .unwrap(),
        0,
    );
    assert_eq!(
        engine.ask(&mut classic::bots::random()),
        Some((Seat::FIRST, classic::Command::Clear))
    );
}

#[test]
fn classic_random_fires_in_every_order_equally_often() {
    let config = board("3x2", "3,3").build().unwrap();
    let order = |seed| {
        let mut engine = Engine::<Classic>::new(config.clone(), seed);
        engine
            .play(
                &mut [classic::bots::random(), classic::bots::random()],
                Limits::default(),
            )
            .unwrap();
        Vec::from_iter(
            engine
                .record()
                .moves()
                .iter()
                .step_by(2)
                .map(|made| made.command()),
        )
    };
    assert!(is_uniform(720, (0..21_600).map(order)));
}

#[test]
fn a_new_classic_random_can_pick_every_untried_cell_whether_or_not_the_board_is_fresh() {
    let mut chance = Seed::from(1).chance();
    for corner in Size::MAX.cells() {
        let size = Size::new(corner.x() + 1, corner.y() + 1).unwrap();
        let config = board(&size.to_string(), "1").build().unwrap();
        for shots in 0..size.cells().len().min(3) {
            let position = classic::Position::new()
                .ship(Seat::FIRST, corner, Direction::Across)
                .ship(Seat::SECOND, corner, Direction::Across)
                .shots(Seat::FIRST, size.cells().iter().take(shots));
            let engine = Engine::<Classic>::new(config.with_position(position).unwrap(), 0);
            let view = engine.view(Seat::FIRST);
            let (untried, mut picked) = (view.target().unwrap().untried(), CellSet::EMPTY);
            let picks_all = (0..5000).any(|_| {
                match classic::bots::random().choose(&view, &mut chance) {
                    classic::Command::Fire { cell } => picked.insert(cell),
                    other => panic!("{other}"),
                }
                picked == untried
            });
            assert!(picks_all, "{size} after {shots} shots: {picked:?}");
        }
    }
}

#[test]
fn classic_random_stays_uniform_when_it_is_asked_and_not_obeyed() {
    let mut engine = Engine::<Classic>::new(classic::Config::default(), 1);
    let mut bots = [classic::bots::random(), classic::bots::random()];
    engine
        .play(&mut bots, Limits::default().with_turns(60))
        .unwrap();
    assert!(is_uniform(70, (0..7000).map(|_| engine.ask(&mut bots[1]))));
}

#[test]
fn classic_random_never_fires_at_a_tried_cell_of_a_second_board() {
    let with_shots = |shots: &[Cell]| {
        let position = Seat::all(2)
            .fold(classic::Position::new(), |position, seat| {
                position.ship(seat, Cell::new(0, 0), Direction::Across)
            })
            .shots(Seat::FIRST, shots.iter().copied());
        let config = board("3x3", "3").build().unwrap();
        Engine::<Classic>::new(config.with_position(position).unwrap(), 0)
    };
    let water = Vec::from_iter((0..6).map(|at| Cell::new(at % 3, 1 + at / 3)));
    let mut chance = Seed::from(1).chance();
    for (&one, &other) in water
        .iter()
        .flat_map(|one| water.iter().map(move |other| (one, other)))
    {
        for _ in 0..20 {
            let mut bot = classic::bots::random();
            let first = bot.choose(&with_shots(&[one]).view(Seat::FIRST), &mut chance);
            // The second board has as many shots as the bot expects, and the last is its own.
            let classic::Command::Fire { cell } = first else {
                panic!("{first}");
            };
            if cell != other {
                let mut second = with_shots(&[other, cell]);
                let command = bot.choose(&second.view(Seat::FIRST), &mut chance);
                second.apply(Seat::FIRST, command).unwrap();
            }
        }
    }
}

/// Under random fire a fleet of 17 cells in 100 is gone after `n` shots with the chance
/// C(n, 17) / C(100, 17), and the game ends when the first of two such fleets is.
#[test]
fn a_game_of_classic_random_has_the_computed_mean_length() {
    let afloat_after = |n: i32| {
        1.0 - (0..17)
            .map(|k| f64::from((n - k).max(0)) / f64::from(100 - k))
            .product::<f64>()
    };
    let shots: f64 = (0..200)
        .map(|fired| afloat_after((fired + 1) / 2) * afloat_after(fired / 2))
        .sum();
    let batch = Batch::<Classic>::new(classic::Config::default(), 1);
    let summary = batch
        .run(0..10_000, || {
            [classic::bots::random(), classic::bots::random()]
        })
        .unwrap();
    let seen = summary.commands() as f64 / 10_000.0 - 2.0;
    assert!((seen - shots).abs() < 0.4, "{seen} shots, not {shots}");
}

#[test]
fn shared_sea_random_is_uniform_among_its_legal_cells_its_own_ships_included() {
    let mut engine = Engine::<SharedSea>::new(shared_sea::Config::open_sea(), 1);
    let mut bots = [shared_sea::bots::random(), shared_sea::bots::random()];
    engine
        .play(&mut bots, Limits::default().with_turns(20))
        .unwrap();
    let legal = engine.legal_commands(Seat::FIRST).len();
    assert!(is_uniform(
        legal,
        (0..9000).map(|_| engine.ask(&mut bots[0]))
    ));
}

#[test]
fn careful_never_fires_at_its_own_ships_or_at_known_water() {
    for seed in 0..100 {
        for config in [
            shared_sea::Config::open_sea(),
            shared_sea::Config::hidden_sea(),
        ] {
            let sees_all = config == shared_sea::Config::open_sea();
            let mut engine = Engine::<SharedSea>::new(config, seed);
            engine
                .play(
                    &mut [shared_sea::bots::random(), shared_sea::bots::careful()],
                    Limits::default(),
                )
                .unwrap();
            let mut fired = Vec::new();
            for &event in engine.events() {
                let shared_sea::Event::ShotFired { seat, cell, result } = event else {
                    continue;
                };
                let may_miss = result == ShotResult::Miss && !sees_all && !fired.contains(&cell);
                assert!(seat == Seat::FIRST || result == ShotResult::EnemyShip || may_miss);
                fired.push(cell);
            }
        }
    }
}

#[test]
fn careful_beats_random_in_hidden_sea() {
    let batch = Batch::<SharedSea>::new(shared_sea::Config::hidden_sea(), 1).rotate(true);
    let summary = batch
        .run(0..1000, || {
            [shared_sea::bots::careful(), shared_sea::bots::random()]
        })
        .unwrap();
    assert!(
        summary.wins()[0] > 700 && summary.unfinished() == 0,
        "{summary:?}"
    );
}
