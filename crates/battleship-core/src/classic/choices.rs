//! The legal moves, as a screen offers them.

use tabletop_kit::{Choice, Choose};

use super::{Classic, Command, View};
use crate::Cell;

/// The kinds are `place`, from the ship's first cell to its last; `place_rest`; `clear`; and
/// `fire`, to a cell, which in a volley calls it.
impl Choose for Classic {
    type Place = Cell;

    fn choices(view: &View<'_>) -> Vec<Choice<Command, Cell>> {
        let rules = view.rules();
        let ship = view.next_ship().and_then(|ship| rules.fleet().ship(ship));
        let choice = |command| match command {
            Command::Place { cell, direction } => {
                let berth = rules.size().berth(cell, direction, ship?.length())?;
                let last = berth.cells().iter().last()?;
                Some(Choice::new("place", command).from(cell).to(last))
            }
            Command::PlaceRest => Some(Choice::new("place_rest", command)),
            Command::Clear => Some(Choice::new("clear", command)),
            Command::Fire { cell } => Some(Choice::new("fire", command).to(cell)),
            Command::Resign => None,
        };
        let mut commands = Vec::new();
        view.list_commands(&mut commands);
        commands.into_iter().filter_map(choice).collect()
    }
}
