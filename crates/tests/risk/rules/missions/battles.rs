//! Attacks.

use risk_core::Unit::{Cannon, Cavalry, Soldier};
use risk_core::missions::{
    Command, Config, Deal, Event, Missions, Position, attack_until_it_falls,
};
use risk_core::{Army, Engine, Error, Standing, Unit, UnitTable};

use super::moves::by_points;
use super::{base, config, table};
use crate::support::{ONE, Scripted, THREE, TWO, at};

fn front(army: Army, garrison: Army) -> Position {
    base()
        .hold(ONE, at("Alaska"), army)
        .hold(TWO, at("Kamchatka"), garrison)
}

fn attack(squad: impl std::fmt::Display) -> String {
    format!(r#"attack "Kamchatka" from "Alaska" with {squad}"#)
}

/// Fights one round with these rolls, and gives what the attacker and the defender lose.
fn losses(attackers: &[(Unit, u32)], defenders: &[(Unit, u32)]) -> (Army, Army) {
    let army = |rolls: &[(Unit, u32)]| {
        rolls
            .iter()
            .fold(Army::EMPTY, |army, roll| army + Army::of(roll.0, 1))
    };
    let faces = |rolls: &[(Unit, u32)]| {
        let mut rolls = rolls.to_vec();
        rolls.sort_unstable();
        rolls
            .into_iter()
            .map(|(unit, roll)| roll + 1 - UnitTable::default().power(unit).start())
    };
    let (squad, garrison, guard) = (army(attackers), army(defenders), Army::soldiers(1));
    let mut table = table(front(squad + guard, garrison));
    let events = table.roll(
        &attack(squad),
        &faces(attackers).chain(faces(defenders)).collect::<Vec<_>>(),
    );
    let Event::Fought {
        seat: ONE,
        defender: TWO,
        round,
        ..
    } = events[0]
    else {
        panic!("{events:?}")
    };
    let (lost, destroyed) = (round.attacker_losses(), round.defender_losses());
    let expected = match destroyed == garrison {
        true => [guard, squad],
        false => [squad + guard - lost, garrison - destroyed],
    };
    assert_eq!(
        ["Alaska", "Kamchatka"].map(|name| table.view().army(at(name))),
        expected
    );
    let counts = [ONE, TWO].map(|seat| table.view().board().unit_count(seat));
    assert_eq!(
        counts,
        [
            (squad + guard - lost).total(),
            39 + (garrison - destroyed).total()
        ]
    );
    (lost, destroyed)
}

#[test]
fn first_meets_first_and_second_meets_second() {
    let result = losses(
        &[(Soldier, 6), (Soldier, 5), (Soldier, 1)],
        &[(Soldier, 4), (Soldier, 3)],
    );
    assert_eq!(result, (Army::EMPTY, Army::soldiers(2)));
}

#[test]
fn the_highest_attacker_meets_a_lone_defender() {
    let result = losses(&[(Cavalry, 4), (Soldier, 3)], &[(Soldier, 6)]);
    assert_eq!(result, (Army::cavalry(1), Army::EMPTY));
}

#[test]
fn a_tie_destroys_the_attackers_unit() {
    assert_eq!(
        losses(&[(Soldier, 3)], &[(Soldier, 3)]),
        (Army::soldiers(1), Army::EMPTY)
    );
}

#[test]
fn equal_defenders_are_ranked_by_defence_priority_and_one_without_an_opponent_is_safe() {
    assert_eq!(
        losses(&[(Cavalry, 7)], &[(Cannon, 4), (Cavalry, 4)]),
        (Army::EMPTY, Army::cannons(1))
    );
}

#[test]
fn each_side_can_lose_one() {
    let result = losses(&[(Soldier, 6), (Soldier, 3)], &[(Soldier, 5), (Soldier, 4)]);
    assert_eq!(result, (Army::soldiers(1), Army::soldiers(1)));
}

#[test]
fn attacking_cavalry_ranks_before_an_equal_soldier() {
    let result = losses(
        &[(Cannon, 5), (Cavalry, 3), (Soldier, 3)],
        &[(Soldier, 4), (Soldier, 3)],
    );
    assert_eq!(result, (Army::cavalry(1), Army::soldiers(1)));
}

#[test]
fn an_attacking_soldier_ranks_before_an_equal_cannon() {
    let result = losses(
        &[(Cavalry, 6), (Soldier, 4), (Cannon, 4)],
        &[(Soldier, 5), (Soldier, 4)],
    );
    assert_eq!(result, (Army::soldiers(1), Army::soldiers(1)));
}

#[test]
fn only_two_units_defend_however_many_are_there() {
    let mut table = table(front(Army::soldiers(4), Army::new(1, 3, 2)));
    table.roll(&attack("3 soldiers"), &[6, 6, 6, 5, 2]);
    assert_eq!(
        (
            table.view().army(at("Kamchatka")),
            table.view().owner(at("Kamchatka"))
        ),
        (Army::new(0, 3, 1), Some(TWO))
    );
}

#[test]
fn all_the_attackers_move_into_a_captured_territory_and_only_then_spend_a_point() {
    let (from, to, units) = (at("Alaska"), at("Kamchatka"), Army::new(1, 1, 1));
    let mut table = table(front(Army::new(3, 1, 1), Army::soldiers(3)));
    table.roll(&attack(units), &[6, 6, 6, 1, 1]);
    assert_eq!(table.view().army_with_points(from, 1), Army::cannons(1));
    let events = table.roll(&attack(units), &[1, 1, 1, 3]);
    let captured = Event::Captured {
        seat: ONE,
        territory: to,
        loser: Some(TWO),
    };
    assert_eq!(
        events[1..],
        [
            captured,
            Event::Moved {
                seat: ONE,
                from,
                to,
                units
            }
        ]
    );
    let arrived = [
        Army::cannons(1),
        Army::soldiers(1),
        Army::cavalry(1),
        Army::EMPTY,
    ];
    assert_eq!(by_points(&table, "Kamchatka"), arrived);
    assert_eq!(
        (table.view().owner(to), table.view().captures(ONE)),
        (Some(ONE), 1)
    );
}

#[test]
fn each_attacker_needs_a_movement_point() {
    let territory = at("Alaska");
    let table =
        table(front(Army::soldiers(5), Army::soldiers(1)).tired(territory, Army::soldiers(3), 0));
    let refusal = Error::NoMovementLeft {
        territory,
        movable: Army::soldiers(2),
    };
    assert_eq!(table.refusal(&attack("3 soldiers")), refusal);
}

#[test]
fn the_freshest_attack_and_of_them_the_most_tired_dies_first() {
    let alaska = at("Alaska");
    let position = front(Army::cavalry(6), Army::soldiers(9))
        .tired(alaska, Army::cavalry(1), 2)
        .tired(alaska, Army::cavalry(3), 1)
        .tired(alaska, Army::cavalry(1), 0);
    let after = |squad, faces: &[u32]| {
        let mut table = table(position.clone());
        table.roll(&attack(Army::cavalry(squad)), faces);
        by_points(&table, "Alaska").map(Army::total)
    };
    assert_eq!(after(1, &[1, 6, 6]), [1, 3, 1, 0]);
    assert_eq!(after(2, &[6, 1, 6, 6]), [1, 3, 0, 1]);
    assert_eq!(after(3, &[6, 1, 1, 6, 6]), [1, 2, 1, 1]);
    assert_eq!(after(3, &[1, 1, 1, 6, 6]), [1, 2, 0, 1]);
}

#[test]
fn a_lone_unit_cannot_attack_and_one_always_stays_out() {
    for present in [1, 3] {
        let table = table(front(Army::soldiers(present), Army::soldiers(1)));
        let refusal = Error::NoneLeftBehind {
            territory: at("Alaska"),
            present,
        };
        assert_eq!(table.refusal(&attack(Army::soldiers(present))), refusal);
    }
}

#[test]
fn an_attack_sends_one_to_three_units_across_a_border_against_another_seat() {
    let (from, own) = (at("Alaska"), at("Alberta"));
    let table =
        table(front(Army::new(5, 5, 0), Army::soldiers(1)).hold(ONE, own, Army::soldiers(1)));
    for (squad, size) in [
        (Army::EMPTY, 0),
        (Army::new(2, 2, 0), 4),
        (Army::new(u32::MAX, 2, 0), u32::MAX),
    ] {
        assert_eq!(table.refusal(&attack(squad)), Error::SquadSize { size });
    }
    let refusal = |to| {
        table.refusal_of(
            ONE,
            Command::Attack {
                from,
                to,
                squad: Army::soldiers(1),
            },
        )
    };
    assert_eq!(refusal(own), Error::OwnTerritory { territory: own });
    assert_eq!(
        refusal(at("Japan")),
        Error::NoBorder {
            from,
            to: at("Japan")
        }
    );
}

#[test]
fn a_seat_that_loses_its_last_territory_is_out() {
    let mut table = table(base().hold(ONE, at("Peru"), Army::soldiers(2)));
    let events = table.roll(r#"attack "Argentina" from "Peru" with 1 soldier"#, &[2, 1]);
    assert_eq!(
        events[3..],
        [Event::Eliminated {
            seat: THREE,
            by: ONE
        }]
    );
    assert_eq!(
        table.view().board().standing(THREE),
        Some(Standing::Eliminated { by: ONE })
    );
}

#[test]
fn the_strongest_squad_is_the_best_three_that_can_go() {
    let alaska = at("Alaska");
    let squad = |position| table(position).view().strongest_squad(alaska);
    let with = |army| front(army, Army::soldiers(1));
    assert_eq!(squad(with(Army::new(5, 1, 1))), Army::new(1, 1, 1));
    assert_eq!(squad(with(Army::new(1, 1, 1))), Army::new(0, 1, 1));
    assert_eq!(
        squad(with(Army::new(1, 4, 1)).tired(alaska, Army::cannons(1), 0)),
        Army::cavalry(3)
    );
    assert_eq!(squad(with(Army::cannons(1))), Army::EMPTY);
}

#[test]
fn the_strongest_units_are_those_with_the_highest_average_roll() {
    let squad = |soldier_power| {
        let units = UnitTable::builder()
            .power(Soldier, soldier_power)
            .power(Cavalry, 6..=7);
        let config = Config::builder().seats(3).units(units.build().unwrap());
        let position = front(Army::new(3, 3, 0), Army::soldiers(1));
        let config = config.build().unwrap().with_position(position).unwrap();
        Scripted::<Missions>::new(config)
            .view()
            .strongest_squad(at("Alaska"))
    };
    assert_eq!(squad(1..=11), Army::cavalry(3));
    assert_eq!(squad(1..=13), Army::soldiers(3));
}

#[test]
fn attacking_until_it_falls_sends_ordinary_attacks_until_one_side_is_spent() {
    let (from, to) = (at("Alaska"), at("Kamchatka"));
    for (army, garrison, owner) in [(40, 5, ONE), (5, 40, TWO)] {
        let config = config(
            Deal::All,
            front(Army::soldiers(army), Army::soldiers(garrison)),
        );
        let mut engine = Engine::<Missions>::new(config.unwrap(), 1);
        let events = attack_until_it_falls(&mut engine, ONE, from, to).unwrap();
        let rounds = events
            .iter()
            .filter(|event| matches!(event, Event::Fought { .. }))
            .count();
        assert_eq!(
            (events.as_slice(), rounds),
            (engine.events(), engine.record().moves().len())
        );
        assert_eq!(engine.view(ONE).owner(to), Some(owner));
        let refusal = match owner {
            ONE => Error::OwnTerritory { territory: to },
            _ => Error::NoneLeftBehind {
                territory: from,
                present: 1,
            },
        };
        assert_eq!(
            attack_until_it_falls(&mut engine, ONE, from, to),
            Err(refusal)
        );
    }
}
