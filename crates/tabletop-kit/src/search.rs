//! What a search needs beside cloning: a guess at the secrets from [`SampleWorld`], the [`Outcomes`]
//! of a command, and a key for a table of positions from [`Keyed`].
//!
//! The functions here are for implementing those for a game of your own.

use std::collections::HashMap;
use std::hash::Hash;

pub use crate::hash::key_of;
use crate::{Chance, Discard, Game, Seat, Seed, chance};

/// A game whose secrets can be guessed at, for search under hidden information.
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
/// let view = engine.view(Seat::FIRST);
/// let world = Classic::sample_world(&view, &mut Seed::from(7).chance())?;
/// assert_eq!(world.view(Seat::FIRST.into()), view);
/// assert_ne!(&world, engine.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait SampleWorld: Game {
    /// Makes, from a view alone, a valid game that the viewer could not tell from the real one.
    ///
    /// Each rule set says where the choice among such games is uniform.
    ///
    /// # Errors
    ///
    /// If the rule set's fixed budget of work runs out, or no game gives this view.
    fn sample_world<C: Chance + ?Sized>(
        view: &Self::View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError>;
}

/// Why [`SampleWorld::sample_world`] found no world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum SampleError {
    /// The budget of work ran out. Another try, with other luck, may succeed.
    #[error("no world that fits the view was found within the budget of work: try again")]
    OutOfBudget,
    /// No game gives this view, so it did not come from one.
    #[error("no game gives this view")]
    Impossible,
}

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

/// The most ways that chance can fall in a command, for its [`Outcomes`] to be tried one by one.
pub const MAX_WAYS: u32 = 10_000;

/// A game that can list what chance may make of a command, for expectimax and its kin.
///
/// `impl Outcomes for MyGame {}` is enough, if no command draws again until it is content.
///
/// ```
/// use battleship_core::classic::{Classic, Command, Config};
/// use battleship_core::{Engine, Outcomes, Seat, Size};
///
/// // A ship of two cells lies in one of four places on a board of two by two.
/// let config = Config::builder().size(Size::new(2, 2)?).fleet("2".parse()?).build()?;
/// let engine = Engine::<Classic>::new(config, 42);
/// let outcomes = engine.game().outcomes(Seat::FIRST, Command::PlaceRest)?;
/// assert_eq!(outcomes.len(), 4);
/// assert!(outcomes.iter().all(|&(_, probability)| probability == 0.25));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Outcomes: Game {
    /// Every distinct game that the command can lead to, with its probability, in a fixed order.
    /// A command that draws nothing has one.
    ///
    /// The games are as the referee knows them. To search for a player, start from a
    /// [sampled world](crate::SampleWorld).
    ///
    /// # Errors
    ///
    /// If the game refuses the command, or chance can fall in more than [`MAX_WAYS`] ways. Dice
    /// and coins that a rule set can count are not held to that limit.
    fn outcomes(
        &self,
        seat: Seat,
        command: Self::Command,
    ) -> Result<Vec<(Self, f64)>, OutcomesError<Self::Error>> {
        every_draw(self, seat, command)
    }
}

/// Why the [`Outcomes`] of a command are not listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum OutcomesError<E> {
    /// The game refuses the command.
    #[error(transparent)]
    Refused(#[from] E),
    /// There are too many to list.
    #[error("chance can fall in more than {MAX_WAYS} ways: sample the command with `apply`")]
    TooMany,
}

/// The outcomes of a command, found by sending it with every run of draws that it can take.
///
/// # Errors
///
/// If the game refuses the command, or at the first run that is rarer than one in [`MAX_WAYS`].
pub fn every_draw<G: Game>(
    game: &G,
    seat: Seat,
    command: G::Command,
) -> Result<Vec<(G, f64)>, OutcomesError<G::Error>> {
    // Each draw's value and bound. They count up as the digits of a number do.
    let mut draws = Vec::<(u32, u32)>::new();
    let mut found = Vec::new();
    loop {
        let (mut next, mut asked, mut ways) = (game.clone(), 0, 1u32);
        let mut fair = Seed::from(0).chance();
        let mut chance = chance::from_fn(|bound| {
            ways = ways.saturating_mul(bound);
            if ways > MAX_WAYS {
                // A rule that draws until it is content might not soon be so with zeros.
                return fair.below(bound);
            }
            if asked == draws.len() {
                draws.push((0, bound));
            }
            asked += 1;
            draws[asked - 1].0
        });
        next.apply(seat, command, &mut chance, &mut Discard)?;
        if ways > MAX_WAYS {
            return Err(OutcomesError::TooMany);
        }
        found.push((next, 1.0 / f64::from(ways)));
        while draws
            .pop_if(|(value, bound)| *value + 1 == *bound)
            .is_some()
        {}
        match draws.last_mut() {
            Some((value, _)) => *value += 1,
            None => return Ok(merged(found)),
        }
    }
}

/// The game after a command whose draws have these values, and 0 once they run out.
///
/// # Errors
///
/// If the game refuses the command.
#[inline]
pub fn after_draws<G: Game>(
    game: &G,
    seat: Seat,
    command: G::Command,
    values: impl IntoIterator<Item = u32>,
) -> Result<G, G::Error> {
    let (mut next, mut values) = (game.clone(), values.into_iter());
    let mut chance = chance::from_fn(|_| values.next().unwrap_or(0));
    next.apply(seat, command, &mut chance, &mut Discard)?;
    Ok(next)
}

/// The same outcomes, with the probabilities of equal games added up at the first of them.
pub fn merged<G: Eq + Hash>(mut outcomes: Vec<(G, f64)>) -> Vec<(G, f64)> {
    if outcomes.len() < 2 {
        return outcomes;
    }
    let hasher = foldhash::fast::FixedState::default();
    let mut firsts = HashMap::with_capacity_and_hasher(outcomes.len(), hasher);
    let mut totals = vec![0.0; outcomes.len()];
    for (place, (game, probability)) in outcomes.iter().enumerate() {
        totals[*firsts.entry(game).or_insert(place)] += probability;
    }
    let mut totals = totals.into_iter();
    outcomes.retain_mut(|(_, probability)| {
        *probability = totals.next().unwrap_or(0.0);
        *probability > 0.0
    });
    outcomes
}
