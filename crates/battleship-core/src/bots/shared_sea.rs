//! The built-in opponents. Each plays from a view alone, and has chance place its fleet.

use tabletop_kit::{Bot, Chance, GameView, Roster};

use crate::Phase;
use crate::shared_sea::{Command, SharedSea, View};

/// A built-in bot, made by one of this module's functions.
#[derive(Clone, Debug)]
pub struct Builtin(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Random,
    Careful,
}

/// Fires uniformly among its legal cells, its own ships included.
pub fn random() -> Builtin {
    Builtin(Kind::Random)
}

/// Fires uniformly among the cells that could hold an enemy ship: never at its own ships, and
/// never at known water. In `open-sea` it sees the enemy's ships, so it never misses.
pub fn careful() -> Builtin {
    Builtin(Kind::Careful)
}

impl Bot<SharedSea> for Builtin {
    #[inline]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let cells = match (view.seat_to_act(), view.phase(), &self.0) {
            (None, ..) => return Command::Resign,
            (_, Phase::Deploying, _) => return Command::PlaceRest,
            (_, _, Kind::Random) => view.targets(),
            (Some(seat), _, Kind::Careful) => view.could_hold(seat.opponent()),
        };
        cells
            .choose(chance)
            .map_or(Command::Resign, |cell| Command::Fire { cell })
    }
}

impl Roster for SharedSea {
    type Bot = Builtin;

    const BOTS: &[(&str, fn() -> Builtin)] = &[("random", random), ("careful", careful)];
}
