//! Checks that are added to the seven laws: a user's invariants, or the laws of an encoding.

use std::rc::Rc;

use super::violation::{BrokenLaw, Checked, Law};
use crate::testing::step::Step;
use crate::testing::trace::catch_panic;
use crate::{Game, Notation};

type StartCheck<G> = dyn Fn(&<G as Game>::Config, &G) -> Checked;
type StepCheck<G> = dyn Fn(&Step<G>) -> Checked;

#[derive(Clone)]
pub(super) struct Invariant<G: Game> {
    pub(super) at_start: Rc<StartCheck<G>>,
    pub(super) after_step: Rc<StepCheck<G>>,
}

impl<G: Notation> Invariant<G> {
    pub(super) fn of_states(name: &str, holds: impl Fn(&G) -> bool + 'static) -> Self {
        let name = name.to_owned();
        let check = Rc::new(move |game: &G, when: &dyn Fn() -> String| {
            judge(&name, catch_panic(|| holds(game)), when)
        });
        let check_start = Rc::clone(&check);
        Self {
            at_start: Rc::new(move |_, game| check_start(game, &|| "at the start".into())),
            after_step: Rc::new(move |step| {
                check(step.after(), &|| format!("after {}", step.name()))
            }),
        }
    }

    pub(super) fn of_steps(name: &str, holds: impl Fn(&Step<G>) -> bool + 'static) -> Self {
        let name = name.to_owned();
        let check = move |step: &Step<G>| {
            let when = || format!("of {}", step.name());
            judge(&name, catch_panic(|| holds(step)), &when)
        };
        Self {
            at_start: Rc::new(|_, _| Ok(())),
            after_step: Rc::new(check),
        }
    }
}

/// `held` is what the invariant gave, or the message of its panic.
fn judge(name: &str, held: Result<bool, String>, when: &dyn Fn() -> String) -> Checked {
    let detail = match held {
        Ok(true) => return Ok(()),
        Ok(false) => String::new(),
        Err(message) => format!(": {message}"),
    };
    let reason = format!("\"{name}\" is not true {}{detail}", when());
    Err(BrokenLaw(Law::Invariant, reason))
}
