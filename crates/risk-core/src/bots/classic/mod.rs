//! The bots that come with these rules.

mod planner;
mod random;
mod rush;
mod variants;

use tabletop_kit::{Bot, Chance, Roster};

use crate::bots::tactics::{Planner, Rush};
use crate::classic::{Classic, Command, View};

/// Any of the bots of this module, so that a table of them is a plain array.
#[derive(Clone, Debug)]
pub struct Builtin(Kind);

#[derive(Clone, Debug)]
#[repr(u8)] // A tag of its own is quicker to read than one packed into a field.
enum Kind {
    Random,
    Rush(Rush),
    Planner(Box<Planner>),
}

/// A bot that plays at random, without listing the legal commands.
///
/// Any command but resigning can come up, though not all are equally likely. It ends its turn when a
/// few looks at random borders find nothing to do.
pub fn random() -> Builtin {
    Builtin(Kind::Random)
}

/// A quick scripted bot that finishes games.
///
/// It masses its units on one front, attacks the weakest neighbour from about even odds up, keeps
/// its stack out of dead ends, and brings rear units forward.
/// It trades a set as soon as it has one, and fortifies from its largest stack in the rear.
/// With a mission or capitals to play for, it attacks what those need first.
pub fn rush() -> Builtin {
    Builtin(Kind::Rush(Rush::new()))
}

/// The strongest bot. It plans whole routes of attack with the exact odds of each battle.
///
/// It values regions, borders, cards, eliminations and its goal, and keeps a set until it has a use for it.
pub fn planner() -> Builtin {
    Builtin(Kind::Planner(Box::default()))
}

impl Bot<Classic> for Builtin {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let command = match &mut self.0 {
            Kind::Random => random::choose(view, chance),
            Kind::Rush(rush) => rush::choose(rush, view),
            Kind::Planner(planner) => planner::choose(planner, view),
        };
        command.unwrap_or(Command::Resign)
    }
}

impl Roster for Classic {
    type Bot = Builtin;

    const BOTS: &'static [(&'static str, fn() -> Builtin)] =
        &[("random", random), ("rush", rush), ("planner", planner)];
}
