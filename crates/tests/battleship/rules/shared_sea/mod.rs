mod board;
mod deploying;
mod firing;
mod notation;
mod position;
mod view;

use battleship_core::Cell;
use battleship_core::shared_sea::{Command, Config, Position, SharedSea};

use crate::support::{ONE, TWO, start};

/// The first five cells of a row.
fn row(y: u8) -> impl Iterator<Item = Cell> + Clone {
    (0..5).map(move |x| Cell::new(x, y))
}

/// The first seat's ships in row 0, and the second's in row 9.
fn deployed() -> Position {
    Position::new().ships(ONE, row(0)).ships(TWO, row(9))
}

/// The same with only the leftmost ship of each seat afloat.
fn last_ships() -> Position {
    let first = Position::new()
        .ships(ONE, row(0).take(1))
        .wrecks(ONE, row(0).skip(1));
    first.ships(TWO, row(9).take(1)).wrecks(TWO, row(9).skip(1))
}

fn open(position: Position) -> SharedSea {
    start(&Config::open_sea().with_position(position).unwrap())
}

fn hidden(position: Position) -> SharedSea {
    start(&Config::hidden_sea().with_position(position).unwrap())
}

fn place(x: u8, y: u8) -> Command {
    Command::Place {
        cell: Cell::new(x, y),
    }
}

fn fire(x: u8, y: u8) -> Command {
    Command::Fire {
        cell: Cell::new(x, y),
    }
}
