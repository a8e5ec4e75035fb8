use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Choose, Notation, Roster, Seat};

/// A game that a [`Catalog`](crate::Catalog) can list and a [`Table`](crate::Table) can play.
///
/// Only `view_json` and `facts` are required. Each of the others adds something for a front
/// end, and has a safe default. The `own_game` example implements it.
pub trait Hosted:
    Notation<
        Config: Serialize + DeserializeOwned,
        Command: Serialize + DeserializeOwned,
        Event: Serialize,
        Error: Serialize,
    > + Choose<Place: Serialize>
    + Roster
{
    /// What a screen shows beside a view, and could otherwise get only by knowing the rules. It is
    /// `()` if there is nothing.
    type Facts: Serialize;

    /// The keys of the object `rules` in a config's JSON. If there are none, settings are read as
    /// the config's own JSON.
    const SETTINGS: &'static [Setting] = &[];

    /// Named groups of settings, which a catalog lists beside the rule set.
    const PRESETS: &'static [Preset] = &[];

    /// The bot that a person meets by default, if that is not the strongest.
    const OPPONENT: Option<&'static str> = None;

    /// The view as JSON, usually by `serde_json::to_value`. Its key `rules` is left out of updates.
    ///
    /// # Errors
    ///
    /// None is expected: a table panics if a game's types cannot be written as JSON.
    fn view_json(view: &Self::View<'_>) -> serde_json::Result<Value>;

    /// The facts that go with a view.
    fn facts(view: &Self::View<'_>) -> Self::Facts;

    /// Whether an event tells any seat something that it could not have known before, such as a
    /// shot's answer. A move with such an event cannot be taken back.
    fn reveals(_event: &Self::Event) -> bool {
        true
    }

    /// The dice in an event, for a screen to show: each seat that rolled, with its faces.
    fn dice(_event: &Self::Event) -> Vec<(Seat, Vec<u32>)> {
        Vec::new()
    }

    /// The JSON Schema of one of the game's types: [`SchemaOf::derived`](crate::SchemaOf::derived),
    /// if they implement `JsonSchema`.
    #[cfg(feature = "schema")]
    fn schema(_of: crate::SchemaOf) -> Option<Value> {
        None
    }

    /// The view as a picture, if the game has one.
    #[cfg(feature = "svg")]
    fn picture(_view: &Self::View<'_>) -> Option<crate::svg::Element> {
        None
    }

    /// How the game is drawn, told and typed. By default that is by its notation alone.
    #[cfg(feature = "talk")]
    fn talk() -> &'static dyn crate::talk::Talk<Self> {
        &crate::talk::NotationOnly
    }
}

/// One key of a rule set's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Setting {
    key: &'static str,
    #[serde(serialize_with = "as_json")]
    default: &'static str,
    meaning: &'static str,
}

impl Setting {
    /// `default` is JSON text.
    pub const fn new(key: &'static str, default: &'static str, meaning: &'static str) -> Self {
        Self {
            key,
            default,
            meaning,
        }
    }

    /// Its key in JSON.
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// What it does, and which values it takes.
    pub const fn meaning(&self) -> &'static str {
        self.meaning
    }
}

fn as_json<S: serde::Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    let value: Value = serde_json::from_str(text).map_err(serde::ser::Error::custom)?;
    value.serialize(serializer)
}

/// A name for some of a rule set's settings.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub(super) name: &'static str,
    pub(super) settings: fn(&Map<String, Value>) -> Value,
}

impl Preset {
    /// `settings` gives an object of settings. It is shown those that were asked for, which win over
    /// its own, since a preset may depend on them, as on the number of seats.
    pub const fn new(name: &'static str, settings: fn(&Map<String, Value>) -> Value) -> Self {
        Self { name, settings }
    }
}
