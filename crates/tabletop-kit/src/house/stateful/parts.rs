//! A variant's config and commands, and the JSON of its commands and events.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::rule::{HouseEvent, StatefulRule};
use crate::{Game, Outcome};

/// What a [`Variant`](super::Variant) starts from. Get it from the base game's config with
/// [`new`](Self::new).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    bound = "<R::Base as Game>::Config: Serialize + serde::de::DeserializeOwned"
)]
pub struct HouseConfig<R: StatefulRule> {
    /// The base game's config.
    pub base: <R::Base as Game>::Config,
    /// The rule's settings.
    pub settings: R::Settings,
    /// How the rule stands in a set-up position.
    pub(super) position: Option<RuleState<R>>,
}

impl<R: StatefulRule> HouseConfig<R> {
    /// The base game's config, with the rule's default settings.
    pub fn new(base: <R::Base as Game>::Config) -> Self {
        Self {
            base,
            settings: R::Settings::default(),
            position: None,
        }
    }
}

impl<R: StatefulRule<Base: Game<Config: Default>>> Default for HouseConfig<R> {
    fn default() -> Self {
        Self::new(Default::default())
    }
}

/// All that the rule keeps in a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub(super) struct RuleState<R: StatefulRule> {
    pub(super) state: R,
    pub(super) secrets: Vec<R::Secret>,
    /// The outcome, if the rule has ended the game.
    pub(super) ended: Option<Outcome>,
}

/// A command of a [`Variant`](super::Variant). In JSON the base game's is as it always is, and the
/// rule's own is the value of a key that is the rule's name.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum HouseCommand<R: StatefulRule> {
    /// One of the base game's.
    Base(<R::Base as Game>::Command),
    /// One of the rule's own.
    Own(R::Command),
}

// Deriving these would ask the rule's state to be `Copy` too.
impl<R: StatefulRule> Copy for HouseCommand<R> {}

impl<R: StatefulRule> Clone for HouseCommand<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: StatefulRule<Base: Game<Command: Serialize>>> Serialize for HouseCommand<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Base(command) => command.serialize(serializer),
            Self::Own(command) => serializer.collect_map([(R::NAME, command)]),
        }
    }
}

impl<'de, R: StatefulRule<Base: Game<Command: Deserialize<'de>>>> Deserialize<'de>
    for HouseCommand<R>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut json = Value::deserialize(deserializer)?;
        let only_key = json.as_object_mut().filter(|object| object.len() == 1);
        match only_key.and_then(|object| object.remove(R::NAME)) {
            Some(own) => Deserialize::deserialize(own).map(Self::Own),
            None => Deserialize::deserialize(json).map(Self::Base),
        }
        .map_err(D::Error::custom)
    }
}

impl<R: StatefulRule<Base: Game<Event: Serialize>>> Serialize for HouseEvent<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Base(event) => event.serialize(serializer),
            Self::Own(event, _) => serializer.collect_map([(R::NAME, event)]),
            Self::Ended(outcome) => {
                serde_json::json!({"game_over": {"outcome": outcome}}).serialize(serializer)
            }
        }
    }
}
