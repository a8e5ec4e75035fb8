use std::cell::{Cell, RefCell};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::inspection::inspect;
use super::{Lawful, Violation};
use crate::walk::Walk;
use crate::{Seed, strategies};

/// Holds a game to every [`Law`](super::Law), over generated games and set-up positions.
///
/// It is seeded, so a run repeats. Along each game it stops at every early state and at a share of
/// the later ones, and there tries listed commands, arbitrary ones and sampled worlds.
#[derive(Clone, Debug)]
pub struct Checker<G: Lawful> {
    configs: BoxedStrategy<G::Config>,
    games: u32,
    longest: usize,
    seed: Seed,
}

impl<G: Lawful> Default for Checker<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Lawful> Checker<G> {
    /// A checker of 64 games on [`Lawful::configs`], with seed 0.
    pub fn new() -> Self {
        Self {
            configs: G::configs(),
            games: 64,
            longest: G::LONG_GAME,
            seed: Seed::from(0),
        }
    }

    /// Checks just this config.
    #[must_use]
    pub fn config(self, config: G::Config) -> Self {
        self.configs(Just(config))
    }

    /// Checks these configs.
    #[must_use]
    pub fn configs(self, configs: impl Strategy<Value = G::Config> + 'static) -> Self {
        Self {
            configs: configs.boxed(),
            ..self
        }
    }

    /// Sets how many games are generated.
    #[must_use]
    pub fn games(self, games: u32) -> Self {
        Self { games, ..self }
    }

    /// Sets the most commands in a game, in place of [`Lawful::LONG_GAME`].
    #[must_use]
    pub fn longest(self, commands: usize) -> Self {
        Self {
            longest: commands,
            ..self
        }
    }

    /// Sets the seed, for other games.
    #[must_use]
    pub fn seed(self, seed: impl Into<Seed>) -> Self {
        Self {
            seed: seed.into(),
            ..self
        }
    }

    /// Checks the laws, and says how much was tried.
    ///
    /// # Errors
    ///
    /// A broken law, with the shortest game found that shows it.
    ///
    /// # Panics
    ///
    /// If the strategies filter out too much to generate from.
    pub fn run(&self) -> Result<Coverage, Violation> {
        let junk = prop::collection::vec((strategies::seats(), G::commands()), 48).no_shrink();
        let cases = (
            Walk::<G>::strategy(self.configs.clone(), self.longest),
            junk,
        );
        let settings = Config {
            cases: self.games,
            failure_persistence: None,
            max_shrink_iters: 200,
            ..Config::default()
        };
        let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &self.seed.to_bytes());
        let coverage = Cell::new(Coverage::default());
        let shortest = RefCell::new(None::<Violation>);
        let result = TestRunner::new_with_rng(settings, rng).run(&cases, |(walk, junk)| {
            let mut so_far = coverage.get();
            let verdict = inspect(&walk, &junk, &mut so_far);
            coverage.set(so_far);
            verdict.map_err(|found| {
                let mut shortest = shortest.borrow_mut();
                if shortest
                    .as_ref()
                    .is_none_or(|known| found.record.len() < known.record.len())
                {
                    *shortest = Some(found);
                }
                TestCaseError::fail("a law is broken")
            })
        });
        match (shortest.into_inner(), result) {
            (Some(violation), _) => Err(violation),
            (None, Ok(())) => Ok(coverage.get()),
            (None, Err(error)) => panic!("no games could be generated: {error}"),
        }
    }
}

/// How much a [`Checker`] tried. Assert on it, so that a check cannot pass by trying nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    pub(super) games: u64,
    pub(super) finished: u64,
    pub(super) set_up: u64,
    pub(super) commands: u64,
    pub(super) refusals: u64,
    pub(super) bulk_forms: u64,
    pub(super) worlds: u64,
}

impl Coverage {
    /// How many games were checked.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many of them reached their end.
    pub fn finished(&self) -> u64 {
        self.finished
    }

    /// How many of them went on from a set-up position that play had reached.
    pub fn set_up(&self) -> u64 {
        self.set_up
    }

    /// How many commands were played.
    pub fn commands(&self) -> u64 {
        self.commands
    }

    /// How many refused commands were seen to do nothing.
    pub fn refusals(&self) -> u64 {
        self.refusals
    }

    /// How many bulk forms were compared with their runs of listed commands.
    pub fn bulk_forms(&self) -> u64 {
        self.bulk_forms
    }

    /// How many sampled worlds were compared with the real one.
    pub fn worlds(&self) -> u64 {
        self.worlds
    }
}
