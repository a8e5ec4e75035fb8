use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::Hosted;
use super::hosting::Choices;

/// One of the types of a game that go over a wire. Each has a JSON Schema, of draft 2020-12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SchemaOf {
    /// A config, whole or in part.
    Config,
    /// A command.
    Command,
    /// An event.
    Event,
    /// A view.
    View,
    /// The rules' refusal of a command.
    Error,
    /// What [`Table::choices`](crate::Table::choices) gives.
    Choices,
}

impl SchemaOf {
    /// All of them.
    pub const ALL: &[Self] = &[
        Self::Config,
        Self::Command,
        Self::Event,
        Self::View,
        Self::Error,
        Self::Choices,
    ];

    /// Its name in lower case, such as `config`.
    pub const fn name(self) -> &'static str {
        ["config", "command", "event", "view", "error", "choices"][self as usize]
    }

    /// The schema of this type of `G`'s. A config's and a command's say what is read, and the
    /// others' what is written.
    pub fn derived<G>(self) -> Value
    where
        G: Hosted<Config: JsonSchema, Command: JsonSchema, Event: JsonSchema, Error: JsonSchema>,
        G::View<'static>: JsonSchema,
        G::Place: JsonSchema,
        G::Facts: JsonSchema,
    {
        let draft = SchemaSettings::draft2020_12;
        let read = draft().for_deserialize().into_generator();
        let written = draft().for_serialize().into_generator();
        let schema = match self {
            Self::Config => read.into_root_schema_for::<G::Config>(),
            Self::Command => read.into_root_schema_for::<G::Command>(),
            Self::Event => written.into_root_schema_for::<G::Event>(),
            Self::View => written.into_root_schema_for::<G::View<'static>>(),
            Self::Error => written.into_root_schema_for::<G::Error>(),
            Self::Choices => {
                written.into_root_schema_for::<Choices<G::Command, G::Place, G::Facts>>()
            }
        };
        schema.into()
    }
}

/// Reads a [name](Self::name), in any letter case.
impl std::str::FromStr for SchemaOf {
    type Err = crate::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL
            .iter()
            .find(|of| of.name().eq_ignore_ascii_case(name));
        found
            .copied()
            .ok_or_else(|| crate::ParseError::unknown("schema", name))
    }
}
