use animal_trail_core::{Cell, Config, Dice, Game, Outcome, Position, PositionError, Seat, Status};

use crate::rules::{on, start};

fn position(cells: [u16; 2]) -> Position {
    Position::new("S _ _ F".parse().unwrap()).cells(cells.map(Cell::new))
}

fn at(cells: [u16; 2], status: Status) -> Position {
    Position {
        status,
        ..position(cells)
    }
}

const DRAWN: Status = Status::Over(Outcome::Draw);

fn refusal(position: Position) -> PositionError {
    Config::default().with_position(position).unwrap_err()
}

#[test]
fn a_game_starts_from_its_position_and_gives_it_back() {
    let set_up = Position {
        scores: [-3, 8],
        turn: 6,
        ..at([2, 1], Status::Turn(Seat::SECOND))
    };
    let config = on("S _ _ F")
        .build()
        .unwrap()
        .with_position(set_up.clone())
        .unwrap();
    let game = start(&config);
    assert_eq!(
        (game.status(), game.turn()),
        (Status::Turn(Seat::SECOND), 6)
    );
    assert_eq!(config.position(), Some(set_up.clone()));
    assert_eq!(game.position(), set_up);
}

#[test]
fn a_finished_game_is_a_position_too() {
    let resigned = at([1, 1], Status::Over(Outcome::Win(Seat::SECOND)));
    for over in [resigned, at([3, 1], DRAWN)] {
        assert!(
            start(&Config::default().with_position(over).unwrap())
                .status()
                .is_over()
        );
    }
}

#[test]
fn an_invalid_position_is_refused_with_the_reason() {
    let (cell, finish, seat) = (Cell::new(4), Cell::new(3), Seat::THIRD);
    assert_eq!(
        refusal(position([0, 4])),
        PositionError::OffTheTrail { cell, finish }
    );
    assert_eq!(
        refusal(Position {
            turn: 0,
            ..position([0, 0])
        }),
        PositionError::TurnZero
    );
    assert_eq!(
        refusal(at([0, 0], Status::Turn(seat))),
        PositionError::NoSuchSeat { seat }
    );
    assert_eq!(
        refusal(at([0, 0], Status::Over(Outcome::Win(seat)))),
        PositionError::NoSuchSeat { seat }
    );
    assert_eq!(refusal(at([0, 0], DRAWN)), PositionError::DrawBeforeFinish);
    assert_eq!(refusal(at([3, 3], DRAWN)), PositionError::BothFinished);
    let (finished, outcome) = (
        Position {
            scores: [1, 2],
            ..position([3, 0])
        },
        Outcome::Win(Seat::SECOND),
    );
    assert_eq!(
        refusal(finished.clone()),
        PositionError::WrongOutcome { outcome }
    );
    assert_eq!(
        refusal(Position {
            status: DRAWN,
            ..finished
        }),
        PositionError::WrongOutcome { outcome }
    );
    let elsewhere = on("S F").build().unwrap().with_position(position([0, 0]));
    assert_eq!(elsewhere, Err(PositionError::OtherTrail));
}

#[test]
fn a_player_cannot_be_set_down_in_a_trap_that_play_never_reaches() {
    let config = on("S b _ _ c _ F")
        .dice(Dice::new(1).unwrap())
        .build()
        .unwrap();
    let trapped = start(&config).position().cells([Cell::START, Cell::new(2)]);
    assert_eq!(
        config.with_position(trapped),
        Err(PositionError::DeadEnd { cell: Cell::new(3) })
    );
}
