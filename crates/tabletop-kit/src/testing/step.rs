//! One move, with all that came of it.

use std::fmt;
use std::sync::Arc;

use super::trace::Sent;
use crate::{Chance, Game, Notation, Script, Seat, Show, chance};

/// One answer of [`Chance::below`]. A die that shows 4 is the value 3 below 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Draw {
    /// The answer, from 0.
    pub value: u32,
    /// How many answers there could have been: at least 2.
    pub below: u32,
}

/// One move of a game: the states on each side of it, its events and its draws.
///
/// `Debug` prints the command in its notation, and the events as sentences.
#[derive(Clone)]
pub struct Step<G: Game> {
    pub(super) config: Arc<G::Config>,
    pub(super) before: Arc<G>,
    seat: Seat,
    command: G::Command,
    pub(super) effect: Effect<G>,
}

impl<G: Game> Step<G> {
    /// Sends a command to a copy of `before`. A refusal has its step too, to show what it did.
    pub(super) fn take(
        config: &Arc<G::Config>,
        before: &Arc<G>,
        (seat, command): Sent<G>,
        chance: &mut dyn Chance,
    ) -> (Self, Result<(), G::Error>) {
        let (mut game, mut events) = (G::clone(before), Vec::new());
        let (result, draws) = noting(chance, |chance| {
            game.apply(seat, command, chance, &mut events)
        });
        let step = Self {
            config: Arc::clone(config),
            before: Arc::clone(before),
            seat,
            command,
            effect: Effect {
                game: Arc::new(game),
                events,
                draws,
            },
        };
        (step, result)
    }

    /// The game before the move, secrets included.
    pub fn before(&self) -> &G {
        &self.before
    }

    /// The game after the move, secrets included.
    pub fn after(&self) -> &G {
        &self.effect.game
    }

    /// The seat that moved.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What it sent.
    pub fn command(&self) -> G::Command {
        self.command
    }

    /// What happened, each seat's secret events too, with each event once and in its plain form.
    pub fn happened(&self) -> impl Iterator<Item = G::Event> {
        self.events().iter().filter_map(G::as_it_happened)
    }

    /// The events as the rules reported them. Under fog of war, one about the board is wrapped in a
    /// copy for each seat that saw it, so match on [`happened`](Self::happened) instead.
    pub fn events(&self) -> &[G::Event] {
        &self.effect.events
    }

    /// The luck that the move took, in order.
    pub fn draws(&self) -> &[Draw] {
        &self.effect.draws
    }

    /// A [`Chance`] that gives the same [`draws`](Self::draws) again.
    pub fn script(&self) -> Script {
        Script::new(self.draws().iter().map(|draw| draw.value))
    }
}

impl<G: super::lawful::Lawful> Step<G> {
    /// A number that is the same for steps with the same kinds of command and event.
    pub(super) fn kind(&self) -> u64 {
        let mut kinds = Vec::new();
        for kind in self.events().iter().map(G::event_kind) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        crate::search::key_of((G::kind(&self.command), kinds))
    }
}

impl<G: Notation> Step<G> {
    /// The command and its sender, as a reason names them.
    pub(super) fn name(&self) -> String {
        name_move::<G>(&self.config, (self.seat, self.command))
    }
}

pub(super) fn name_move<G: Notation>(config: &G::Config, (seat, command): Sent<G>) -> String {
    format!("`{}` from seat {seat}", command.show(G::rules_of(config)))
}

impl<G: Notation> fmt::Debug for Step<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = G::rules_of(&self.config);
        write!(f, "{} {}", self.seat, self.command.show(rules))?;
        let mut events = self.events().iter();
        events.try_for_each(|event| write!(f, "\n# {}", event.show(rules)))
    }
}

/// What came of a command, or of starting a game.
#[derive(Clone)]
pub(super) struct Effect<G: Game> {
    pub(super) game: Arc<G>,
    pub(super) events: Vec<G::Event>,
    pub(super) draws: Vec<Draw>,
}

impl<G: Game> Effect<G> {
    pub(super) fn of_starting(config: &G::Config, chance: &mut dyn Chance) -> Self {
        let mut events = Vec::new();
        let (game, draws) = noting(chance, |chance| G::start(config, chance, &mut events));
        Self {
            game: Arc::new(game),
            events,
            draws,
        }
    }
}

/// Lends `chance` to `work`, and notes what it draws.
fn noting<T>(chance: &mut dyn Chance, work: impl FnOnce(&mut dyn Chance) -> T) -> (T, Vec<Draw>) {
    let mut draws = Vec::new();
    let done = work(&mut chance::from_fn(|below| {
        let value = chance.below(below);
        draws.push(Draw { value, below });
        value
    }));
    (done, draws)
}
