//! The built-in opponents. Each plays from a view alone, under any rules.
//!
//! From the weakest to the strongest they are [`random`], [`hunt`], [`density`] and [`exact`].
//! All have chance place their fleets. All but `random` use the names of hits, and [`density`] and
//! [`exact`] call the shots of a volley as a set. [`solo`] measures how many shots a bot needs.

mod deck;
mod density;
mod endgame;
mod exact;
mod heat;
mod hunt;
mod lattice;
mod reasoner;
mod room;
mod scores;
mod shots;
mod solo;
mod ties;
mod volley;
mod worth;

use tabletop_kit::{Bot, Chance, Roster};

use self::deck::Deck;
use self::reasoner::{Method, Reasoner};
use super::{Classic, Command, View};

pub use shots::Shots;
pub use solo::{SoloError, solo};

/// A built-in bot, made by one of this module's functions.
#[derive(Clone, Debug)]
pub struct Builtin(Kind);

#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "`random` plays millions of games, and must not allocate"
)]
enum Kind {
    Random(Deck),
    Reasoning(Box<Reasoner>),
}

impl Builtin {
    fn reasoning(method: Method) -> Self {
        Self(Kind::Reasoning(Box::new(Reasoner::new(method))))
    }
}

/// Has chance place its fleet, and fires uniformly among the cells that it has not tried.
#[inline]
pub fn random() -> Builtin {
    Builtin(Kind::Random(Deck::EMPTY))
}

/// Hunts at random on diagonals as far apart as the shortest ship afloat is long. After a hit it
/// tries the cells next to it, and then follows the line.
pub fn hunt() -> Builtin {
    Builtin::reasoning(Method::Hunt)
}

/// Fires at the likeliest cell by a quick estimate, which counts each ship's berths and shares the
/// hits out among the ships, but lets ships overlap elsewhere.
pub fn density() -> Builtin {
    Builtin::reasoning(Method::Density)
}

/// The strongest bot. It counts the layouts exactly where a fixed amount of work allows, and
/// estimates as [`density`] does until then. It values finding a short ship above other hits.
/// Once few layouts are left, it plays its best shots out in every one of them.
pub fn exact() -> Builtin {
    Builtin::reasoning(Method::Exact)
}

impl Bot<Classic> for Builtin {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let Some(chart) = view.target() else {
            return deploy(view);
        };
        let cell = match &mut self.0 {
            Kind::Random(deck) => deck.deal(chart, chance),
            Kind::Reasoning(reasoner) => {
                reasoner.aim(view.rules(), chart, view.shots_left(), chance)
            }
        };
        Command::Fire { cell }
    }
}

/// What every bot does when it is not its shot.
#[inline(always)]
fn deploy(view: &View<'_>) -> Command {
    if view.can_place_rest() {
        Command::PlaceRest
    } else if view.next_ship().is_some() {
        Command::Clear
    } else {
        Command::Resign
    }
}

impl Roster for Classic {
    type Bot = Builtin;

    const BOTS: &[(&str, fn() -> Builtin)] = &[
        ("random", random),
        ("hunt", hunt),
        ("density", density),
        ("exact", exact),
    ];
}
