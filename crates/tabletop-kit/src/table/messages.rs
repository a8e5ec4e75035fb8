//! The objects that a table sends a client. Their doc comments describe them in the schemas.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::explain::Exit;
#[cfg(feature = "schema")]
use super::screen::{CardFace, Highlight, MoveKind};
use crate::{Choice, Seat};

/// What a viewer may do, and what a screen shows beside its view.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Choices<C, P, F> {
    /// Each kind of move that the viewer may make, with its source and its target.
    pub(super) choices: Vec<Offer<C, P>>,
    /// How to offer each kind of move that is among them.
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, MoveKind>"))]
    pub(super) kinds: BTreeMap<&'static str, Value>,
    /// The viewer's cards.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<CardFace>"))]
    pub(super) hand: Vec<Value>,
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
    /// What a button for it says, whatever its amounts.
    pub(super) label: String,
    /// A sentence that the player should read before making it.
    pub(super) note: Option<String>,
    /// The cards that it plays.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<CardFace>"))]
    pub(super) cards: Vec<Value>,
    /// Whether it is sure to end the viewer's turn.
    pub(super) ends_turn: bool,
}

/// All that a client needs to show the game.
#[cfg(feature = "schema")]
#[derive(Serialize, schemars::JsonSchema)]
pub(super) struct Update<E, V, C> {
    /// The new events.
    events: Vec<E>,
    /// Each of them in words.
    sentences: Vec<String>,
    /// Where each of them happened, and its dice.
    #[schemars(with = "Vec<Highlight>")]
    highlights: Vec<Value>,
    /// The latest roll among them, after the viewer's own latest if that is another.
    dice: Vec<Dice>,
    /// How many of the viewer's events come before the new ones. The client keeps that many.
    first: usize,
    /// The text with which to page back, if events were left out. The client then starts afresh.
    earlier: Option<String>,
    /// The view. It has its `rules` only when the client starts afresh.
    view: V,
    #[serde(flatten)]
    choices: C,
    /// What the game waits for and from whom, or how it ended.
    prompt: String,
    /// The seats that may move.
    waiting_for: Vec<Seat>,
    /// What each seat is called, and then any side that nobody plays.
    names: Vec<String>,
    /// How each seat stands, in seat order.
    standings: Vec<Standing>,
    /// The text to pass next time.
    cursor: String,
}

/// How one seat stands.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Ranking"))]
pub(super) struct Standing {
    pub(super) seat: Seat,
    pub(super) name: String,
    /// Its place, from 1. Partners and equals share one.
    pub(super) rank: usize,
    /// Whether it has won, alone or with its team.
    pub(super) has_won: bool,
    /// The other seats of its team.
    pub(super) partners: Vec<Seat>,
    /// How and when it went out, if it has.
    pub(super) out: Option<Exit>,
    /// The bot that has the seat or stands in.
    pub(super) bot: Option<&'static str>,
}

/// The dice that one seat rolled.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Dice {
    pub(super) seat: Seat,
    pub(super) faces: Vec<u32>,
}
