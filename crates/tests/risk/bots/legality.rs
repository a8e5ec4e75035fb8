//! Every bot plays every config, and gives a legal command whatever it saw before.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};
use risk_core::classic::{self, Classic};
use risk_core::laws::Lawful;
use risk_core::missions::{self, Missions};
use risk_core::{
    Army, Batch, Bot, Discard, Game, Limits, MAX_UNITS, Map, RiskView, Roster, Seat, Seed, Viewer,
};

use crate::bots::table::{RuleSet, map, one_way_map, row, territories, turn};

fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let result = runner.run(&strategy, |value| {
        test(value);
        Ok(())
    });
    result.unwrap();
}

fn all_bots<G: Roster>() -> impl Iterator<Item = G::Bot> + Clone {
    G::BOTS.iter().map(|(_, make)| make())
}

/// Only a seat that holds no territory from which all others can be reached, in a very long game.
fn may_give_up(view: &impl RiskView, seat: Seat) -> bool {
    let mut origins = view.map().origins().iter();
    view.turn() >= 500 && origins.all(|&it| view.board().owner(it) != Some(seat))
}

/// One bot of each kind is asked about every state of every game, though it played none of them.
fn answer_any_view<G: Lawful + Roster + for<'a> Game<View<'a>: RiskView>>() {
    let veterans = RefCell::new(all_bots::<G>().collect::<Vec<_>>());
    check(
        40,
        risk_core::kit::strategies::games::<G>(G::configs()),
        |games| {
            let mut chance = Seed::from(1).chance();
            for (step, game) in games.states().enumerate() {
                let mut fresh: Vec<_> = all_bots::<G>().filter(|_| step % 16 == 0).collect();
                // The planner's efforts share their code, so they take turns of five states.
                let mut veterans = veterans.borrow_mut();
                let (quick, planners) = veterans.split_at_mut(2);
                let planner = &mut planners[step / 5 % planners.len()];
                for bot in quick.iter_mut().chain([planner]).chain(&mut fresh) {
                    assert_eq!(
                        bot.choose(&game.view(Viewer::Spectator), &mut chance),
                        G::RESIGN
                    );
                    if let Some(seat) = game.status().seat() {
                        let view = game.view(Viewer::Seat(seat));
                        let command = bot.choose(&view, &mut chance);
                        assert!(command != G::RESIGN || may_give_up(&view, seat));
                        game.clone()
                            .apply(seat, command, &mut chance, &mut Discard)
                            .unwrap();
                    }
                }
            }
        },
    );
}

#[test]
fn a_bot_gives_a_legal_command_from_any_view() {
    answer_any_view::<Classic>();
    answer_any_view::<Missions>();
}

/// Only the cap on turns may stop a game, so each bot also ends its turns.
fn play_any_config<G: Lawful + Roster>() {
    const TURNS: u32 = 40;
    check(150, (G::configs(), 0..G::BOTS.len()), |(config, first)| {
        let seats = G::start(&config, &mut Seed::from(1).chance(), &mut Discard).seat_count();
        let batch = Batch::<G>::new(config, 1).limits(Limits::default().with_turns(TURNS));
        let bots = || Vec::from_iter(all_bots::<G>().cycle().skip(first).take(seats));
        let summary = batch.run(0..1, bots).unwrap();
        assert!(summary.unfinished() == 0 || summary.lengths().eq([(TURNS, 1)]));
    });
}

#[test]
fn the_bots_play_every_config() {
    play_any_config::<Classic>();
    play_any_config::<Missions>();
}

#[test]
fn the_bots_finish_games_on_a_map_of_several_blocks() {
    let across = (0..150)
        .filter(|number| number % 10 > 0)
        .map(|number| (number - 1, number));
    let grid = map(
        150,
        across.chain((10..150).map(|number| (number - 10, number))),
    );
    for names in [["rush", "rush"], ["planner", "rush"]] {
        assert_eq!(Classic::batch(grid.clone(), &names, 2).unfinished(), 0);
        assert_eq!(Missions::batch(grid.clone(), &names, 2).unfinished(), 0);
    }
}

#[test]
fn rush_finishes_games_where_one_stack_would_trade_land_for_ever() {
    let ring = one_way_map(24, (0..24).map(|number| (number, (number + 1) % 24)));
    let ladder = (0..200).map(|number| (number, number + 2));
    let ladder = map(
        202,
        ladder.chain((0..101).map(|rung| (2 * rung, 2 * rung + 1))),
    );
    for map in [ring, ladder] {
        for seats in [2, 4] {
            let names = &["rush"; 4][..seats];
            assert_eq!(Classic::batch(map.clone(), names, 10).unfinished(), 0);
            assert_eq!(Missions::batch(map.clone(), names, 10).unfinished(), 0);
        }
    }
}

/// With no bound on its work, this turn takes the planner minutes.
#[test]
fn the_planner_sweeps_a_map_on_which_everything_borders_everything() {
    let all = territories::<300>();
    let pairs = (0..300).flat_map(|one| (0..one).map(move |other| (one, other)));
    let position = missions::Position::new()
        .hold_all(Seat::FIRST, all[..150].iter().copied(), Army::soldiers(20))
        .hold_all(Seat::SECOND, all[150..].iter().copied(), Army::soldiers(1));
    let config = Missions::config(map(300, pairs), 2).with_position(position);
    let (_, game) = turn::<Missions>(&config.unwrap(), missions::bots::planner());
    assert!(game.status().is_over());
}

#[test]
fn the_bots_handle_the_largest_stacks() {
    let ([home, near, far], most) = (territories(), MAX_UNITS - 10);
    let position = classic::Position::new()
        .hold(Seat::FIRST, home, most)
        .hold(Seat::SECOND, near, 500)
        .hold(Seat::SECOND, far, most - 500)
        .phase(classic::Phase::Trade)
        .reserve(Seat::FIRST, 10);
    let config = Classic::config(row(3), 2).with_position(position).unwrap();
    for bot in [classic::bots::rush(), classic::bots::planner()] {
        let (_, game) = turn::<Classic>(&config, bot);
        assert_eq!(game.view(Viewer::Spectator).owner(near), Some(Seat::FIRST));
    }

    let position = missions::Position::new()
        .hold(Seat::FIRST, home, Army::new(most / 3, most / 3, most / 3))
        .hold(Seat::SECOND, near, Army::new(200, 200, 100))
        .hold(Seat::SECOND, far, Army::cannons(most - 500))
        .phase(missions::Phase::Reinforce)
        .reserve(Seat::FIRST, 10);
    let config = Missions::config(row(3), 2).with_position(position).unwrap();
    for bot in [missions::bots::rush(), missions::bots::planner()] {
        let (_, game) = turn::<Missions>(&config, bot);
        assert_eq!(game.view(Viewer::Spectator).owner(near), Some(Seat::FIRST));
    }
}

#[test]
fn the_same_seed_gives_the_same_games() {
    let names = ["planner", "rush", "random"];
    assert_eq!(
        Classic::batch(Map::classic(), &names, 3),
        Classic::batch(Map::classic(), &names, 3)
    );
    assert_eq!(
        Missions::batch(Map::classic(), &names, 3),
        Missions::batch(Map::classic(), &names, 3)
    );
}
