//! The bots that come with these rules.

mod random;

use tabletop_kit::{Bot, Chance, Roster};

use super::{Classic, Command, View};

/// Any of the bots of this module, so that a table of them is a plain array.
#[derive(Clone, Debug)]
pub struct Builtin(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Random,
}

/// A bot that plays at random, without listing the legal commands.
///
/// Any command but resigning can come up, though not all are equally likely. It ends its turn when a
/// few looks at random borders find nothing to do.
pub fn random() -> Builtin {
    Builtin(Kind::Random)
}

impl Bot<Classic> for Builtin {
    #[inline]
    fn choose(&mut self, view: &View<'_>, chance: &mut dyn Chance) -> Command {
        let command = match &mut self.0 {
            Kind::Random => random::choose(view, chance),
        };
        command.unwrap_or(Command::Resign)
    }
}

impl Roster for Classic {
    type Bot = Builtin;

    const BOTS: &'static [(&'static str, fn() -> Builtin)] = &[("random", random)];
}
