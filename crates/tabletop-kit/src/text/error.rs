use std::fmt;

use super::Quoted;
use crate::{Message, ToMessage, msg};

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
#[error("{}", self.to_message())]
pub enum ParseError {
    /// The grammar wants something else here.
    Unexpected {
        /// What would do, such as `a number`.
        what: Message,
        /// What stands there.
        found: String,
    },
    /// The text ends too soon.
    Missing {
        /// What would do.
        what: Message,
    },
    /// A name that the rules do not have.
    Unknown {
        /// The kind of thing, such as `territory`.
        what: Message,
        /// The name as written.
        name: String,
    },
    /// A quoted name has no closing quote.
    UnclosedQuote,
    /// A backslash in a quoted name starts no escape.
    BadEscape,
    /// The text is well formed, but its value is not allowed.
    Invalid {
        /// What is wrong with the value.
        reason: Message,
    },
}

impl ParseError {
    /// `found` stands where `what` should.
    pub fn unexpected(what: impl Into<Message>, found: &str) -> Self {
        Self::Unexpected {
            what: what.into(),
            found: excerpt(found),
        }
    }

    /// The rules have no `what` called `name`.
    pub fn unknown(what: impl Into<Message>, name: &str) -> Self {
        Self::Unknown {
            what: what.into(),
            name: excerpt(name),
        }
    }

    /// A value was refused, for the reason that another error gives.
    pub fn invalid(reason: impl fmt::Display) -> Self {
        Self::Invalid {
            reason: Message::text(reason),
        }
    }

    pub(crate) fn missing(what: impl Into<Message>) -> Self {
        Self::Missing { what: what.into() }
    }
}

impl ToMessage for ParseError {
    fn to_message(&self) -> Message {
        match self {
            Self::Unexpected { what, found } => msg!(
                "expected {what}, but found {found}",
                what,
                found = Quoted(found)
            ),
            Self::Missing { what } => msg!("expected {what}, but found nothing more", what),
            Self::Unknown { what, name } => msg!(
                "there is no {what} called {name}",
                what,
                name = Quoted(name)
            ),
            Self::UnclosedQuote => msg!("a quoted name is not closed: end it with \""),
            Self::BadEscape => msg!(
                "a backslash in a name must start \\\\, \\\" or a code such as {code}",
                code = r"\u{1b}"
            ),
            Self::Invalid { reason } => reason.clone(),
        }
    }
}

pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
