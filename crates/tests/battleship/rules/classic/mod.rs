mod chart;
mod config;
mod crowded;
mod deploying;
mod firing;
mod first;
mod named_hits;
mod notation;
mod position;
mod together;
mod view;
mod volley;

use battleship_core::classic::{Classic, Command, ConfigBuilder, Event, Position, PositionError};
use battleship_core::{Answer, Berth, Cell, Direction, Game, Seat, Size, Status};

use crate::support::{ONE, Play, TWO, board, cell, start};

/// Sets the state of a salvo or a volley, in the middle of a chain of calls.
trait MidTurn {
    fn with_shots_left(self, shots: u8) -> Self;
    fn with_calls(self, cells: impl IntoIterator<Item = Cell>) -> Self;
}

impl MidTurn for Position {
    fn with_shots_left(mut self, shots: u8) -> Self {
        self.shots_left = Some(shots);
        self
    }

    fn with_calls(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.called.extend(cells);
        self
    }
}

/// The status, the number of the turn and the shots left in it.
fn turn(game: &Classic) -> (Status, u32, u8) {
    (game.status(), game.turn(), game.seen_by(ONE).shots_left())
}

/// A 4 × 3 board, with a Cruiser of 3 and a Destroyer of 2.
fn small() -> ConfigBuilder {
    board("4x3", "3,2")
}

/// ```text
///   seat 1     seat 2
///   C C C .    D . . C
///   . . . .    D . . C
///   D D . .    . . . C
/// ```
fn deployed() -> Position {
    first_fleet()
        .ship(TWO, cell("D1"), Direction::Down)
        .ship(TWO, cell("A1"), Direction::Down)
}

fn first_fleet() -> Position {
    Position::new()
        .ship(ONE, cell("A1"), Direction::Across)
        .ship(ONE, cell("A3"), Direction::Across)
}

fn new_game(builder: ConfigBuilder) -> Classic {
    start(&builder.build().unwrap())
}

fn try_set_up(builder: ConfigBuilder, position: Position) -> Result<Classic, PositionError> {
    builder
        .build()
        .unwrap()
        .with_position(position)
        .map(|config| start(&config))
}

fn set_up(builder: ConfigBuilder, position: Position) -> Classic {
    try_set_up(builder, position).unwrap()
}

fn berth(name: &str, direction: Direction, length: u8) -> Berth {
    Size::MAX.berth(cell(name), direction, length).unwrap()
}

fn place(name: &str, direction: Direction) -> Command {
    Command::Place {
        cell: cell(name),
        direction,
    }
}

fn fire(name: &str) -> Command {
    Command::Fire { cell: cell(name) }
}

/// Fires a shot that does not end the game.
fn shoot(game: &mut Classic, seat: Seat, name: &str) -> Answer {
    let events = game.accept(seat, fire(name));
    let [Event::ShotFired { answer, .. }] = events[..] else {
        panic!("{events:?}")
    };
    let view = game.seen_by(seat);
    let goes_on = view.status().seat() == Some(seat);
    let shots_left = if goes_on { view.shots_left() } else { 0 };
    assert_eq!(
        events,
        [Event::ShotFired {
            seat,
            cell: cell(name),
            answer,
            shots_left
        }]
    );
    answer
}
