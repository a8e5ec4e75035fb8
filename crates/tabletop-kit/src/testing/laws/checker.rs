use std::fmt;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::comparison::{self, StartOther};
use super::coverage::{Counts, Coverage};
use super::inspection::Finding;
use super::invariant::Invariant;
use super::probe::{Inspector, Question};
use super::violation::{BrokenLaw, Violation};
use crate::testing::games::Games;
use crate::testing::lawful::Lawful;
use crate::testing::playthrough::Playthrough;
use crate::testing::shrink::{ConfigShrinker, MoveShrinker};
use crate::testing::step::Step;
use crate::testing::strategies;
use crate::testing::trace::{Trace, catch_panic};
use crate::testing::walk::Plan;
use crate::{Bot, Chance, Seat, Seed};

/// How many arbitrary commands each game has from which to pick some to try.
const ARBITRARY: usize = 48;

/// Holds a game to every [`Law`](super::Law) and to your own invariants, over generated [`Games`].
///
/// It checks every move that is played. Early in a game, and around rare kinds of move, it stops for
/// deeper checks: it tries other legal commands, illegal ones and sampled worlds.
/// It is seeded and takes no setting from the environment, so a run repeats.
///
/// ```
/// use tabletop_kit::laws::{Checker, Coverage, Lawful, Violation};
///
/// fn check<G: Lawful>() -> Result<Coverage, Violation> {
///     Checker::<G>::new()
///         .invariant("there are two seats or more", |game| game.seat_count() >= 2)
///         .step_invariant("every move is reported", |step| !step.events().is_empty())
///         .run()
/// }
/// ```
#[derive(Clone)]
pub struct Checker<G: Lawful> {
    games: Games<G>,
    count: u32,
    seed: Seed,
    invariants: Vec<Invariant<G>>,
    implementations: Vec<StartOther<G>>,
    questions: Vec<Question<G>>,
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
            games: Games::new(),
            count: 64,
            seed: Seed::from(0),
            invariants: Vec::new(),
            implementations: Vec::new(),
            questions: Vec::new(),
        }
    }

    /// Checks just this config.
    #[must_use]
    pub fn config(self, config: G::Config) -> Self {
        self.configs(Just(config))
    }

    /// Checks these configs.
    #[must_use]
    pub fn configs(mut self, configs: impl Strategy<Value = G::Config> + 'static) -> Self {
        self.games = self.games.configs(configs);
        self
    }

    /// Sets how many games are generated.
    #[must_use]
    pub fn games(mut self, games: u32) -> Self {
        self.count = games;
        self
    }

    /// Sets the most commands in a game, in place of [`Lawful::LONG_GAME`]. The seats of a game
    /// that is still unfinished then resign, so that its end is checked too.
    #[must_use]
    pub fn longest(mut self, commands: usize) -> Self {
        self.games = self.games.longest(commands);
        self
    }

    /// Has bots from `make` guide the games, as [`Games::guide`] does.
    #[must_use]
    pub fn guide<B: Bot<G> + 'static>(mut self, make: impl Fn() -> B + 'static) -> Self {
        self.games = self.games.guide(make);
        self
    }

    /// Sets the seed, for other games.
    #[must_use]
    pub fn seed(mut self, seed: impl Into<Seed>) -> Self {
        self.seed = seed.into();
        self
    }

    /// Adds something that must be true of every state. A panic counts as false, and its message is
    /// kept, so `holds` may use `assert_eq!`.
    #[must_use]
    pub fn invariant(self, name: &str, holds: impl Fn(&G) -> bool + 'static) -> Self {
        self.with(Invariant::of_states(name, holds))
    }

    /// Adds something that must be true of every accepted command, whether it is played or only
    /// tried. A panic counts as false.
    #[must_use]
    pub fn step_invariant(self, name: &str, holds: impl Fn(&Step<G>) -> bool + 'static) -> Self {
        self.with(Invariant::of_steps(name, holds))
    }

    /// Adds something that a viewer can ask for, such as its choices or a picture. The answer must be
    /// the same in every game that the viewer should not be able to tell from the real one.
    #[must_use]
    pub fn question<T: PartialEq>(
        mut self,
        name: &str,
        ask: impl Fn(&G::View<'_>) -> T + 'static,
    ) -> Self {
        let is_answered_alike = move |games: [&G; 2], viewer| {
            let [one, other] = games.map(|game| ask(&game.view(viewer)));
            one == other
        };
        self.questions
            .push((name.into(), Rc::new(is_answered_alike)));
        self
    }

    pub(super) fn with(mut self, invariant: Invariant<G>) -> Self {
        self.invariants.push(invariant);
        self
    }

    /// Plays another implementation of the rules beside the game, move by move on the same draws.
    ///
    /// `translate` gives its state `S` for one of ours, and so where it starts. `apply` has it carry
    /// out a command, and tells whether it was accepted. It must accept just what the game accepts,
    /// draw what the game draws, and be left equal to the translation of what the game leaves.
    /// Illegal commands are sent too.
    #[must_use]
    pub fn compare<S: Clone + PartialEq + fmt::Debug + 'static>(
        mut self,
        translate: impl Fn(&G) -> S + 'static,
        apply: impl Fn(&mut S, Seat, G::Command, &mut dyn Chance) -> bool + 'static,
    ) -> Self {
        self.implementations
            .push(comparison::starter(translate, apply));
        self
    }

    /// Checks the laws, and says how much was tried.
    ///
    /// # Errors
    ///
    /// A broken law, with the shortest game found that shows it. Or a law that the run never
    /// exercised, since that is no pass.
    ///
    /// # Panics
    ///
    /// If the strategies filter out too much to generate from.
    pub fn run(&self) -> Result<Coverage, Violation> {
        let arbitrary = prop::collection::vec((strategies::seats(), G::commands()), ARBITRARY);
        let mut counts = Counts::default();
        let mut seeds = self.seed.chance();
        for _ in 0..self.count {
            let mut runner = runner(&mut seeds);
            let drawn = self.games.draw(&mut runner);
            let drawn =
                drawn.and_then(|game| Ok((game, arbitrary.new_tree(&mut runner)?.current())));
            let ((plan, configs), arbitrary) =
                drawn.unwrap_or_else(|reason| panic!("no games could be generated: {reason}"));
            let inspector = Inspector {
                invariants: &self.invariants,
                implementations: &self.implementations,
                questions: &self.questions,
                arbitrary: &arbitrary,
                sought: None,
            };
            if let Err(finding) = inspector.check_walk(&plan.walk(configs.simplest()), &mut counts)
            {
                let Finding { broken, trace, .. } = shrink(&inspector, *finding, plan, configs);
                return Err(violation(broken, describe(&trace)));
            }
        }
        let untried = |broken| violation(broken, String::new());
        counts.conclude().map_err(untried)
    }
}

impl<G: Lawful> fmt::Debug for Checker<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checker")
            .field("games", &self.games)
            .field("count", &self.count)
            .finish_non_exhaustive()
    }
}

/// A runner that only generates. Its own loop would fork, time out and give advice as the
/// environment tells it, so that is never run, and what generating reads is set here.
fn runner(seeds: &mut impl Chance) -> TestRunner {
    let settings = Config {
        max_local_rejects: 1 << 16,
        max_flat_map_regens: 1 << 10,
        max_shrink_iters: 1 << 10,
        failure_persistence: None,
        ..Config::default()
    };
    let seed: [u8; 32] = std::array::from_fn(|_| seeds.below(256) as u8);
    TestRunner::new_with_rng(settings, TestRng::from_seed(RngAlgorithm::ChaCha, &seed))
}

/// The simplest game found that breaks a law: the same one, if one move can show that.
fn shrink<G: Lawful>(
    inspector: &Inspector<'_, G>,
    mut finding: Finding<G>,
    plan: Plan<G>,
    mut configs: ConfigShrinker<G::Config>,
) -> Finding<G> {
    let law = finding.broken.0;
    let same_law = |found: &Finding<G>| found.broken.0 == law;
    let seeker = Inspector {
        sought: Some(law),
        ..*inspector
    };
    while let Some(config) = configs.propose() {
        if let Err(found) = seeker.check_walk(&plan.walk(config), &mut Counts::default())
            && same_law(&found)
        {
            configs.accept();
            finding = *found;
        }
    }
    // One fault often breaks two laws, and the other may be the one that shows in a short game.
    for any_law in [false, true] {
        let mut traces = MoveShrinker::new(plan.clone(), finding.trace.clone(), None);
        while let Some(trace) = traces.propose() {
            if let Err(found) =
                inspector.check_trace(&trace, Some(finding.focus), &mut Counts::default())
                && (any_law || same_law(&found))
            {
                traces.accept(found.trace.clone());
                finding = *found;
            }
        }
        if finding.trace.moves.len() <= 1 {
            break;
        }
    }
    finding
}

fn describe<G: Lawful>(trace: &Trace<G>) -> String {
    let but_last = trace.prefix(trace.moves.len().saturating_sub(1));
    catch_panic(|| Playthrough(trace.engine()).to_text())
        .or_else(|_| catch_panic(|| Playthrough(but_last.engine()).to_text()))
        .or_else(|_| catch_panic(|| but_last.engine().record().to_string()))
        .unwrap_or_else(|_| format!("{:?}\nseed {}\n", trace.config, trace.seed))
}

fn violation(BrokenLaw(law, reason): BrokenLaw, record: String) -> Violation {
    Violation {
        law,
        reason,
        record,
    }
}
