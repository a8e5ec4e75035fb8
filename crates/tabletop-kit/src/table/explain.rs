//! What a game tells a table, so that a page needs no rule to explain itself.

use serde::Serialize;
use serde_json::Value;

use super::players::Players;
use super::screen::{CardFace, Highlight, MoveKind};
use crate::{Choice, Choose, Game, Message, Notation, Seat, msg};

/// One of a game's choices.
pub type ChoiceOf<G> = Choice<<G as Game>::Command, <G as Choose>::Place>;

/// How a game `G` explains itself to people. [`Hosted::explain`](crate::Hosted::explain) gives a
/// game's. Every method has a default, so implement only what you want to be better.
///
/// Each method gets only a view and events that its viewer may know, so it cannot tell a secret.
pub trait Explain<G: Notation + Choose>: Sync {
    /// The most characters in a seat's name.
    fn longest_name(&self) -> usize {
        20
    }

    /// What to call a seat that the host has not named, if not by its number. The seat after the
    /// last may be a side that nobody plays, such as a neutral army.
    fn seat_name(&self, _rules: &G::Rules, _players: &Players, _seat: Seat) -> Option<Message> {
        None
    }

    /// A sentence that says what the game wants of `seat`, who may act and need not be the viewer.
    fn wanted(&self, _view: &G::View<'_>, seat: Seat) -> Message {
        msg!("{Seat} is to move.", seat)
    }

    /// What a button for the choice says, whatever its amounts. By default that is its notation.
    fn label(&self, _view: &G::View<'_>, _choice: &ChoiceOf<G>) -> Option<Message> {
        None
    }

    /// How to offer this choice and the others of its kind. By default the kind has only its name.
    fn kind(&self, _view: &G::View<'_>, _choice: &ChoiceOf<G>) -> Option<MoveKind> {
        None
    }

    /// A sentence that the player should read before making this choice, if there is any.
    fn note(&self, _view: &G::View<'_>, _choice: &ChoiceOf<G>) -> Option<Message> {
        None
    }

    /// The viewer's cards.
    fn hand(&self, _view: &G::View<'_>) -> Vec<CardFace> {
        Vec::new()
    }

    /// The cards that the choice plays.
    fn cards(&self, _view: &G::View<'_>, _choice: &ChoiceOf<G>) -> Vec<CardFace> {
        Vec::new()
    }

    /// Where an event happened, and its dice.
    fn highlight(&self, _event: &G::Event) -> Highlight {
        Highlight::default()
    }

    /// Whether the choice is sure to end the viewer's turn. Setting up is not a turn.
    fn ends_turn(&self, _view: &G::View<'_>, choice: &ChoiceOf<G>) -> bool {
        choice.kind == "end_turn"
    }

    /// The command that does least on the way to the end of the viewer's turn, for a seat that is
    /// late. `choices` come in a random order. By default it is the first that ends the turn, or
    /// else the first of all.
    fn least_move(&self, _view: &G::View<'_>, _choices: &[ChoiceOf<G>]) -> Option<G::Command> {
        None
    }

    /// How well a seat in play stands, where more is better. Partners' scores are added. Seats whose
    /// scores the viewer may not compare must get the same.
    fn score(&self, _view: &G::View<'_>, _seat: Seat) -> i64 {
        0
    }

    /// The seats that are out, in the order in which they went.
    fn exits(&self, _view: &G::View<'_>, _events: &[G::Event]) -> Vec<(Seat, Exit)> {
        Vec::new()
    }

    /// The figures that sum the game up. Once it is over, `events` are all that there were.
    fn figures(&self, _view: &G::View<'_>, _events: &[G::Event]) -> Vec<Figure> {
        Vec::new()
    }
}

/// The explanations of a game that has none of its own.
pub(crate) struct Unexplained;

impl<G: Notation + Choose> Explain<G> for Unexplained {}

/// How and when a seat went out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", tag = "how")]
pub enum Exit {
    /// It gave up.
    Resigned {
        /// The number of the turn, which is 0 while setting up or before the game's first position.
        turn: u32,
    },
    /// Another seat put it out.
    Eliminated {
        /// The number of the turn, which is 0 before the game's first position.
        turn: u32,
        /// The seat that did it.
        by: Seat,
    },
}

/// One row of a game's summary, such as each seat's hits.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub(super) key: &'static str,
    pub(super) label: Message,
    pub(super) values: Vec<Value>,
}

impl Figure {
    /// `key` names it for programs, in snake case, and `label` for people. `values` are in seat
    /// order. Each is a number, a list of numbers, or `None` where the viewer may not know.
    pub fn new(
        key: &'static str,
        label: Message,
        values: impl IntoIterator<Item = impl Into<Value>>,
    ) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        Self { key, label, values }
    }
}
