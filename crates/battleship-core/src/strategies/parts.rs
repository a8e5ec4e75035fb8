//! What the strategies of the rule sets share.

use proptest::prelude::*;
use tabletop_kit::{Bot, Chance, Game, chance};

use crate::Cell;

/// Cells that are mostly on or just off a board, and now and then anywhere.
pub(super) fn cells() -> impl Strategy<Value = Cell> + Clone {
    let coordinate = prop_oneof![4 => 0..5u8, 4 => 0..=10u8, 2 => 0..=16u8, 1 => any::<u8>(), 1 => Just(u8::MAX)];
    (coordinate.clone(), coordinate).prop_map(|(x, y)| Cell::new(x, y))
}

/// A bot that mostly places its ships one by one, where the bot inside would leave them to chance.
pub(super) struct ByHand<B, C> {
    pub(super) bot: B,
    pub(super) place_rest: C,
}

impl<G: Game, B: Bot<G>> Bot<G> for ByHand<B, G::Command> {
    fn choose(&mut self, view: &G::View<'_>, chance: &mut dyn Chance) -> G::Command {
        let command = self.bot.choose(view, chance);
        // Giving in now and then ends the search for room in a crowded sea.
        if command != self.place_rest || chance.below(16) == 0 {
            return command;
        }
        let mut legal = Vec::new();
        G::legal_commands(view, &mut legal);
        *chance::pick(&legal, chance).unwrap_or(&command)
    }

    fn observe(&mut self, event: &G::Event) {
        self.bot.observe(event);
    }
}
