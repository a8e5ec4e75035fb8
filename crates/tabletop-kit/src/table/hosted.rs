use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::explain::{Explain, Unexplained};
use super::{Preset, Setting, TableError};
use crate::{Choose, Notation, Roster};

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
    > + Choose<Place: Serialize + DeserializeOwned>
    + Roster
{
    /// What a screen shows beside a view, and could otherwise get only by knowing the rules. It is
    /// `()` if there is nothing.
    type Facts: Serialize;

    /// Named groups of settings, which a catalog lists beside the rule set.
    const PRESETS: &'static [Preset] = &[];

    /// The bot that a person meets by default, if that is not the strongest.
    const OPPONENT: Option<&'static str> = None;

    /// The keys of the object `rules` in a config's JSON, usually by [`Setting::all_of`]. If there are
    /// none, settings are read as the config's own JSON.
    fn settings() -> Vec<Setting> {
        Vec::new()
    }

    /// The config for what a catalog was given, as an object of `rules` and `position`. `known` are
    /// the [`settings`](Self::settings). By default that object is the config's own JSON.
    ///
    /// # Errors
    ///
    /// If the settings do not make a game.
    fn read_settings(json: Value, known: &[Setting]) -> Result<Self::Config, TableError> {
        super::settings::read_config(&json, known)
    }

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

    /// The game's prompts, labels and standings. By default they are the same for any game.
    fn explain() -> &'static dyn Explain<Self> {
        &Unexplained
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

    /// The languages that are built into the game, usually by [`translations!`](crate::translations).
    /// By default only the words that all games share are translated.
    #[cfg(feature = "talk")]
    fn translations() -> &'static crate::Translations {
        crate::Translations::of_the_kit()
    }
}
