//! The `classic` rule set.

mod battles;
mod position;
mod set_up;
mod settings;
mod trade;
mod turn;

use risk_core::PositionError;
use risk_core::classic::{Card, Classic, Config, Phase, Position};

use crate::support::{ONE, Scripted, THREE, TWO, WORLD, at, nth};

/// The first seat has Alaska with 10 armies. The third has Argentina and the second all else, with one on each.
fn base() -> Position {
    Position::new()
        .hold_all(TWO, WORLD.territories(), 1)
        .hold(ONE, at("Alaska"), 10)
        .hold(THREE, at("Argentina"), 1)
}

/// The same, as the first seat's turn starts, with 3 armies to place.
fn opening() -> Position {
    base().phase(Phase::Trade).reserve(ONE, 3)
}

/// Three seats on the classic map.
fn config(position: Position) -> Result<Config, PositionError> {
    Config::builder()
        .seats(3)
        .build()
        .unwrap()
        .with_position(position)
}

fn table(position: Position) -> Scripted<Classic> {
    Scripted::new(config(position).unwrap())
}

/// The card of the territory at an index, whose symbol goes by its remainder from 3.
fn card(index: usize) -> Card {
    Card::Territory(nth(index))
}

fn cards(indexes: impl IntoIterator<Item = usize>) -> Vec<Card> {
    indexes.into_iter().map(card).collect()
}
