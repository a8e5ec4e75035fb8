use std::fmt;

use super::Quoted;

/// Why text is not a command, or not a line of a record.
///
/// Its message repeats at most 60 characters of the text, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum ParseError {
    /// The grammar wants something else here.
    #[error("expected {what}, but found {}", Quoted(found))]
    Unexpected {
        /// What would do, such as `a number`.
        what: String,
        /// What stands there.
        found: String,
    },
    /// The text ends too soon.
    #[error("expected {what}, but found nothing more")]
    Missing {
        /// What would do.
        what: String,
    },
    /// A name that the rules do not have.
    #[error("there is no {what} called {}", Quoted(name))]
    Unknown {
        /// The kind of thing, such as `territory`.
        what: String,
        /// The name as written.
        name: String,
    },
    /// A quoted name has no closing quote.
    #[error("a quoted name is not closed: end it with \"")]
    UnclosedQuote,
    /// A backslash in a quoted name starts no escape.
    #[error(r#"a backslash in a name must start \\, \" or a code such as \u{{1b}}"#)]
    BadEscape,
    /// The text is well formed, but its value is not allowed.
    #[error("{reason}")]
    Invalid {
        /// What is wrong with the value.
        reason: String,
    },
}

impl ParseError {
    /// `found` stands where `what` should.
    pub fn unexpected(what: impl fmt::Display, found: &str) -> Self {
        Self::Unexpected {
            what: what.to_string(),
            found: excerpt(found),
        }
    }

    /// The rules have no `what` called `name`.
    pub fn unknown(what: impl fmt::Display, name: &str) -> Self {
        Self::Unknown {
            what: what.to_string(),
            name: excerpt(name),
        }
    }

    /// A value was refused, for the reason that another error gives.
    pub fn invalid(reason: impl fmt::Display) -> Self {
        Self::Invalid {
            reason: reason.to_string(),
        }
    }

    pub(crate) fn missing(what: impl fmt::Display) -> Self {
        Self::Missing {
            what: what.to_string(),
        }
    }
}

pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
