//! The built-in opponents. Each plays from a view alone.

mod deck;

use tabletop_kit::{Bot, Chance, Roster};

use self::deck::Deck;
use super::{Classic, Command, View};

/// A built-in bot, made by one of this module's functions.
#[derive(Clone, Debug)]
pub struct Builtin(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Random(Deck),
}

/// Has chance place its fleet, and fires uniformly among the cells that it has not tried.
#[inline]
pub fn random() -> Builtin {
    Builtin(Kind::Random(Deck::EMPTY))
}

impl Bot<Classic> for Builtin {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let Some(chart) = view.target() else {
            return deploy(view);
        };
        let cell = match &mut self.0 {
            Kind::Random(deck) => deck.deal(chart, chance),
        };
        Command::Fire { cell }
    }
}

/// What every bot does when it is not its shot.
#[inline(always)]
fn deploy(view: &View<'_>) -> Command {
    match view.deploying() {
        Some(layout) if view.rules().can_draw_rest(layout) => Command::PlaceRest,
        Some(_) => Command::Clear,
        None => Command::Resign,
    }
}

impl Roster for Classic {
    type Bot = Builtin;

    const BOTS: &[(&str, fn() -> Builtin)] = &[("random", random)];
}
