//! What a search needs beside cloning: the [`Outcomes`] of a command, and a key for a table of
//! positions from [`Keyed`].
//!
//! The functions here are for implementing those two for a game of your own.

mod key;
mod outcomes;

pub use key::{Keyed, key_of};
pub use outcomes::{MAX_WAYS, Outcomes, OutcomesError, after_draws, every_draw, merged};
