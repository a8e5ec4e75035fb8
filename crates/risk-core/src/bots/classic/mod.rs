//! The bots that come with these rules.

pub(super) mod planner;
mod random;
mod rush;
mod variants;

use tabletop_kit::{Bot, Chance, Roster};

pub use crate::bots::tactics::planner::Effort;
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

/// A strong opponent. It plans its turn for the best chance of winning from where the turn ends.
///
/// It weighs regions, cards, eliminations, its own among them, and every seat's goal.
pub fn planner() -> Builtin {
    planner_with(Effort::Normal)
}

/// [`planner`] with less or more search, for an easier or a harder opponent.
pub fn planner_with(effort: Effort) -> Builtin {
    Builtin::planning(Planner::new(effort, None))
}

impl Builtin {
    pub(super) fn planning(planner: Planner) -> Self {
        Self(Kind::Planner(Box::new(planner)))
    }
}

impl Bot<Classic> for Builtin {
    #[inline(always)]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let command = match &mut self.0 {
            Kind::Rush(rush) => return rush::choose(rush, view),
            Kind::Random => random::choose(view, chance),
            Kind::Planner(planner) => planner::choose(planner, view),
        };
        command.unwrap_or(Command::Resign)
    }
}

impl Roster for Classic {
    type Bot = Builtin;

    const BOTS: &'static [(&'static str, fn() -> Builtin)] = &[
        ("random", random),
        ("rush", rush),
        ("planner-easy", || planner_with(Effort::Easy)),
        ("planner", planner),
        ("planner-hard", || planner_with(Effort::Hard)),
    ];
}
