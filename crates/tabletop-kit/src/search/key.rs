use std::hash::{BuildHasher, Hash};

use crate::Game;

/// A game with quick keys for a transposition table.
///
/// A key leaves out the rules and the number of the turn, so a position has one key however it was
/// reached. Keep a table for each config. Two other positions share a key about once in 2⁶⁴ pairs,
/// unless somebody has made them to. Keys repeat from run to run, but may differ between releases
/// and between kinds of machine.
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
/// let mut values = std::collections::HashMap::new();
/// values.insert(engine.game().key(), 0.5);
/// assert!(values.contains_key(&engine.game().clone().key()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Keyed: Game {
    /// The key of the whole game, secrets included.
    fn key(&self) -> u64;

    /// The key of all that a viewer knows, and of who the viewer is.
    fn view_key(view: &Self::View<'_>) -> u64;
}

/// A quick hash with a fixed seed, for a key.
#[inline]
pub fn key_of(position: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(position)
}
