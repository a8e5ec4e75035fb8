//! `proptest` strategies for any game that has the hooks of [`Lawful`].
//!
//! [`Games`] generates [`Playthrough`]s, each a row of [`Step`]s. Every state in them was reached
//! by legal commands.

mod games;
mod mutations;
mod playthrough;
mod step;

use proptest::prelude::*;

pub use games::Games;
pub use mutations::mutations;
pub use playthrough::Playthrough;
pub(crate) use step::Effect;
pub use step::{Draw, Step};

use crate::Seat;
use crate::config::Settings;
use crate::laws::Lawful;

/// [`Games`] on these configs.
///
/// # Panics
///
/// While generating, as [`Games`] does.
pub fn games<G: Lawful>(
    configs: impl Strategy<Value = G::Config> + 'static,
) -> BoxedStrategy<Playthrough<G>> {
    Games::on(configs.boxed()).boxed()
}

/// Settings of which each has its default or one of the values that its form says to try. They shrink
/// towards the defaults. They are not checked, so some may not go together.
pub fn settings<S: Settings>() -> BoxedStrategy<S> {
    let pick = prop_oneof![1 => Just(0), 2 => 1..=PICKS];
    let picks = prop::collection::vec(pick, S::declared().len());
    let set = |picks: Vec<usize>| {
        let mut settings = S::default();
        for (setting, pick) in S::declared().iter().zip(picks) {
            setting.field.try_value(&mut settings, pick);
        }
        settings
    };
    picks.prop_map(set).boxed()
}

/// Every number up to 8 divides it, so a setting's values are equally likely.
const PICKS: usize = 840;

/// Seats, mostly of the first six, and now and then one that no game has.
pub fn seats() -> BoxedStrategy<Seat> {
    let numbers = prop_oneof![6 => 1..=2u8, 3 => 3..=7u8, 1 => any::<u8>()];
    numbers
        .prop_map(|number| Seat::new(number).unwrap_or(Seat::FIRST))
        .boxed()
}
