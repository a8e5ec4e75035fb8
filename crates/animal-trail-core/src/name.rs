use std::fmt;
use std::str::FromStr;

use tabletop_kit::text::is_control;
use tabletop_kit::{Message, ToMessage, msg};

/// A player's name: 1 to 10 characters, with no white space at either end and no control character.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "String"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Name(String);

impl Name {
    /// The most characters in a name. They are not bytes: `小明` has two.
    pub const MAX_CHARS: usize = 10;

    /// The name with just this text, which is not trimmed.
    ///
    /// # Errors
    ///
    /// If it is empty, too long, padded with white space or holds a control character.
    pub fn new(name: &str) -> Result<Self, NameError> {
        check(name, Self::MAX_CHARS)?;
        Ok(Self(name.to_owned()))
    }

    /// The text as it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn standard() -> [Self; 2] {
        ["Player", "Computer"].map(|name| Self(name.into()))
    }
}

/// The rule for the names of players and of animals.
pub(crate) fn check(name: &str, most: usize) -> Result<(), NameError> {
    let chars = name.chars().count();
    if chars == 0 {
        Err(NameError::Empty)
    } else if name.trim() != name {
        Err(NameError::Padded)
    } else if name.contains(is_control) {
        Err(NameError::ControlCharacter)
    } else if chars > most {
        Err(NameError::TooLong { chars, most })
    } else {
        Ok(())
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        Self::new(name)
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(name: String) -> Result<Self, NameError> {
        Self::new(&name)
    }
}

/// Only the standard names are translated.
impl ToMessage for Name {
    fn to_message(&self) -> Message {
        match self.as_str() {
            "Player" => msg!("Player"),
            "Computer" => msg!("Computer"),
            own => own.into(),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why text cannot name a player or an animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[error("{}", self.to_message())]
pub enum NameError {
    /// It has no characters.
    Empty,
    /// It has too many characters.
    TooLong {
        /// How many it has.
        chars: usize,
        /// How many it may have.
        most: usize,
    },
    /// It starts or ends with white space.
    Padded,
    /// It holds a control character.
    ControlCharacter,
}

impl ToMessage for NameError {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("a name needs at least one character"),
            Self::TooLong { chars, most } => msg!(
                "a name has at most {most} characters, and this has {chars}",
                most,
                chars
            ),
            Self::Padded => msg!("a name cannot start or end with a space"),
            Self::ControlCharacter => msg!("a name cannot hold a control character"),
        }
    }
}
