//! The computer's player. The only move is to roll, so there is one.

use crate::{AnimalTrail, Bot, Chance, Command, GameView, Roster, View};

/// Any one of the game's own bots.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Builtin;

/// The bot that rolls.
#[inline]
pub fn random() -> Builtin {
    Builtin
}

impl Bot<AnimalTrail> for Builtin {
    #[inline]
    fn choose(&mut self, view: &View<'_>, _: &mut dyn Chance) -> Command {
        view.seat_to_act()
            .map_or(Command::Resign, |_| Command::Roll)
    }
}

impl Roster for AnimalTrail {
    type Bot = Builtin;

    const BOTS: &'static [(&'static str, fn() -> Builtin)] = &[("random", random)];
}
