use battleship_core::Direction::{Across, Down};
use battleship_core::classic::{
    Classic, Config, Error, FireRule, Placement, Position, PositionError,
};
use battleship_core::{Game, Outcome, SeatCell, Status};

use super::{MidTurn, deployed, first_fleet, set_up, shoot, small, try_set_up};
use crate::support::{ONE, Play, THREE, TWO, Turn, cell, cells, ship, start};

fn refusal(position: Position) -> PositionError {
    try_set_up(small(), position).unwrap_err()
}

fn second_sunk() -> Position {
    deployed().shots(ONE, cells("A1 A2 D1 D2 D3"))
}

#[test]
fn a_position_is_the_game_that_play_reaches() {
    let mut played = set_up(small().fire(FireRule::Salvo), deployed());
    for (seat, name) in [(ONE, "B1"), (ONE, "A1"), (TWO, "A3")] {
        shoot(&mut played, seat, name);
    }
    let position = deployed()
        .shots(TWO, cells("A3"))
        .shots(ONE, cells("A1 B1"))
        .with_seat(TWO)
        .with_turn(2)
        .with_shots_left(1);
    assert_eq!(set_up(small().fire(FireRule::Salvo), position), played);
}

#[test]
fn what_a_position_leaves_out_follows_from_its_ships() {
    let moment = |position| {
        let game = set_up(small(), position);
        (game.status(), game.turn(), game.seen_by(ONE).shots_left())
    };
    assert_eq!(moment(Position::new()), (Status::Turn(ONE), 0, 0));
    assert_eq!(moment(first_fleet()), (Status::Turn(TWO), 0, 0));
    assert_eq!(moment(deployed()), (Status::Turn(ONE), 1, 1));
    assert_eq!(
        moment(second_sunk()),
        (Status::Over(Outcome::Win(ONE)), 1, 0)
    );
    assert_eq!(
        moment(first_fleet().with_resigned(ONE)),
        (Status::Over(Outcome::Win(TWO)), 0, 0)
    );
}

#[test]
fn every_game_starts_again_from_its_own_position() {
    let hit_between = deployed()
        .shots(ONE, cells("D2 A2 B2 A1 D1"))
        .shots(TWO, cells("D3"));
    for position in [
        Position::new(),
        first_fleet().with_resigned(TWO),
        hit_between.with_seat(TWO).with_turn(7),
        second_sunk(),
    ] {
        let game = set_up(small().fire(FireRule::Salvo), position);
        let config = Config::from(game.rules().clone())
            .with_position(game.position())
            .unwrap();
        assert_eq!(config.position(), Some(game.position()));
        assert_eq!(start::<Classic>(&config), game);
    }
    let mid_salvo = set_up(small().fire(FireRule::Salvo), deployed().with_shots_left(1));
    assert_eq!(
        set_up(small().fire(FireRule::Salvo), mid_salvo.position()),
        mid_salvo
    );
}

#[test]
fn a_position_has_only_two_seats() {
    let third_seats = [
        Position::new().ship(THREE, cell("A1"), Across),
        deployed().shots(THREE, cells("A1")),
        deployed().with_seat(THREE),
        deployed().with_resigned(THREE),
    ];
    assert_eq!(
        third_seats.map(refusal),
        [const { PositionError::NoSuchSeat { seat: THREE } }; 4]
    );
}

#[test]
fn a_positions_ships_follow_the_rules_of_placing() {
    let cause = Error::Overlaps {
        ship: ship(2),
        other: ship(1),
    };
    let crossed = first_fleet()
        .ship(TWO, cell("A2"), Across)
        .ship(TWO, cell("B1"), Down);
    assert_eq!(
        refusal(crossed),
        PositionError::IllegalShip { seat: TWO, cause }
    );
    let extra = first_fleet().ship(ONE, cell("D1"), Down);
    assert_eq!(
        refusal(extra),
        PositionError::IllegalShip {
            seat: ONE,
            cause: Error::AlreadyDeployed
        }
    );
    assert_eq!(
        refusal(Position::new().ship(TWO, cell("D1"), Down)),
        PositionError::SecondDeploysFirst
    );
}

#[test]
fn a_positions_shots_follow_the_rules_of_firing() {
    let cause = Error::AlreadyFired { cell: cell("B2") };
    assert_eq!(
        refusal(deployed().shots(TWO, cells("B2 B2"))),
        PositionError::IllegalShot { seat: TWO, cause }
    );
    assert_eq!(
        refusal(first_fleet().shots(TWO, cells("A1"))),
        PositionError::ShotWhileDeploying
    );
}

#[test]
fn a_game_ends_once() {
    assert_eq!(
        refusal(second_sunk().shots(TWO, cells("A1 B1 C1 A3 B3"))),
        PositionError::EndsTwice
    );
    assert_eq!(
        refusal(second_sunk().with_resigned(ONE)),
        PositionError::EndsTwice
    );
}

#[test]
fn the_seat_to_play_and_the_turn_go_with_the_phase() {
    assert_eq!(
        refusal(first_fleet().with_seat(ONE)),
        PositionError::CannotBeToPlay { seat: ONE }
    );
    assert_eq!(
        refusal(second_sunk().with_seat(ONE)),
        PositionError::CannotBeToPlay { seat: ONE }
    );
    assert_eq!(
        refusal(first_fleet().with_turn(1)),
        PositionError::TurnNumber { turn: 1 }
    );
    assert_eq!(
        refusal(deployed().with_turn(0)),
        PositionError::TurnNumber { turn: 0 }
    );
}

#[test]
fn the_shots_left_are_from_one_to_all_that_the_turn_has() {
    let salvo = |shots| {
        try_set_up(
            small().fire(FireRule::Salvo),
            deployed().with_shots_left(shots),
        )
    };
    assert!(salvo(1).is_ok() && salvo(2).is_ok());
    for shots in [0, 3, u8::MAX] {
        assert_eq!(
            salvo(shots),
            Err(PositionError::ShotsLeft {
                shots,
                least: 1,
                most: 2
            })
        );
    }
    assert_eq!(
        refusal(first_fleet().with_shots_left(1)),
        PositionError::ShotsLeft {
            shots: 1,
            least: 0,
            most: 0
        }
    );
}

#[test]
fn every_earlier_turn_had_a_shot() {
    let shots = || {
        deployed()
            .shots(ONE, cells("A1 B1"))
            .shots(TWO, cells("A1"))
    };
    assert_eq!(set_up(small(), shots().with_turn(4)).turn(), 4);
    for turn in [5, u32::MAX] {
        assert_eq!(
            refusal(shots().with_turn(turn)),
            PositionError::TurnNumber { turn }
        );
    }
}

#[test]
fn a_position_is_plain_data() {
    let position = Position::new()
        .ship(TWO, cell("D1"), Down)
        .shots(ONE, cells("B2"));
    let (seat, direction) = (TWO, Down);
    let plain = Position {
        ships: vec![Placement {
            seat,
            cell: cell("D1"),
            direction,
        }],
        shots: vec![SeatCell {
            seat: ONE,
            cell: cell("B2"),
        }],
        ..Position::default()
    };
    assert_eq!(position, plain);
}
