//! A defender that chooses its dice.

use risk_core::classic::{Card, Classic, Command, ConfigBuilder, Defence, Phase, Position};
use risk_core::{Blitz, Error, PositionError, Standing, Status};

use super::{board, builder, check_kept, fault, table};
use crate::support::{ONE, Scripted, THREE, TWO, nth, won_by};

const ATTACK: &str = r#"attack "1" from "0" with 3"#;

fn choosing() -> ConfigBuilder {
    builder(3).defence(Defence::Choose)
}

fn front(defenders: u32) -> Position {
    board([(1, 6), (2, defenders), (2, 1), (2, 1), (3, 1), (3, 1)])
}

fn attacked() -> Scripted<Classic> {
    let mut table = table(choosing(), front(2));
    assert_eq!(
        table.tell(ATTACK, &[]),
        ["Seat 1 is attacking 1 from 0 with 3 dice."]
    );
    table
}

#[test]
fn the_game_waits_for_the_defender_within_the_attackers_turn() {
    let table = attacked();
    let view = table.view();
    assert_eq!(
        (view.status(), view.seat_in_turn(), view.turn()),
        (Status::Turn(TWO), Some(ONE), 1)
    );
    assert_eq!(table.listed(), ["defend with 1", "defend with 2"]);
    assert_eq!(
        table.refusal_of(ONE, Command::EndTurn),
        Error::NotYourTurn { turn: TWO }
    );
    for text in [
        "end",
        r#"attack "0" from "1" with 1"#,
        r#"place 1 on "1""#,
        r#"fortify "2" from "1" with 1"#,
    ] {
        assert_eq!(table.refusal(text), Error::MustDefend { territory: nth(1) });
    }
    for dice in [0, 3, u32::MAX] {
        assert_eq!(
            table.refusal_of(TWO, Command::Defend { dice }),
            Error::DefenceDice { dice }
        );
    }
}

#[test]
fn one_die_risks_one_army_and_two_risk_two() {
    let mut table = attacked();
    assert_eq!(
        table.tell("defend with 1", &[6, 6, 6, 1]),
        ["Seat 1 attacked 1 from 0: 6, 6, 6 against 1; the defender lost 1."]
    );
    assert_eq!(
        (table.status(), table.view().phase()),
        (Status::Turn(ONE), Phase::Attack)
    );
    assert_eq!(table.refusal("defend with 1"), Error::NothingToDefend);

    let mut table = attacked();
    assert_eq!(
        table.tell("defend with 2", &[6, 6, 6, 1, 1])[1],
        "Seat 1 captured 1 from seat 2."
    );
    assert_eq!(
        table.listed_for(ONE),
        ["move-in 3", "move-in 4", "move-in 5"]
    );
}

#[test]
fn a_lone_army_and_a_resigned_seat_are_not_asked() {
    table(choosing(), front(1)).tell(ATTACK, &[1, 1, 1, 6]);
    let mut resigned = table(choosing(), front(3).standing(TWO, Standing::Resigned));
    resigned.tell(ATTACK, &[1, 1, 1, 6, 6]);
    assert_eq!(resigned.armies()[..2], [4, 3]);
}

#[test]
fn a_defender_that_resigns_rolls_the_most() {
    let mut table = attacked();
    let told = table.tell("resign", &[1, 1, 1, 6, 6]);
    assert_eq!(
        told[1],
        "Seat 1 attacked 1 from 0: 1, 1, 1 against 6, 6; the attacker lost 2."
    );
    assert_eq!(table.status(), Status::Turn(ONE));
}

#[test]
fn an_attacker_that_resigns_calls_the_attack_off_and_a_third_seat_changes_nothing() {
    let mut table = attacked();
    table.resign(ONE);
    check_kept(&table);
    assert_eq!(
        (table.status(), table.view().turn(), table.view().phase()),
        (Status::Turn(TWO), 2, Phase::Trade)
    );

    let mut table = attacked();
    table.resign(THREE);
    assert_eq!(table.listed_for(TWO), ["defend with 1", "defend with 2"]);
    table.tell("resign", &[]);
    assert_eq!(table.status(), won_by(ONE));
}

#[test]
fn a_blitz_waits_for_the_defender_and_then_goes_on() {
    let (mut table, mut blitz) = (attacked(), Blitz::new(nth(0), nth(1)));
    assert_eq!(
        [ONE, TWO].map(|seat| blitz.next(&table.seen_by(seat))),
        [None; 2]
    );
    table.roll("defend with 1", &[1, 1, 1, 6]);
    assert!(blitz.next(&table.seen_by(ONE)).is_some());
}

#[test]
fn a_position_of_defending_follows_from_an_attack() {
    let defending = |from, to, armies| Phase::Defend {
        from: nth(from),
        to: nth(to),
        armies,
    };
    let asked = |position: Position, armies| position.to_play(TWO).phase(defending(0, 1, armies));
    for position in [
        asked(front(1), 3),
        asked(front(2), 0),
        asked(front(2), 4),
        asked(front(2).hold(ONE, nth(0), 3), 3),
        asked(front(2).standing(ONE, Standing::Resigned), 3),
        asked(front(2), 3).to_play(THREE),
        asked(front(2), 3).to_play(ONE),
        front(2)
            .hold(TWO, nth(2), 2)
            .to_play(TWO)
            .phase(defending(0, 2, 1)),
        front(2).to_play(TWO).phase(defending(9, 1, 1)),
    ] {
        assert_eq!(fault(choosing(), position), PositionError::Defend);
    }
    assert_eq!(
        fault(builder(3), asked(front(2), 3)),
        PositionError::NoSuchPhase
    );
    let six = || (0..6).map(|index| Card::Territory(nth(index)));
    assert_eq!(
        fault(choosing(), asked(front(2), 3).hand(ONE, six())),
        PositionError::HandSize { seat: ONE }
    );
    table(choosing(), asked(front(2), 3).hand(TWO, six()));
}
