//! Another implementation of a game's rules, played beside it.

use std::fmt::Debug;
use std::rc::Rc;

use crate::testing::step::Step;
use crate::testing::trace::catch_panic;
use crate::{Chance, Game, Seat, chance};

/// A state that prints longer than this is shown only where it is wrong.
const SHORT_STATE: usize = 160;
const LINES_SHOWN: usize = 6;

/// Another implementation, at some state.
pub(super) trait OtherImplementation<G: Game> {
    /// What it becomes by the command of a step that the game accepted or refused, or how it differs.
    fn follow(
        &self,
        step: &Step<G>,
        accepted: bool,
    ) -> Result<Box<dyn OtherImplementation<G>>, String>;
}

/// Starts another implementation at a state of the game.
pub(super) type StartOther<G> = Rc<dyn Fn(&G) -> Box<dyn OtherImplementation<G>>>;

pub(super) fn starter<G: Game, S: Clone + PartialEq + Debug + 'static>(
    translate: impl Fn(&G) -> S + 'static,
    apply: impl Fn(&mut S, Seat, G::Command, &mut dyn Chance) -> bool + 'static,
) -> StartOther<G> {
    let rules = Rc::new((translate, apply));
    Rc::new(move |game| {
        let (state, rules) = (rules.0(game), Rc::clone(&rules));
        Box::new(Translated { state, rules })
    })
}

struct Translated<S, T, A> {
    state: S,
    rules: Rc<(T, A)>,
}

impl<G, S, T, A> OtherImplementation<G> for Translated<S, T, A>
where
    G: Game,
    S: Clone + PartialEq + Debug + 'static,
    T: Fn(&G) -> S + 'static,
    A: Fn(&mut S, Seat, G::Command, &mut dyn Chance) -> bool + 'static,
{
    fn follow(
        &self,
        step: &Step<G>,
        accepted: bool,
    ) -> Result<Box<dyn OtherImplementation<G>>, String> {
        let (translate, apply) = &*self.rules;
        let (mut state, mut script, mut asked) = (self.state.clone(), step.script(), Vec::new());
        let mut dice = chance::from_fn(|below| {
            asked.push(below);
            script.below(below)
        });
        let also_accepted =
            catch_panic(|| apply(&mut state, step.seat(), step.command(), &mut dice))
                .map_err(|message| format!("panics: {message}"))?;
        if also_accepted != accepted {
            let (does, ought) = match accepted {
                true => ("refuses", "legal"),
                false => ("accepts", "illegal"),
            };
            return Err(format!("{does} it, but it is {ought}"));
        }
        let drawn: Vec<_> = step.draws().iter().map(|draw| draw.below).collect();
        if asked != drawn {
            return Err(format!("draws below {asked:?}, not below {drawn:?}"));
        }
        let expected = translate(step.after());
        if state != expected {
            return Err(difference(&self.state, &state, &expected));
        }
        let rules = Rc::clone(&self.rules);
        Ok(Box::new(Self { state, rules }))
    }
}

fn difference(before: &dyn Debug, actual: &dyn Debug, expected: &dyn Debug) -> String {
    if format!("{expected:?}").len() <= SHORT_STATE {
        return format!("goes\n  from   {before:?}\n  to     {actual:?}\n  not to {expected:?}");
    }
    let texts = [actual, expected].map(|state| format!("{state:#?}"));
    let pairs = texts[0].lines().zip(texts[1].lines());
    let first = pairs.take_while(|(one, other)| one == other).count();
    let [actual, expected] = texts.map(|text| {
        let shown = text.lines().take(first + 2);
        let shown = shown.skip((first + 2).saturating_sub(LINES_SHOWN));
        Vec::from_iter(shown.map(str::trim)).join(" ")
    });
    format!("goes\n  to     … {actual} …\n  not to … {expected} …")
}
