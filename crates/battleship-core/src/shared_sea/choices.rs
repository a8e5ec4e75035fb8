//! The legal moves, as a screen offers them.

use tabletop_kit::{Choice, Choose};

use super::{Command, SharedSea, View};
use crate::Cell;

/// The kinds are `place` and `fire`, each to a cell, and `place_rest`.
impl Choose for SharedSea {
    type Place = Cell;

    fn choices(view: &View<'_>) -> Vec<Choice<Command, Cell>> {
        let choice = |command| match command {
            Command::Place { cell } => Some(Choice::new("place", command).to(cell)),
            Command::PlaceRest => Some(Choice::new("place_rest", command)),
            Command::Fire { cell } => Some(Choice::new("fire", command).to(cell)),
            Command::Resign => None,
        };
        let mut commands = Vec::new();
        view.list_commands(&mut commands);
        commands.into_iter().filter_map(choice).collect()
    }
}
