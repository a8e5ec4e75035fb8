//! What the reader has to say about a card file. Lines are counted from 1.

use std::fmt;

use crate::deck::Deck;
use crate::map::file::sections::{BadLine, MAX_BYTES};
use crate::mission_cards::MissionDeck;

/// Why a file gives no cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum CardFileError {
    /// The file is larger than [`CardFile::MAX_BYTES`](super::CardFile::MAX_BYTES).
    #[error("the file is too large: a card file can have at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// The file has neither of the two sections.
    #[error("line {line}: not a Domination card file: it has no `[cards]` and no `[missions]`")]
    NotACardFile {
        /// The first line that is not blank or a comment.
        line: usize,
    },
    /// A line is not what its section calls for.
    #[error("line {line}: expected {expected}")]
    BadLine {
        /// The line's number, from 1.
        line: usize,
        /// What should stand there, in words.
        expected: &'static str,
    },
    /// There are more cards than [`Deck::MAX_CARDS`].
    #[error("line {line}: a deck can have at most {} cards", Deck::MAX_CARDS)]
    TooManyCards {
        /// The line of the first that is too many.
        line: usize,
    },
    /// More cards than [`Deck::MAX_COPIES`] have one country and one symbol.
    #[error(
        "line {line}: a deck can have at most {} copies of a country's card",
        Deck::MAX_COPIES
    )]
    TooManyCopies {
        /// The line of the first that is too many.
        line: usize,
    },
    /// There are more missions than [`MissionDeck::MAX_CARDS`].
    #[error(
        "line {line}: a deck can have at most {} missions",
        MissionDeck::MAX_CARDS
    )]
    TooManyMissions {
        /// The line of the first that is too many.
        line: usize,
    },
}

impl CardFileError {
    /// The line at fault, counted from 1, unless it is the file's size.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::TooLarge => None,
            Self::NotACardFile { line }
            | Self::BadLine { line, .. }
            | Self::TooManyCards { line }
            | Self::TooManyCopies { line }
            | Self::TooManyMissions { line } => Some(line),
        }
    }
}

impl From<BadLine> for CardFileError {
    fn from(BadLine { line, expected }: BadLine) -> Self {
        Self::BadLine { line, expected }
    }
}

/// Something in a card file that was read, but that its author may not have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum CardWarning {
    /// A card shows a country that the map lacks. It was dropped.
    UnknownCountry {
        /// The card's line.
        line: usize,
        /// The country's number.
        country: u32,
    },
    /// A mission asks for nothing, for more than the map has, or for a seat that no game has. It was
    /// dropped.
    ImpossibleMission {
        /// The mission's line.
        line: usize,
    },
    /// One of a mission's two ways asks for more than the map has. Only the other was kept.
    ImpossibleAlternative {
        /// The mission's line.
        line: usize,
    },
    /// Cards or missions stand under no heading or an unknown one. They were passed over.
    OutsideSections {
        /// The line of the first.
        line: usize,
    },
}

impl CardWarning {
    /// The line that it is about, counted from 1.
    pub fn line(&self) -> usize {
        match *self {
            Self::UnknownCountry { line, .. }
            | Self::ImpossibleMission { line }
            | Self::ImpossibleAlternative { line }
            | Self::OutsideSections { line } => line,
        }
    }
}

impl fmt::Display for CardWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line())?;
        f.write_str(match self {
            Self::UnknownCountry { country, .. } => {
                return write!(
                    f,
                    "the map has no country {country}, so the card is dropped"
                );
            }
            Self::ImpossibleMission { .. } => {
                "nobody could fulfil this mission on the map, so it is dropped"
            }
            Self::ImpossibleAlternative { .. } => {
                "one of this mission's two ways asks for more than the map has, so only the other \
                 is kept"
            }
            Self::OutsideSections { .. } => {
                "this card is not under `[cards]` or `[missions]`, so it and any like it are \
                 passed over"
            }
        })
    }
}
