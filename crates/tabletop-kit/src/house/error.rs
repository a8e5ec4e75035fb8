use std::borrow::Cow;
use std::fmt;

use crate::{Message, Show};

/// Why a game with a house rule refused a command.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum HouseError<E> {
    /// The base game refuses it.
    #[error(transparent)]
    Base(E),
    /// The house rule forbids it, for this reason.
    #[error("{0}")]
    Forbidden(Cow<'static, str>),
}

impl<Rules, E: Show<Rules>> Show<Rules> for HouseError<E> {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Base(error) => error.write(rules, f),
            Self::Forbidden(reason) => f.write_str(reason),
        }
    }

    fn message(&self, rules: &Rules) -> Message {
        match self {
            Self::Base(error) => error.message(rules),
            Self::Forbidden(reason) => rule_text(reason),
        }
    }
}

/// Something that a house rule says, which its author's own file of translations may have.
pub(super) fn rule_text(text: &str) -> Message {
    Message::name("house rule", text)
}
