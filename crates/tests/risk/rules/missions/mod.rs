//! The `missions` rule set.

mod battles;
mod deck;
mod moves;
mod named_cards;
mod position;
mod reinforcements;
mod set_up;
mod victory;

use risk_core::missions::{Config, Deal, Missions, Position};
use risk_core::{Army, PositionError};

use crate::support::{ONE, Scripted, THREE, TWO, WORLD, at};

/// The first seat has Alaska, the third Argentina and the second all else, with a soldier on each.
fn base() -> Position {
    Position::new()
        .hold_all(TWO, WORLD.territories(), Army::soldiers(1))
        .hold(ONE, at("Alaska"), Army::soldiers(1))
        .hold(THREE, at("Argentina"), Army::soldiers(1))
}

/// Three seats on the classic map.
fn config(deal: Deal, position: Position) -> Result<Config, PositionError> {
    Config::builder()
        .seats(3)
        .deal(deal)
        .build()
        .unwrap()
        .with_position(position)
}

fn table(position: Position) -> Scripted<Missions> {
    Scripted::new(config(Deal::All, position).unwrap())
}

/// The same, but territories may be empty.
fn sparse_table(position: Position) -> Scripted<Missions> {
    Scripted::new(config(Deal::OneEach, position).unwrap())
}
