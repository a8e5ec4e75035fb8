use std::fmt::Debug;

use crate::text::{Quoted, excerpt};
use crate::{Chance, Game};

/// A player that is a program. It gets a view and a chance of its own, so it cannot cheat.
///
/// Bots of different types sit at one table as `Box<dyn Bot<G>>` or `&mut dyn Bot<G>`.
///
/// ```
/// use battleship_core::classic::{Classic, Command, Config, View, bots};
/// use battleship_core::{Bot, Chance, Engine, Limits};
///
/// /// Fires in reading order.
/// struct Sweeper;
///
/// impl Bot<Classic> for Sweeper {
///     fn choose(&mut self, view: &View<'_>, _: &mut dyn Chance) -> Command {
///         let cell = view.target().and_then(|chart| chart.untried().iter().next());
///         cell.map_or(Command::PlaceRest, |cell| Command::Fire { cell })
///     }
/// }
///
/// let mut bots: [Box<dyn Bot<Classic>>; 2] = [Box::new(Sweeper), Box::new(bots::hunt())];
/// let played = Engine::new(Config::default(), 42).play(&mut bots, Limits::default())?;
/// assert!(played.winner().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Bot<G: Game> {
    /// The command to send. It is the turn of the seat whose view this is.
    fn choose(&mut self, view: &G::View<'_>, chance: &mut dyn Chance) -> G::Command;

    /// Watches an event. Before each choice, the bot has been shown in order all the events that
    /// its seat may see, and when a driver stops it is shown the rest. An engine shows each of a
    /// seat's events once, so a bot that takes a seat over from another sees only the later ones.
    #[inline]
    fn observe(&mut self, _event: &G::Event) {}
}

impl<G: Game, B: Bot<G> + ?Sized> Bot<G> for &mut B {
    #[inline]
    fn choose(&mut self, view: &G::View<'_>, chance: &mut dyn Chance) -> G::Command {
        (**self).choose(view, chance)
    }

    #[inline]
    fn observe(&mut self, event: &G::Event) {
        (**self).observe(event);
    }
}

impl<G: Game, B: Bot<G> + ?Sized> Bot<G> for Box<B> {
    #[inline]
    fn choose(&mut self, view: &G::View<'_>, chance: &mut dyn Chance) -> G::Command {
        (**self).choose(view, chance)
    }

    #[inline]
    fn observe(&mut self, event: &G::Event) {
        (**self).observe(event);
    }
}

/// A game that comes with bots, which can be asked for by name.
///
/// A bot's choices repeat within one release, and may improve in the next.
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// assert!(Classic::bot("Hunt").is_ok());
/// let unknown = Classic::bot("admiral").unwrap_err();
/// assert!(unknown.to_string().ends_with("random, hunt, density, exact"));
/// ```
pub trait Roster: Game {
    /// Any one of the game's own bots.
    type Bot: Bot<Self> + Clone + Debug + Send + Sync + 'static;

    /// Each bot's name and constructor, from the weakest to the strongest.
    #[expect(
        clippy::type_complexity,
        reason = "an alias would hide how simple a row is"
    )]
    const BOTS: &'static [(&'static str, fn() -> Self::Bot)];

    /// A fresh bot of this name, in any letter case.
    ///
    /// # Errors
    ///
    /// If the game has none. The error lists those that it has.
    fn bot(name: &str) -> Result<Self::Bot, UnknownBot> {
        find::<Self>(name).map(|(_, make)| make())
    }
}

type Row<G> = (&'static str, fn() -> <G as Roster>::Bot);

/// The row of [`Roster::BOTS`] with this name, in any letter case.
pub(crate) fn find<G: Roster>(name: &str) -> Result<Row<G>, UnknownBot> {
    let is_meant = |(known, _): &Row<G>| known.eq_ignore_ascii_case(name.trim());
    let found = G::BOTS.iter().copied().find(is_meant);
    found.ok_or_else(|| UnknownBot {
        name: excerpt(name),
        known: G::BOTS.iter().map(|&(known, _)| known).collect(),
    })
}

/// A name that is not on a game's [`Roster`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("there is no bot called {}: choose from {}", Quoted(name), known.join(", "))]
pub struct UnknownBot {
    name: String,
    known: Vec<&'static str>,
}
