//! The built-in opponents. Each plays from a view alone, and has chance place its fleet.

use tabletop_kit::{Bot, Chance, Roster, Seat};

use super::{Command, SharedSea, View};
use crate::{CellSet, Phase};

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
        let Some(seat) = view.to_play(Phase::Firing) else {
            return view
                .to_play(Phase::Deploying)
                .map_or(Command::Resign, |_| Command::PlaceRest);
        };
        let cells = match self.0 {
            Kind::Random => view.public.marks.targets(seat),
            Kind::Careful => enemy_could_be(view, seat),
        };
        cells
            .choose(chance)
            .map_or(Command::Resign, |cell| Command::Fire { cell })
    }
}

fn enemy_could_be(view: &View<'_>, seat: Seat) -> CellSet {
    let unknown = || view.public.marks.untried() - view.ships(seat).unwrap_or_default();
    view.ships(seat.opponent()).unwrap_or_else(unknown)
}

impl Roster for SharedSea {
    type Bot = Builtin;

    const BOTS: &[(&str, fn() -> Builtin)] = &[("random", random), ("careful", careful)];
}
