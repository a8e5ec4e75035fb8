//! A generated game.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::step::{Effect, Step};
use crate::text::lines;
use crate::{Discard, Engine, Notation};

/// A generated game. It derefs to its [`Engine`].
///
/// `Debug` prints the last move's events as comments, and then its record without the settings that
/// have their defaults, so that a failure can be read, saved and replayed.
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// # engine.play(&mut [bots::hunt(), bots::hunt()], Limits::default())?;
/// use battleship_core::kit::strategies::Playthrough;
///
/// for step in Playthrough::from(engine).steps() {
///     assert_eq!(step.draws().is_empty(), step.command() != Command::PlaceRest);
///     assert_ne!(step.before(), step.after());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Playthrough<G: Notation>(pub(super) Engine<G>);

impl<G: Notation> Playthrough<G> {
    /// Every state that the game went through, from the start to where it stands.
    pub fn states(&self) -> impl Iterator<Item = G> {
        let record = self.0.record();
        let mut chance = record.seed().chance();
        let start = G::start(record.config(), &mut chance, &mut Discard);
        let mut moves = record.moves().iter();
        std::iter::successors(Some(start), move |before: &G| {
            let (next, mut game) = (moves.next()?, before.clone());
            game.apply(next.seat(), next.command(), &mut chance, &mut Discard)
                .ok()?;
            Some(game)
        })
    }

    /// Every move, with the states before and after it, its events and its draws.
    pub fn steps(&self) -> impl Iterator<Item = Step<G>> {
        let record = self.0.record();
        let (config, mut chance) = (Arc::new(record.config().clone()), record.seed().chance());
        let mut game = Effect::<G>::of_starting(&config, &mut chance).game;
        record.moves().iter().map(move |next| {
            let (step, _) = Step::take(&config, &game, (next.seat(), next.command()), &mut chance);
            game = Arc::clone(&step.effect.game);
            step
        })
    }

    /// The events of the last move as comments, or else those of the opening, and then the record.
    pub(super) fn to_text(&self) -> String {
        let last = self.steps().last();
        let events = last.as_ref().map_or(self.events(), Step::events);
        let mut text = match &last {
            Some(step) => format!("# The last move was {}.\n", step.name()),
            None => "# No move was made.\n".into(),
        };
        for event in events.iter().filter_map(G::as_it_happened) {
            for line in lines(&self.show(&event).to_string()) {
                text.extend(["# ", line, "\n"]);
            }
        }
        text + &self.record().to_short_text()
    }
}

/// Any game can be looked at step by step, such as one loaded from a record.
impl<G: Notation> From<Engine<G>> for Playthrough<G> {
    fn from(engine: Engine<G>) -> Self {
        Self(engine)
    }
}

impl<G: Notation> Deref for Playthrough<G> {
    type Target = Engine<G>;

    fn deref(&self) -> &Engine<G> {
        &self.0
    }
}

impl<G: Notation> fmt::Debug for Playthrough<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}", self.to_text())
    }
}
