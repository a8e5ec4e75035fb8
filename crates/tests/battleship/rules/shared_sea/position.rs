use battleship_core::shared_sea::{Config, Position, PositionError};
use battleship_core::{Cell, Game, Outcome, SeatCell, Status};
use serde_json::json;

use super::{deployed, fire, hidden, last_ships, open, row};
use crate::support::{ONE, Play, THREE, TWO, Turn, tampered};

fn refusal(position: Position) -> PositionError {
    Config::default().with_position(position).unwrap_err()
}

fn second_sunk() -> Position {
    Position::new().ships(ONE, row(0)).wrecks(TWO, row(9))
}

#[test]
fn a_position_is_the_game_that_play_reaches() {
    let mut played = hidden(deployed());
    for (seat, x, y) in [(ONE, 5, 5), (TWO, 5, 5), (ONE, 0, 9)] {
        played.accept(seat, fire(x, y));
    }
    let fleets = Position::new()
        .ships(ONE, row(0))
        .wrecks(TWO, row(9).take(1))
        .ships(TWO, row(9).skip(1));
    let water = [Cell::new(5, 5)];
    assert_eq!(
        hidden(
            fleets
                .misses(ONE, water)
                .misses(TWO, water)
                .with_seat(TWO)
                .with_turn(4)
        ),
        played
    );
}

#[test]
fn every_game_starts_again_from_its_own_position() {
    let partial = Position::new().ships(ONE, row(0).take(4));
    let late = last_ships()
        .misses(TWO, row(5))
        .with_seat(TWO)
        .with_turn(14);
    for position in [
        partial.clone().with_resigned(TWO),
        partial,
        late,
        second_sunk(),
        deployed().with_resigned(ONE),
    ] {
        let game = open(position);
        assert_eq!(open(game.position()), game);
        let config = Config::from(game.rules().clone())
            .with_position(game.position())
            .unwrap();
        assert_eq!(config.position(), Some(game.position()));
    }
    assert_eq!(Config::default().position(), None);
}

#[test]
fn a_seat_with_five_wrecks_has_lost_and_a_game_ends_once() {
    assert_eq!(
        open(second_sunk()).status(),
        Status::Over(Outcome::Win(ONE))
    );
    assert_eq!(
        refusal(second_sunk().with_resigned(ONE)),
        PositionError::EndsTwice
    );
    assert_eq!(
        refusal(Position::new().wrecks(ONE, row(0)).wrecks(TWO, row(9))),
        PositionError::EndsTwice
    );
}

#[test]
fn everything_belongs_to_a_seat_and_lies_on_the_board() {
    assert_eq!(
        refusal(deployed().misses(THREE, row(5))),
        PositionError::NoSuchSeat { seat: THREE }
    );
    assert_eq!(
        refusal(deployed().with_seat(THREE)),
        PositionError::NoSuchSeat { seat: THREE }
    );
    assert_eq!(
        refusal(deployed().misses(ONE, row(10))),
        PositionError::OffBoard {
            cell: Cell::new(0, 10)
        }
    );
}

#[test]
fn a_cell_holds_one_thing_or_a_miss_of_each_seat() {
    let cell = Cell::new(0, 5);
    let one = || Position::new().ships(ONE, [cell]);
    let missed = || deployed().misses(ONE, [cell]);
    let clashes = [
        one().ships(ONE, [cell]),
        one().ships(TWO, [cell]),
        one().wrecks(TWO, [cell]),
        one().misses(TWO, [cell]),
        Position::new().wrecks(ONE, [cell]).wrecks(TWO, [cell]),
        missed().misses(ONE, [cell]),
        missed().misses(TWO, [cell, cell]),
    ];
    for position in clashes {
        assert_eq!(refusal(position), PositionError::CellUsedTwice { cell });
    }
}

#[test]
fn each_seat_has_five_ships_unless_the_first_is_still_deploying() {
    let four = || Position::new().ships(ONE, row(0).take(4));
    let sizes = [
        (Position::new().ships(ONE, row(0)), TWO, 0),
        (deployed().wrecks(TWO, row(5).take(1)), TWO, 6),
        (four().ships(TWO, row(9)), ONE, 4),
        (Position::new().misses(ONE, row(5).take(1)), ONE, 0),
    ];
    for (position, seat, ships) in sizes {
        assert_eq!(refusal(position), PositionError::FleetSize { seat, ships });
    }
    assert_eq!(
        refusal(four().with_seat(TWO)),
        PositionError::CannotBeToPlay { seat: TWO }
    );
    assert_eq!(
        refusal(four().with_turn(3)),
        PositionError::TurnNumber { turn: 3 }
    );
}

#[test]
fn json_makes_no_invalid_config() {
    let config = Config::hidden_sea().with_position(deployed()).unwrap();
    assert_eq!(tampered(&config, &[]), Ok(config.clone()));
    let refusal = tampered::<Config>(&config, &[("/position/ships/0/cell/x", json!(10))]);
    assert_eq!(
        refusal.unwrap_err(),
        "10, 0 is off the board: x and y each go from 0 to 9"
    );
}

#[test]
fn every_earlier_turn_had_a_shot() {
    let shots = || last_ships().misses(TWO, row(5));
    assert_eq!(open(shots().with_turn(14)).turn(), 14);
    for turn in [15, u32::MAX] {
        assert_eq!(
            refusal(shots().with_turn(turn)),
            PositionError::TurnNumber { turn }
        );
    }
}

#[test]
fn a_position_is_plain_data() {
    let [ship, wreck, miss] = [0, 1, 2].map(|x| [Cell::new(x, 0)]);
    let position = Position::new()
        .ships(ONE, ship)
        .wrecks(ONE, wreck)
        .misses(ONE, miss);
    let of_one = |[cell]: [Cell; 1]| vec![SeatCell { seat: ONE, cell }];
    assert_eq!(
        [position.ships, position.wrecks, position.misses],
        [ship, wreck, miss].map(of_one)
    );
}
