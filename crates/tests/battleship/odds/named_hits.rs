//! Odds, sampling and bots where hits name their ships.

use std::collections::HashMap;

use battleship_core::classic::odds::{FleetOdds, OddsError};
use battleship_core::classic::{Chart, Classic, Command, Rules, bots};
use battleship_core::{Answer, Bot, Cell, Chance, Game, SampleWorld, Seat, Seed, ShipId, Size};

use crate::support::brute_force::{self, Layout, covers};
use crate::support::games::{APART, TOUCHING, any_rules, assert_frequency, rules};
use crate::support::{board, cell};

fn named(size: &str, fleet: &str) -> Rules {
    let config = board(size, fleet).name_hits(true).build();
    config.unwrap().rules().clone()
}

fn ship_at(layout: &Layout, cell: Cell) -> Option<ShipId> {
    ShipId::from_index(layout.iter().position(|ship| ship.contains(&cell))?)
}

#[track_caller]
fn assert_counts(rules: &Rules, chart: &Chart, layouts: &[&Layout]) {
    brute_force::assert_counted(FleetOdds::new(rules, chart), layouts, (rules, chart));
}

/// Fires at every cell of one layout, and names one hit in `one_in`. Before each shot it checks a
/// hit on each ship afloat, whether or not that is possible.
fn check_a_game(rules: &Rules, all: &[Layout], one_in: u32, chance: &mut impl Chance) {
    let truth = &all[chance.below(all.len() as u32) as usize];
    let (mut left, mut shots) = (Vec::from_iter(all), Vec::new());
    let mut chart = Chart::new(rules.size());
    let mut untried = Vec::from_iter(rules.size().cells());
    while !untried.is_empty() {
        let aimed = untried.iter().position(|&cell| covers(truth, cell));
        let at = aimed.filter(|_| chance.below(2) == 0);
        let cell = untried.swap_remove(at.unwrap_or(chance.below(untried.len() as u32) as usize));
        let giving = |answer, name: Option<ShipId>| -> Vec<&Layout> {
            let gives = |layout: &&Layout| {
                brute_force::answer(layout, &shots, cell) == answer
                    && name.is_none_or(|name| ship_at(layout, cell) == Some(name))
            };
            left.iter().copied().filter(gives).collect()
        };
        for (ship, _) in rules.fleet().iter() {
            let mut supposed = chart;
            if supposed.record_hit_on(cell, ship).is_ok() {
                assert_counts(rules, &supposed, &giving(Answer::Hit, Some(ship)));
            }
        }
        let answer = brute_force::answer(truth, &shots, cell);
        let name =
            ship_at(truth, cell).filter(|_| answer == Answer::Hit && chance.below(one_in) == 0);
        match name {
            Some(ship) => chart.record_hit_on(cell, ship).unwrap(),
            None => chart.record(cell, answer).unwrap(),
        }
        left = giving(answer, name);
        shots.push((cell, answer));
        assert_counts(rules, &chart, &left);
    }
}

#[test]
fn counts_agree_with_brute_force_when_all_or_some_hits_are_named() {
    let mut chance = Seed::from(21).chance();
    let mut all_rules = Vec::from_iter((0..80).map(|_| any_rules(4, 4, 4, &mut chance)));
    all_rules.extend([
        rules("4x4", "3,3,2,2", TOUCHING),
        rules("4x3", "2,2,2,2,2", TOUCHING),
        rules("6x6", "4,4,3", TOUCHING),
        rules("6x6", "4,3,3,2", APART),
    ]);
    for rules in all_rules {
        let all = brute_force::layouts(&rules);
        for one_in in [1, 2] {
            check_a_game(&rules, &all, one_in, &mut chance);
        }
    }
}

#[test]
fn a_hit_that_names_a_ship_of_another_fleet_has_no_odds() {
    let (mut chart, ship) = (Chart::new(Size::STANDARD), ShipId::new(6).unwrap());
    chart.record_hit_on(cell("A1"), ship).unwrap();
    assert_eq!(
        FleetOdds::new(&Rules::default(), &chart),
        Err(OddsError::NoSuchShip { ship })
    );
}

#[test]
fn every_layout_that_agrees_with_the_names_is_sampled_as_often_as_any_other() {
    let (rules, shots) = (named("4x4", "3,2,2"), [cell("B2"), cell("C2")]);
    let mut layouts = brute_force::layouts(&rules);
    layouts.retain(|layout| {
        shots.map(|cell| ship_at(layout, cell)) == [ShipId::new(3), ShipId::new(1)]
    });
    let game = brute_force::game(&rules, &layouts[0], shots);
    let mut counts: HashMap<Layout, u32> = layouts.into_iter().map(|layout| (layout, 0)).collect();
    let (samples, mut chance) = (100 * counts.len() as u32, Seed::from(22).chance());
    for _ in 0..samples {
        let world = Classic::sample_world(&game.view(Seat::FIRST.into()), &mut chance).unwrap();
        let view = world.view(Seat::SECOND.into());
        let fleet = view.fleet(Seat::SECOND).unwrap().iter();
        let layout: Layout = fleet.map(|berth| berth.cells().iter().collect()).collect();
        *counts.get_mut(&layout).expect("the layout agrees") += 1;
    }
    let share = 1.0 / counts.len() as f64;
    counts
        .values()
        .for_each(|&count| assert_frequency(count, samples, share));
}

#[test]
fn two_hits_in_a_row_on_different_ships_are_not_taken_for_one_ship() {
    let down = |x| Vec::from_iter((3..6).map(|y| Cell::new(x, y)));
    let (layout, shots) = (vec![down(4), down(5)], [cell("E5"), cell("F5")]);
    let aims = |rules: &Rules, mut bot: bots::Builtin| {
        let game = brute_force::game(rules, &layout, shots);
        match bot.choose(&game.view(Seat::FIRST.into()), &mut Seed::from(23).chance()) {
            Command::Fire { cell } => cell,
            command => panic!("{command}"),
        }
    };
    assert_eq!(
        aims(&rules("10x10", "3,3", TOUCHING), bots::density()).y(),
        4
    );
    for bot in [bots::density(), bots::exact()] {
        assert_ne!(aims(&named("10x10", "3,3"), bot).y(), 4);
    }
}
