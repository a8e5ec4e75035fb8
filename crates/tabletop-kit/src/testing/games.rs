//! The strategy for games, and how `proptest` shrinks one.

use std::fmt;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::{Reason, TestRunner};

use super::lawful::Lawful;
use super::playthrough::Playthrough;
use super::shrink::{ConfigShrinker, MoveShrinker};
use super::trace::Trace;
use super::walk::{Plan, Walk};
use crate::{Bot, Engine};

/// A strategy for games played with legal commands, most of them to their end.
///
/// The commands are a mix of a guide bot's, picks from the legal list and a few resignations. One
/// game in four starts from a set-up position, itself reached by play.
///
/// A failing game shrinks to a simpler config, then to the move that makes it fail and the position
/// just before. It keeps earlier moves only if the failure needs them.
///
/// ```
/// use tabletop_kit::laws::Lawful;
/// use tabletop_kit::proptest::prelude::*;
/// use tabletop_kit::strategies::Games;
///
/// fn turns_never_run_backwards<G: Lawful>() {
///     proptest!(|(game in Games::<G>::new().longest(100))| {
///         for step in game.steps() {
///             prop_assert!(step.before().turn() <= step.after().turn());
///         }
///     });
/// }
/// ```
///
/// # Panics
///
/// While generating, if the game refuses a command that it listed or that the guide chose, or
/// cannot start from its own position. The [`Checker`](crate::laws::Checker) explains such faults.
#[derive(Clone)]
#[must_use]
pub struct Games<G: Lawful> {
    configs: BoxedStrategy<G::Config>,
    plan: Plan<G>,
}

impl<G: Lawful> Default for Games<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Lawful> Games<G> {
    /// Games on [`Lawful::configs`].
    pub fn new() -> Self {
        Self::on(G::configs())
    }

    pub(super) fn on(configs: BoxedStrategy<G::Config>) -> Self {
        let plan = Plan::default();
        Self { configs, plan }
    }

    /// Plays on just this config.
    pub fn config(self, config: G::Config) -> Self {
        self.configs(Just(config))
    }

    /// Plays on these configs.
    pub fn configs(mut self, configs: impl Strategy<Value = G::Config> + 'static) -> Self {
        self.configs = configs.boxed();
        self
    }

    /// Sets the most commands in a game, in place of [`Lawful::LONG_GAME`].
    pub fn longest(mut self, commands: usize) -> Self {
        self.plan.longest = commands;
        self
    }

    /// Has bots from `make`, one for each seat, choose the commands that the game's own guides would.
    pub fn guide<B: Bot<G> + 'static>(mut self, make: impl Fn() -> B + 'static) -> Self {
        self.plan.guide = Some(Rc::new(move || Box::new(make())));
        self
    }

    /// Positions from anywhere in these games but their end. Each is a game set up from its
    /// position, with no move made yet. A failing one shrinks to an earlier one.
    ///
    /// # Panics
    ///
    /// While generating, if the game cannot start from a position that it reached by play.
    pub fn positions(mut self) -> BoxedStrategy<Playthrough<G>> {
        self.plan.always_stops_short = true;
        self.prop_map(|Playthrough(mut engine)| {
            if engine.status().is_over() {
                let moves = engine.record().moves().len().saturating_sub(1);
                engine = Engine::replay(&engine.record().prefix(moves));
            }
            let position = engine.game().as_config();
            let position = position.expect("a position reached by play is valid");
            Playthrough(Engine::new(position, engine.record().seed()))
        })
        .boxed()
    }

    /// The plan of one game, and its config with the simpler ones that may be tried in its place.
    pub(super) fn draw(
        &self,
        runner: &mut TestRunner,
    ) -> Result<(Plan<G>, ConfigShrinker<G::Config>), Reason> {
        let configs = self.configs.new_tree(runner)?;
        let mut plan = self.plan.clone();
        plan.seed = any::<u64>().new_tree(runner)?.current();
        // Most of the runner's tries are left for the moves.
        let tries = runner.config().max_shrink_iters() / 4;
        Ok((plan, ConfigShrinker::new(configs, tries)))
    }
}

impl<G: Lawful> fmt::Debug for Games<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games")
            .field("longest", &self.plan.longest)
            .finish_non_exhaustive()
    }
}

impl<G: Lawful> Strategy for Games<G> {
    type Tree = Box<dyn ValueTree<Value = Playthrough<G>>>;
    type Value = Playthrough<G>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let (plan, configs) = self.draw(runner)?;
        let failing = plan.walk(configs.simplest());
        if let Some(fault) = &failing.fault {
            panic!("no game can be generated: {fault}");
        }
        Ok(Box::new(Tree {
            plan,
            configs,
            traces: None,
            failing,
            candidate: None,
        }))
    }
}

/// A game that the runner may find to fail, and then asks for simpler ones.
struct Tree<G: Lawful> {
    plan: Plan<G>,
    configs: ConfigShrinker<G::Config>,
    /// Begun once the config is as simple as it gets.
    traces: Option<MoveShrinker<G>>,
    failing: Walk<G>,
    candidate: Option<Walk<G>>,
}

impl<G: Lawful> Tree<G> {
    fn propose(&mut self) -> Option<Walk<G>> {
        while let Some(config) = self.configs.propose() {
            let walk = self.plan.walk(config);
            if walk.fault.is_none() {
                return Some(walk);
            }
        }
        let traces = self.traces.get_or_insert_with(|| {
            let Walk { trace, lead_in, .. } = &self.failing;
            MoveShrinker::new(self.plan.clone(), trace.clone(), lead_in.clone())
        });
        traces.propose().map(Walk::from)
    }

    fn trace(&self) -> &Trace<G> {
        &self.candidate.as_ref().unwrap_or(&self.failing).trace
    }
}

impl<G: Lawful> ValueTree for Tree<G> {
    type Value = Playthrough<G>;

    fn current(&self) -> Playthrough<G> {
        Playthrough(self.trace().engine())
    }

    fn simplify(&mut self) -> bool {
        if let Some(candidate) = self.candidate.take() {
            match &mut self.traces {
                Some(traces) => traces.accept(candidate.trace.clone()),
                None => self.configs.accept(),
            }
            self.failing = candidate;
        }
        self.candidate = self.propose();
        self.candidate.is_some()
    }

    fn complicate(&mut self) -> bool {
        // Going back to the failing game counts as a change. Otherwise the runner would stop
        // there, and leave a test's other arguments unshrunk.
        let was_simplified = self.candidate.take().is_some();
        if was_simplified {
            self.candidate = self.propose();
        }
        was_simplified
    }
}
