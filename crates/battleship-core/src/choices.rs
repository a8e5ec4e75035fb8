//! The legal moves, as a screen offers them.

use tabletop_kit::{Choice, Choose, Game};

use crate::Cell;
use crate::classic::{self, Classic};
use crate::shared_sea::{self, SharedSea};

/// The kinds are `place`, from the ship's first cell to its last; `place_rest`; `clear`; and
/// `fire`, to a cell, which in a volley calls it.
impl Choose for Classic {
    type Place = Cell;

    fn choices(view: &classic::View<'_>) -> Vec<Choice<classic::Command, Cell>> {
        use classic::Command;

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
        offer::<Self>(view, choice)
    }
}

/// The kinds are `place` and `fire`, each to a cell, and `place_rest`.
impl Choose for SharedSea {
    type Place = Cell;

    fn choices(view: &shared_sea::View<'_>) -> Vec<Choice<shared_sea::Command, Cell>> {
        use shared_sea::Command;

        let choice = |command| match command {
            Command::Place { cell } => Some(Choice::new("place", command).to(cell)),
            Command::PlaceRest => Some(Choice::new("place_rest", command)),
            Command::Fire { cell } => Some(Choice::new("fire", command).to(cell)),
            Command::Resign => None,
        };
        offer::<Self>(view, choice)
    }
}

/// A choice for each legal command.
fn offer<G: Game>(
    view: &G::View<'_>,
    choice: impl Fn(G::Command) -> Option<Choice<G::Command, Cell>>,
) -> Vec<Choice<G::Command, Cell>> {
    let mut commands = Vec::new();
    G::legal_commands(view, &mut commands);
    let mut choices = Vec::with_capacity(commands.len());
    choices.extend(commands.into_iter().filter_map(choice));
    choices
}
