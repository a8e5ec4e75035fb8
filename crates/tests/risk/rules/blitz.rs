//! A blitz, and what it reads through a view of either rule set.

use std::collections::HashMap;

use risk_core::classic::{self, Classic};
use risk_core::missions::{self, Command, Missions};
use risk_core::odds::{BattleOdds, OddsError, RoundOdds};
use risk_core::{Army, Blitz, Engine, Error, Unit, UnitTable, Viewer};

use crate::support::{ONE, Scripted, TWO, WORLD, at};

fn blitz() -> Blitz {
    Blitz::new(at("Alaska"), at("Alberta"))
}

fn front(attack: Army, defence: Army) -> missions::Position {
    missions::Position::new()
        .hold_all(TWO, WORLD.territories(), Army::soldiers(1))
        .hold(TWO, at("Alberta"), defence)
        .hold(ONE, at("Alaska"), attack)
}

fn table(position: missions::Position) -> Scripted<Missions> {
    Scripted::new(missions::Config::default().with_position(position).unwrap())
}

fn classic_front(attack: u32, defence: u32) -> classic::Config {
    let position = classic::Position::new()
        .hold_all(TWO, WORLD.territories(), defence)
        .hold(ONE, at("Alaska"), attack);
    classic::Config::default().with_position(position).unwrap()
}

/// The chance of conquest, from every way in which the blitz's own commands can go.
fn followed(blitz: &mut Blitz, sides: (Army, Army), known: &mut HashMap<(Army, Army), f64>) -> f64 {
    let (attack, defence) = sides;
    if defence.is_empty() {
        return 1.0;
    }
    if let Some(&chance) = known.get(&sides) {
        return chance;
    }
    let Some(Command::Attack { squad, .. }) =
        blitz.next(&table(front(attack, defence)).seen_by(ONE))
    else {
        return 0.0;
    };
    let mut chance = 0.0;
    for end in RoundOdds::new(&UnitTable::default(), squad, defence)
        .unwrap()
        .outcomes()
    {
        let left = (
            attack - end.attacker_losses(),
            defence - end.defender_losses(),
        );
        chance += end.probability() * followed(blitz, left, known);
    }
    known.insert(sides, chance);
    chance
}

#[test]
fn a_blitz_wins_as_often_as_its_odds_say() {
    for (attack, defence, floor) in [
        (Army::new(11, 0, 2), Army::new(5, 0, 2), 1),
        (Army::new(4, 2, 2), Army::new(2, 2, 1), 3),
        (Army::new(1, 3, 1), Army::soldiers(4), 2),
        (Army::soldiers(9), Army::new(1, 1, 1), 0),
        (Army::soldiers(9), Army::soldiers(6), 4),
    ] {
        let mut blitz = blitz().until(floor);
        let said = blitz.odds(&table(front(attack, defence)).view()).unwrap();
        let found = followed(&mut blitz, (attack, defence), &mut HashMap::new());
        assert!(
            (said.conquest() - found).abs() < 1e-9,
            "{attack}: {said:?} or {found}"
        );
    }
}

#[test]
fn a_blitz_that_meets_another_battle_works_that_one_out() {
    let mut blitz = blitz();
    let weak = UnitTable::builder()
        .power(Unit::Cannon, 1..=2)
        .build()
        .unwrap();
    for (units, attack, defence) in [
        (UnitTable::default(), Army::new(3, 0, 1), Army::new(1, 0, 1)),
        (UnitTable::default(), Army::new(9, 1, 3), Army::new(1, 0, 1)),
        (UnitTable::default(), Army::new(9, 1, 3), Army::new(4, 2, 2)),
        (weak, Army::new(9, 1, 0), Army::new(4, 2, 2)),
    ] {
        let config = missions::Config::builder().units(units).build().unwrap();
        let table =
            Scripted::<Missions>::new(config.with_position(front(attack, defence)).unwrap());
        let (from, to) = (at("Alaska"), at("Alberta"));
        let squad = blitz.odds(&table.view()).unwrap().best_squad();
        assert_eq!(
            blitz.next(&table.seen_by(ONE)),
            Some(Command::Attack { from, to, squad })
        );
    }
}

#[test]
fn a_blitz_never_goes_below_its_floor_and_stops_only_there_or_at_the_capture() {
    let mut captures = 0;
    for seed in 0..40 {
        let mut engine = Engine::<Classic>::new(classic_front(14, 8), seed);
        let mut blitz = blitz().until(6);
        while let Some(attack) = blitz.next(&engine.view(ONE)) {
            engine.apply(ONE, attack).unwrap();
        }
        let (view, territory) = (engine.view(ONE), at("Alaska"));
        match view.phase() {
            classic::Phase::MoveIn { least, .. } => {
                captures += 1;
                assert!(view.armies(territory) - least >= 6);
            }
            _ => {
                assert_eq!(view.armies(territory), 6);
                assert_eq!(
                    blitz.check(&view),
                    Err(Error::AtFloor {
                        territory,
                        floor: 6
                    })
                );
            }
        }
    }
    assert!((10..30).contains(&captures), "{captures}");
}

#[test]
fn the_units_kept_are_the_tired_and_then_the_weakest() {
    let position =
        front(Army::new(3, 2, 2), Army::soldiers(4)).tired(at("Alaska"), Army::cannons(1), 0);
    let expected = BattleOdds::new(&UnitTable::default(), Army::new(1, 2, 1), Army::soldiers(4));
    assert_eq!(blitz().until(3).odds(&table(position).view()), expected);
}

#[test]
fn a_blitz_that_cannot_start_says_why() {
    let territory = at("Alaska");
    let position = || front(Army::soldiers(3), Army::soldiers(1));
    let why = |position, viewer: Viewer| {
        let table = table(position);
        let view = risk_core::Game::view(&table.game, viewer);
        assert_eq!(blitz().next(&view), None);
        blitz().check(&view).unwrap_err()
    };
    for viewer in [Viewer::Spectator, TWO.into()] {
        assert_eq!(why(position(), viewer), Error::NotYourTurn { turn: ONE });
    }
    let placing = position().phase(missions::Phase::Reinforce).reserve(ONE, 2);
    assert_eq!(
        why(placing, ONE.into()),
        Error::ReserveUnspent { reserve: 2 }
    );
    let (tired, movable) = (
        position().tired(territory, Army::soldiers(3), 0),
        Army::EMPTY,
    );
    assert_eq!(
        why(tired, ONE.into()),
        Error::NoMovementLeft { territory, movable }
    );
    assert_eq!(
        blitz().until(3).odds(&table(position()).view()),
        Err(OddsError::NoAttackers)
    );
}

#[test]
fn in_a_battle_too_large_for_odds_the_strongest_go() {
    let table = table(front(Army::new(900, 900, 2), Army::soldiers(900)));
    let (from, to, squad) = (at("Alaska"), at("Alberta"), Army::new(0, 1, 2));
    assert_eq!(blitz().odds(&table.view()), Err(OddsError::TooLarge));
    assert_eq!(
        blitz().next(&table.seen_by(ONE)),
        Some(Command::Attack { from, to, squad })
    );
}

#[test]
fn attacking_until_it_falls_is_a_blitz_and_so_does_not_always_send_the_strongest() {
    let (from, to) = (at("Alaska"), at("Alberta"));
    let position = front(Army::new(9, 1, 3), Army::new(4, 2, 2));
    let config = missions::Config::default().with_position(position).unwrap();
    for seed in 0..5 {
        let mut engine = Engine::<Missions>::new(config.clone(), seed);
        let (mut by_rounds, mut blitz) = (engine.clone(), blitz());
        let squad = Army::cannons(3);
        assert_ne!(
            blitz.next(&engine.view(ONE)),
            Some(Command::Attack { from, to, squad })
        );
        while let Some(attack) = blitz.next(&by_rounds.view(ONE)) {
            by_rounds.apply(ONE, attack).unwrap();
        }
        missions::attack_until_it_falls(&mut engine, ONE, from, to).unwrap();
        assert_eq!(engine.record(), by_rounds.record());
    }
}
