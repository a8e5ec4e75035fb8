use animal_trail_core::{Cell, Config, Dice, Game, Outcome, Position, PositionError, Seat, Status};

use crate::rules::{on, start};

fn position(cells: [u16; 2]) -> Position {
    Position::new("S _ _ F".parse().unwrap()).cells(cells.map(Cell::new))
}

fn refusal(position: Position) -> PositionError {
    Config::default().with_position(position).unwrap_err()
}

#[test]
fn a_game_starts_from_its_position_and_gives_it_back() {
    let set_up = position([2, 1])
        .scores([-3, 8])
        .turn(6)
        .to_play(Seat::SECOND);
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
fn a_position_tells_each_seat_s_cell_and_score() {
    let position = position([2, 1]).scores([-3, 8]).turn(6);
    let seats = [Seat::FIRST, Seat::SECOND, Seat::THIRD];
    assert_eq!(
        seats.map(|seat| position.cell_of(seat)),
        [Some(Cell::new(2)), Some(Cell::new(1)), None]
    );
    assert_eq!(
        seats.map(|seat| position.score_of(seat)),
        [Some(-3), Some(8), None]
    );
    assert_eq!(position.turn_number(), 6);
}

#[test]
fn a_finished_game_is_a_position_too() {
    let resigned = position([1, 1]).won_by(Seat::SECOND);
    for over in [resigned, position([3, 1]).drawn()] {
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
    assert_eq!(refusal(position([0, 0]).turn(0)), PositionError::TurnZero);
    assert_eq!(
        refusal(position([0, 0]).to_play(seat)),
        PositionError::NoSuchSeat { seat }
    );
    assert_eq!(
        refusal(position([0, 0]).won_by(seat)),
        PositionError::NoSuchSeat { seat }
    );
    assert_eq!(
        refusal(position([0, 0]).drawn()),
        PositionError::DrawBeforeFinish
    );
    assert_eq!(
        refusal(position([3, 3]).drawn()),
        PositionError::BothFinished
    );
    let (finished, outcome) = (position([3, 0]).scores([1, 2]), Outcome::Win(Seat::SECOND));
    assert_eq!(
        refusal(finished.clone()),
        PositionError::WrongOutcome { outcome }
    );
    assert_eq!(
        refusal(finished.drawn()),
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
