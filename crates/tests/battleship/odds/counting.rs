use std::collections::HashMap;

use battleship_core::classic::odds::FleetOdds;
use battleship_core::classic::{Classic, Command, Config, Event, Rules};
use battleship_core::{Answer, Cell, Chance, Engine, Game, Seat, Seed, Viewer};

use crate::support::brute_force::{self, Layout, covers};
use crate::support::cell;
use crate::support::games::{
    APART, TOUCHING, any_rules, assert_frequency, random_game, rules, shots, sunk,
};

#[track_caller]
fn assert_counts(rules: &Rules, shots: &[(Cell, Answer)], layouts: &[&Layout]) {
    let odds = FleetOdds::after(rules, shots.iter().copied());
    brute_force::assert_counted(odds, layouts, (rules, shots));
}

/// Fires at every cell of one layout. Before each shot, it checks every answer that the shot could
/// be said to have, the impossible ones too.
fn check_a_game(rules: &Rules, all: &[Layout], chance: &mut impl Chance) {
    let truth = &all[chance.below(all.len() as u32) as usize];
    let mut left: Vec<&Layout> = all.iter().collect();
    let mut untried: Vec<Cell> = rules.size().cells().iter().collect();
    let mut shots = Vec::new();
    assert_counts(rules, &shots, &left);
    while !untried.is_empty() {
        // Half the shots are aimed, so that ships sink while much is still unknown.
        let aimed = untried
            .iter()
            .position(|&cell| covers(truth, cell))
            .filter(|_| chance.below(2) == 0);
        let cell =
            untried.swap_remove(aimed.unwrap_or(chance.below(untried.len() as u32) as usize));
        let mut by_answer = HashMap::<Answer, Vec<&Layout>>::new();
        for &layout in &left {
            let answer = brute_force::answer(layout, &shots, cell);
            by_answer.entry(answer).or_default().push(layout);
        }
        let giving = |answer| by_answer.get(&answer).cloned().unwrap_or_default();
        let sinkings = (1..=truth.len() as u8)
            .map(sunk)
            .filter(|&new| shots.iter().all(|&(_, old)| old != new));
        for answer in sinkings.chain([Answer::Miss, Answer::Hit]) {
            assert_counts(
                rules,
                &[&shots[..], &[(cell, answer)]].concat(),
                &giving(answer),
            );
        }
        let answer = brute_force::answer(truth, &shots, cell);
        left = giving(answer);
        shots.push((cell, answer));
    }
}

#[test]
fn counts_agree_with_brute_force_on_small_boards() {
    let mut chance = Seed::from(1).chance();
    for _ in 0..150 {
        let rules = any_rules(4, 4, 4, &mut chance);
        check_a_game(&rules, &brute_force::layouts(&rules), &mut chance);
    }
}

#[test]
fn counts_agree_with_brute_force_on_crowded_and_on_larger_boards() {
    let mut chance = Seed::from(2).chance();
    for (size, fleet, contact) in [
        ("4x4", "3,3,2,2", TOUCHING),
        ("4x3", "2,2,2,2,2", TOUCHING),
        ("6x6", "5,4,3", TOUCHING),
        ("7x6", "6,5,5,4", TOUCHING),
        ("6x6", "4,3,3,2", APART),
        ("6x7", "4,4,1", APART),
        ("16x2", "7,5,2", TOUCHING),
    ] {
        let rules = rules(size, fleet, contact);
        let all = brute_force::layouts(&rules);
        (0..4).for_each(|_| check_a_game(&rules, &all, &mut chance));
    }
}

#[test]
fn a_sunk_ship_has_no_cell_that_was_hit_after_it_sank() {
    let row = rules("7x1", "2,3", TOUCHING);
    let layouts = |text| FleetOdds::after(&row, shots(text)).unwrap().layouts();
    assert_eq!(layouts("C1 hit, E1 hit, D1 sunk 1"), 2);
    assert_eq!(layouts("C1 hit, D1 sunk 1, E1 hit"), 1);
}

#[test]
fn a_plain_hit_is_not_a_ships_last() {
    let odds = FleetOdds::after(&rules("6x1", "2,3", TOUCHING), shots("A1 hit, B1 hit")).unwrap();
    // Ship 1 would have sunk there, so the hits are on ship 2.
    assert_eq!((odds.layouts(), odds.probability(cell("C1"))), (2, 1.0));
}

#[test]
fn hits_are_certain_and_misses_and_cells_off_the_board_are_not() {
    let odds = FleetOdds::after(&rules("5x5", "3,2", TOUCHING), shots("A1 hit, B1 miss")).unwrap();
    assert_eq!(
        ["A1", "A2", "B1", "F1", "A6", "Z99"].map(|name| odds.probability(cell(name))),
        [1.0, 1.0, 0.0, 0.0, 0.0, 0.0]
    );
    assert_eq!(odds.likeliest(), Some(cell("A2")));
}

#[test]
fn no_cell_is_likeliest_once_the_fleet_has_sunk() {
    let odds = FleetOdds::after(&rules("5x5", "2", TOUCHING), shots("A1 hit, B1 sunk 1")).unwrap();
    assert_eq!((odds.layouts(), odds.likeliest()), (1, None));
}

#[test]
fn every_view_gives_the_same_odds_and_they_allow_the_real_fleet() {
    let rules = rules("6x6", "4,3,2,2", TOUCHING);
    for game in random_game(&rules, &mut Seed::from(3).chance())
        .iter()
        .skip(2)
    {
        let own = game.view(Viewer::Seat(Seat::SECOND));
        let odds = FleetOdds::of(&own, Seat::SECOND).unwrap();
        assert_eq!(
            FleetOdds::of(&game.view(Viewer::Spectator), Seat::SECOND).as_ref(),
            Ok(&odds)
        );
        assert_eq!(
            FleetOdds::after(&rules, own.chart(Seat::SECOND).unwrap().shots()).as_ref(),
            Ok(&odds)
        );
        let mut cells = own
            .fleet(Seat::SECOND)
            .unwrap()
            .iter()
            .flat_map(|berth| berth.cells());
        assert!(cells.all(|cell| odds.probability(cell) > 0.0));
    }
}

/// Plays games in which both seats fire at the same cells, and holds the second seat's fleets in
/// those with these answers to the exact odds.
fn simulate(rules: &Rules, shots: &[(Cell, Answer)], games: u32) {
    let (config, cells) = (Config::from(rules.clone()), rules.size().cells());
    let (mut agreeing, mut covered) = (0, vec![0; cells.len()]);
    for game in 0..games {
        let mut engine = Engine::<Classic>::new(config.clone(), Seed::from(4).game(game.into()));
        for seat in Seat::all(2) {
            engine.apply(seat, Command::PlaceRest).unwrap();
        }
        let agrees = shots.iter().all(|&(cell, answer)| {
            let event = engine.apply(Seat::FIRST, Command::Fire { cell }).unwrap()[0];
            engine.apply(Seat::SECOND, Command::Fire { cell }).unwrap();
            event
                == Event::ShotFired {
                    seat: Seat::FIRST,
                    cell,
                    answer,
                    shots_left: 0,
                }
        });
        if agrees {
            agreeing += 1;
            let view = engine.view(Seat::SECOND);
            let fleet = view.fleet(Seat::SECOND).unwrap();
            for (count, cell) in covered.iter_mut().zip(cells) {
                *count += u32::from(fleet.iter().any(|berth| berth.cells().contains(cell)));
            }
        }
    }
    let [before, after] =
        [&[], shots].map(|shots| FleetOdds::after(rules, shots.iter().copied()).unwrap());
    assert!(agreeing > 500, "{agreeing} games are too few to judge by");
    assert_frequency(
        agreeing,
        games,
        after.layouts() as f64 / before.layouts() as f64,
    );
    for (count, cell) in covered.into_iter().zip(cells) {
        assert_frequency(count, agreeing, after.probability(cell));
    }
}

#[test]
fn games_through_the_engine_agree_with_the_odds() {
    simulate(
        &Rules::default(),
        &shots("E5 hit, E6 miss, A1 miss"),
        30_000,
    );
    simulate(
        &rules("7x7", "4,3,3,2", APART),
        &shots("D4 hit, B2 miss"),
        10_000,
    );
    simulate(
        &rules("4x4", "3,3,2,2", TOUCHING),
        &shots("A2 hit, C2 hit, B2 sunk 4"),
        40_000,
    );
}
