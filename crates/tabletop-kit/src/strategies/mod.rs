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

/// Seats, mostly of the first six, and now and then one that no game has.
pub fn seats() -> BoxedStrategy<Seat> {
    let numbers = prop_oneof![6 => 1..=2u8, 3 => 3..=7u8, 1 => any::<u8>()];
    numbers
        .prop_map(|number| Seat::new(number).unwrap_or(Seat::FIRST))
        .boxed()
}
