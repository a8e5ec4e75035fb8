//! Checks that are added to the seven laws: mostly invariants of a user's own.

use std::rc::Rc;

use super::Law;
use super::violation::{Breach, Verdict};
use crate::Game;
use crate::strategies::Step;
use crate::walk::catching;

#[derive(Clone)]
pub(super) struct Invariant<G: Game> {
    name: String,
    holds: Holds<G>,
}

type Test<T> = Rc<dyn Fn(&T) -> bool>;

#[derive(Clone)]
enum Holds<G: Game> {
    OfStates(Test<G>),
    OfSteps(Test<Step<G>>),
    /// A law that only some games have: of a game's start, and of a step.
    #[cfg(feature = "learn")]
    Law(fn(&G::Config, &G) -> Verdict, fn(&Step<G>) -> Verdict),
}

impl<G: Game> Invariant<G> {
    pub(super) fn of_states(name: &str, holds: impl Fn(&G) -> bool + 'static) -> Self {
        let (name, holds) = (name.to_owned(), Holds::OfStates(Rc::new(holds)));
        Self { name, holds }
    }

    pub(super) fn of_steps(name: &str, holds: impl Fn(&Step<G>) -> bool + 'static) -> Self {
        let (name, holds) = (name.to_owned(), Holds::OfSteps(Rc::new(holds)));
        Self { name, holds }
    }

    #[cfg(feature = "learn")]
    pub(super) fn of_law(
        start: fn(&G::Config, &G) -> Verdict,
        step: fn(&Step<G>) -> Verdict,
    ) -> Self {
        let (name, holds) = (String::new(), Holds::Law(start, step));
        Self { name, holds }
    }

    pub(super) fn check_start(&self, _config: &G::Config, game: &G) -> Verdict {
        match &self.holds {
            #[cfg(feature = "learn")]
            Holds::Law(check, _) => check(_config, game),
            Holds::OfStates(holds) => self.judge(|| holds(game), || "at the start".to_owned()),
            Holds::OfSteps(_) => Ok(()),
        }
    }

    /// `sent` names the step's command.
    pub(super) fn check_step(&self, step: &Step<G>, sent: impl Fn() -> String) -> Verdict {
        match &self.holds {
            Holds::OfStates(holds) => {
                self.judge(|| holds(step.after()), || format!("after {}", sent()))
            }
            #[cfg(feature = "learn")]
            Holds::Law(_, check) => check(step),
            Holds::OfSteps(holds) => self.judge(|| holds(step), || format!("of {}", sent())),
        }
    }

    fn judge(&self, holds: impl FnOnce() -> bool, when: impl FnOnce() -> String) -> Verdict {
        let detail = match catching(holds) {
            Ok(true) => return Ok(()),
            Ok(false) => String::new(),
            Err(message) => format!(": {message}"),
        };
        let reason = format!("\"{}\" is not true {}{detail}", self.name, when());
        Err(Breach(Law::Invariant, reason))
    }
}
