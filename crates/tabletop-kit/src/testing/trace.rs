//! A game as plain data, which can be cut and spliced.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Engine, Game, Seat};

/// A command, and the seat that sends it.
pub(super) type Sent<G> = (Seat, <G as Game>::Command);

/// A config, a seed and moves. Unlike a record's, the last move may be refused or panic.
#[derive(Clone)]
pub(super) struct Trace<G: Game> {
    pub(super) config: G::Config,
    pub(super) seed: u64,
    pub(super) moves: Vec<Sent<G>>,
}

impl<G: Game> Trace<G> {
    pub(super) fn with_moves(&self, moves: &[Sent<G>]) -> Self {
        Self {
            config: self.config.clone(),
            seed: self.seed,
            moves: moves.to_vec(),
        }
    }

    pub(super) fn prefix(&self, moves: usize) -> Self {
        self.with_moves(&self.moves[..moves])
    }

    /// The game, played up to any move that is refused.
    pub(super) fn engine(&self) -> Engine<G> {
        let mut engine = Engine::new(self.config.clone(), self.seed);
        for &(seat, command) in &self.moves {
            if engine.apply(seat, command).is_err() {
                break;
            }
        }
        engine
    }
}

/// What `work` gives, or the message of its panic.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload: Box<dyn Any + Send>| {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or(payload.downcast_ref::<&str>().copied());
        message.unwrap_or("no message").to_owned()
    })
}
