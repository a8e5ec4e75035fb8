//! The names of the things that have a schema.

use crate::ParseError;

/// Something that a table takes or sends. Each has a JSON Schema, of draft 2020-12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SchemaOf {
    /// A config, whole or in part. From [`RuleSet::schema`](crate::RuleSet::schema) it is all that
    /// [`Catalog::create`](crate::Catalog::create) takes, with each setting's default and range.
    Config,
    /// What [`Table::send`](crate::Table::send) takes.
    Command,
    /// One of what [`Table::events`](crate::Table::events) gives.
    Event,
    /// A view. Its `rules` are optional, since most updates leave them out.
    View,
    /// The rules' refusal of a command.
    Error,
    /// What [`Table::choices`](crate::Table::choices) gives.
    Choices,
    /// What [`Table::update`](crate::Table::update) gives.
    Update,
    /// A [`TableError`](crate::TableError).
    TableError,
    /// A [`Page`](crate::talk::Page) of text.
    #[cfg(feature = "talk")]
    Page,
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
        Self::Update,
        Self::TableError,
        #[cfg(feature = "talk")]
        Self::Page,
    ];

    /// Its name in lower case, such as `config`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Config => "config",
            Self::Command => "command",
            Self::Event => "event",
            Self::View => "view",
            Self::Error => "error",
            Self::Choices => "choices",
            Self::Update => "update",
            Self::TableError => "table-error",
            #[cfg(feature = "talk")]
            Self::Page => "page",
        }
    }
}

/// Reads a [name](Self::name), in any letter case.
impl std::str::FromStr for SchemaOf {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let mut all = Self::ALL.iter().copied();
        let found = all.find(|of| of.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| ParseError::unknown("schema", name))
    }
}
