//! The objects that a table sends a client. Their doc comments describe them in the schemas.

use serde::Serialize;

use crate::{Choice, Seat};

/// What a viewer may do, and what a screen shows beside its view.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Choices<C, P, F> {
    /// Each kind of move that the viewer may make, with its source and its target.
    pub(super) choices: Vec<Offer<C, P>>,
    /// What the view does not say, and could be worked out only from the rules.
    pub(super) facts: F,
}

/// The legal commands that differ only in how many units go.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Choice"))]
pub(super) struct Offer<C, P> {
    #[serde(flatten)]
    pub(super) choice: Choice<C, P>,
    /// The command in the game's notation.
    pub(super) text: String,
}

/// All that a client needs to show the game.
#[cfg(feature = "schema")]
#[derive(Serialize, schemars::JsonSchema)]
pub(super) struct Update<E, V, C> {
    /// The new events.
    events: Vec<E>,
    /// Each of them in words.
    sentences: Vec<String>,
    /// The latest roll among them, after the viewer's own latest if that is another.
    dice: Vec<Dice>,
    /// How many of its old events the client keeps. It is 0 when the client must start afresh.
    first: usize,
    /// The view. It has its `rules` only when the client starts afresh.
    view: V,
    #[serde(flatten)]
    choices: C,
    /// The text to pass next time.
    cursor: String,
}

/// The dice that one seat rolled.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Dice {
    pub(super) seat: Seat,
    pub(super) faces: Vec<u32>,
}
