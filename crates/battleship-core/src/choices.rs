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
        let last_cell = |cell, direction| {
            let berth = rules.size().berth(cell, direction, ship?.length())?;
            berth.cells().iter().last()
        };
        offer::<Self>(view, |command| match command {
            Command::Place { cell, direction } => ("place", Some(cell), last_cell(cell, direction)),
            Command::PlaceRest => ("place_rest", None, None),
            Command::Clear => ("clear", None, None),
            Command::Fire { cell } => ("fire", None, Some(cell)),
            Command::Resign => ("resign", None, None),
        })
    }
}

/// The kinds are `place` and `fire`, each to a cell, and `place_rest`.
impl Choose for SharedSea {
    type Place = Cell;

    fn choices(view: &shared_sea::View<'_>) -> Vec<Choice<shared_sea::Command, Cell>> {
        use shared_sea::Command;

        offer::<Self>(view, |command| match command {
            Command::Place { cell } => ("place", None, Some(cell)),
            Command::PlaceRest => ("place_rest", None, None),
            Command::Fire { cell } => ("fire", None, Some(cell)),
            Command::Resign => ("resign", None, None),
        })
    }
}

/// A choice for each legal command. `describe` gives its kind, its source and its target.
#[inline]
fn offer<G: Game>(
    view: &G::View<'_>,
    describe: impl Fn(G::Command) -> (&'static str, Option<Cell>, Option<Cell>),
) -> Vec<Choice<G::Command, Cell>> {
    let mut commands = Vec::new();
    G::legal_commands(view, &mut commands);
    let choice = |&command| {
        let (kind, source, target) = describe(command);
        let mut choice = Choice::new(kind, command);
        (choice.source, choice.target) = (source, target);
        choice
    };
    commands.iter().map(choice).collect()
}
