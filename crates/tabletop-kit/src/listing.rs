//! The legal commands of a view, at a bounded cost.

use std::ops::ControlFlow;

use crate::{Chance, Game, chance};

/// A tall stack in Risk has millions of commands. No more than these are ever looked at.
pub(crate) const MOST_LISTED: usize = 10_000;

/// The first [`MOST_LISTED`] legal commands.
#[derive(Debug)]
pub(crate) struct Listing<C> {
    pub(crate) commands: Vec<C>,
    /// Whether there are no more.
    #[cfg_attr(not(feature = "proptest"), expect(dead_code))]
    pub(crate) is_whole: bool,
    kind: fn(&C) -> u64,
}

impl<C: Copy> Listing<C> {
    pub(crate) fn of<G: Game<Command = C>>(view: &G::View<'_>) -> Self {
        let mut commands = Vec::new();
        let walked = G::visit_legal_commands(view, |command| {
            if commands.len() == MOST_LISTED {
                return ControlFlow::Break(());
            }
            commands.push(command);
            ControlFlow::Continue(())
        });
        let is_whole = walked.is_continue();
        Self {
            commands,
            is_whole,
            kind: G::kind,
        }
    }

    /// The commands by their [kind](Game::kind), in the order in which each kind is first listed.
    pub(crate) fn by_kind(&self) -> Vec<Vec<C>> {
        let is_same_kind = |one: &C, other: &C| (self.kind)(one) == (self.kind)(other);
        let mut kinds: Vec<Vec<C>> = Vec::new();
        for run in self.commands.chunk_by(is_same_kind) {
            match kinds
                .iter_mut()
                .find(|kind| is_same_kind(&kind[0], &run[0]))
            {
                Some(kind) => kind.extend(run),
                None => kinds.push(run.to_vec()),
            }
        }
        kinds
    }

    /// Any of the commands. Half the time the kind is picked first, or one way to end a turn would
    /// be lost among a thousand ways to move.
    pub(crate) fn pick(&self, chance: &mut dyn Chance) -> Option<C> {
        if chance.below(2) == 0 {
            return chance::pick(&self.commands, chance).copied();
        }
        let kinds = self.by_kind();
        chance::pick(chance::pick(&kinds, chance)?, chance).copied()
    }
}
