//! The exact odds, against the dice of the real engines.

use std::collections::HashMap;

use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Mission, Missions};
use risk_core::odds::{BattleOdds, RoundOdds};
use risk_core::{Army, Discard, Game, Round, Seat, Seed, UnitTable, Viewer, chance};

use crate::bots::odds::house_table;
use crate::bots::table::{row, territories};

const BATTLES: u32 = 20_000;

/// Calls `Round::roll` with every roll that its dice can show, like an odometer.
fn every_round(table: &UnitTable, squad: Army, garrison: Army) -> HashMap<(Army, Army), u64> {
    let mut counts = HashMap::new();
    for roll in 0.. {
        let mut rest = roll;
        let mut dice = chance::from_fn(|faces| {
            let face = rest % faces;
            rest /= faces;
            face
        });
        let round = Round::roll(table, squad, garrison, &mut dice).unwrap();
        if rest > 0 {
            break;
        }
        *counts
            .entry((round.attacker_losses(), round.defender_losses()))
            .or_default() += 1;
    }
    counts
}

#[test]
fn a_rounds_odds_count_the_very_rolls_of_the_rules() {
    for table in [UnitTable::default(), house_table()] {
        for squad in Army::new(3, 3, 3).squads() {
            for garrison in Army::new(2, 2, 2).squads().filter(|army| army.total() <= 2) {
                let odds = RoundOdds::new(&table, squad, garrison).unwrap();
                let counts = odds.outcomes().iter().map(|outcome| {
                    (
                        (outcome.attacker_losses(), outcome.defender_losses()),
                        outcome.rolls(),
                    )
                });
                assert_eq!(every_round(&table, squad, garrison), counts.collect());
            }
        }
    }
}

/// `fight` plays one battle and gives both sides' survivors. Each end must come within four
/// standard errors of its chance, and so must the mean losses.
fn assert_agrees(odds: &BattleOdds, attack: Army, mut fight: impl FnMut() -> (Army, Army)) {
    let ends: Vec<_> = (0..BATTLES).map(|_| fight()).collect();
    let battles = f64::from(BATTLES);
    let check = |exact: f64, counts: &dyn Fn(&(Army, Army)) -> bool| {
        let share = ends.iter().filter(|end| counts(end)).count() as f64 / battles;
        let error = (exact * (1.0 - exact) / battles).sqrt();
        assert!(
            (share - exact).abs() <= 4.0 * error + 1.0 / battles,
            "{share} is not {exact}"
        );
    };
    check(odds.conquest(), &|(_, defenders)| defenders.is_empty());
    for &(left, chance) in odds.attacking_survivors() {
        check(chance, &|end| *end == (left, Army::EMPTY));
    }
    for &(left, chance) in odds.defending_survivors() {
        check(chance, &|end| *end == (Army::EMPTY, left));
    }
    let lost = ends
        .iter()
        .map(|&(left, _)| f64::from((attack - left).total()))
        .sum::<f64>();
    let error = f64::from(attack.total()) / 2.0 / battles.sqrt();
    assert!((lost / battles - odds.expected_attacker_losses()).abs() <= 4.0 * error);
}

#[test]
fn classic_battles_end_as_the_odds_say() {
    let (map, [from, to, last]) = (row(3), territories());
    let position = classic::Position::new().hold(Seat::FIRST, from, 11);
    let position = position
        .hold(Seat::SECOND, to, 10)
        .hold(Seat::SECOND, last, 1);
    let config = classic::Config::builder()
        .seats(2)
        .map(map)
        .build()
        .unwrap();
    let mut chance = Seed::from(1).chance();
    let start = Classic::start(
        &config.with_position(position).unwrap(),
        &mut chance,
        &mut Discard,
    );

    let ten = Army::soldiers(10);
    assert_agrees(
        &BattleOdds::new(&UnitTable::default(), ten, ten).unwrap(),
        ten,
        || {
            let mut game = start.clone();
            loop {
                let view = game.view(Viewer::Spectator);
                let (attack, defence) = (view.armies(from) - 1, view.armies(to));
                if attack == 0 || defence == 0 {
                    return (Army::soldiers(attack), Army::soldiers(defence));
                }
                let command = classic::Command::Attack {
                    from,
                    to,
                    armies: attack.min(3),
                };
                game.apply(Seat::FIRST, command, &mut chance, &mut Discard)
                    .unwrap();
            }
        },
    );
}

#[test]
fn mixed_battles_fought_with_the_best_squads_end_as_the_odds_say() {
    let (attack, defence, guard) = (Army::new(3, 2, 1), Army::new(4, 1, 1), Army::soldiers(1));
    for table in [UnitTable::default(), house_table()] {
        let (map, [from, to, last]) = (row(3), territories());
        let position = missions::Position::new()
            .hold(Seat::FIRST, from, attack + guard)
            .hold(Seat::SECOND, to, defence)
            .hold(Seat::SECOND, last, guard)
            .mission(Seat::FIRST, Mission::World);
        let config = missions::Config::builder()
            .seats(2)
            .map(map)
            .units(table.clone());
        let config = config.build().unwrap().with_position(position).unwrap();
        let mut chance = Seed::from(2).chance();
        let start = Missions::start(&config, &mut chance, &mut Discard);

        let odds = |(attack, defence)| BattleOdds::new(&table, attack, defence).unwrap();
        let mut squads = HashMap::new();
        assert_agrees(&odds((attack, defence)), attack, || {
            let mut game = start.clone();
            loop {
                let view = game.view(Viewer::Spectator);
                let sides = (view.army(from) - guard, view.army(to));
                if view.owner(to) == Some(Seat::FIRST) {
                    return (sides.0 + sides.1, Army::EMPTY);
                } else if sides.0.is_empty() {
                    return sides;
                }
                let squad = *squads
                    .entry(sides)
                    .or_insert_with(|| odds(sides).best_squad());
                let command = missions::Command::Attack { from, to, squad };
                game.apply(Seat::FIRST, command, &mut chance, &mut Discard)
                    .unwrap();
            }
        });
    }
}
