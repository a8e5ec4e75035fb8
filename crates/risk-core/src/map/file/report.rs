//! What the reader has to say about a file. Lines are counted from 1.

use std::fmt;

use tabletop_kit::Message;
use tabletop_kit::text::Quoted;

use super::sections::{BadLine, MAX_BYTES};
use crate::map::MapError;

/// Why a file gives no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum MapFileError {
    /// The file is larger than [`MapFile::MAX_BYTES`](super::MapFile::MAX_BYTES).
    #[error("the file is too large: a map can have at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// The file has the territories' section of neither format.
    #[error(
        "line {line}: not a Conquest or Domination map: it has no territories under `[Territories]` or `[countries]`"
    )]
    NotAMap {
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
    /// A line is well formed, but no map can hold what it says.
    #[error("line {line}: {cause}")]
    Invalid {
        /// The line's number, from 1.
        line: usize,
        /// What is wrong with it. Domination's numbers stand in for names.
        cause: MapError,
    },
}

impl MapFileError {
    /// The line at fault, counted from 1, unless it is the file's size.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::TooLarge => None,
            Self::NotAMap { line } | Self::BadLine { line, .. } | Self::Invalid { line, .. } => {
                Some(line)
            }
        }
    }
}

/// Something in a file that was read, but that its author may not have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum MapWarning {
    /// A border can be crossed in one direction only.
    OneWay {
        /// The line that gives the border.
        line: usize,
        /// Where it starts.
        from: String,
        /// Where it leads.
        to: String,
    },
    /// No border leads out of a territory.
    NoWayOut {
        /// The territory's line.
        line: usize,
        /// What the territory is called.
        name: String,
    },
    /// No border leads into a territory.
    NoWayIn {
        /// The territory's line.
        line: usize,
        /// What the territory is called.
        name: String,
    },
    /// No territory reaches all the others, so a config will refuse the map.
    Unplayable {
        /// The line on which the territories' section opens.
        line: usize,
    },
    /// A territory was its own neighbour. That border was dropped.
    BordersItself {
        /// The line that gives the border.
        line: usize,
        /// The territory's name.
        name: String,
    },
    /// A region had no territory. It was dropped, or every seat would hold it.
    EmptyRegion {
        /// The region's line.
        line: usize,
        /// What the region was called.
        name: String,
    },
    /// A name was blank, too long or held control characters, and was mended.
    NameChanged {
        /// The line that gives the name.
        line: usize,
        /// What it became.
        name: String,
    },
    /// A line of a Domination file has more numbers than its format, so the name may hold some.
    AmbiguousName {
        /// The line's number, from 1.
        line: usize,
        /// What was taken for the name.
        name: String,
    },
    /// No way leads from the rest of the map into a group of territories.
    NoWayIntoGroup {
        /// The line of the first of them.
        line: usize,
        /// Their names.
        names: Vec<String>,
    },
    /// No way leads from a group of territories to the rest of the map.
    NoWayOutOfGroup {
        /// The line of the first of them.
        line: usize,
        /// Their names.
        names: Vec<String>,
    },
    /// The file has no byte-order mark and is not UTF-8, so its names may be garbled.
    NotUtf8 {
        /// The first line that is not UTF-8.
        line: usize,
        /// The encoding in which the whole file was read.
        read_as: String,
    },
    /// Part of the file is not in the encoding that its byte-order mark names, and became U+FFFD.
    DamagedText {
        /// The first such line.
        line: usize,
    },
}

impl MapWarning {
    /// The line that it is about, counted from 1.
    pub fn line(&self) -> usize {
        match *self {
            Self::OneWay { line, .. }
            | Self::NoWayOut { line, .. }
            | Self::NoWayIn { line, .. }
            | Self::Unplayable { line }
            | Self::BordersItself { line, .. }
            | Self::EmptyRegion { line, .. }
            | Self::NameChanged { line, .. }
            | Self::AmbiguousName { line, .. }
            | Self::NoWayIntoGroup { line, .. }
            | Self::NoWayOutOfGroup { line, .. }
            | Self::NotUtf8 { line, .. }
            | Self::DamagedText { line } => line,
        }
    }
}

impl fmt::Display for MapWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line())?;
        match self {
            Self::OneWay { from, to, .. } => {
                write!(
                    f,
                    "the border from {} to {} is one-way",
                    Quoted(from),
                    Quoted(to)
                )
            }
            Self::NoWayOut { name, .. } => write!(f, "{} cannot be left", Quoted(name)),
            Self::NoWayIn { name, .. } => write!(f, "{} cannot be reached", Quoted(name)),
            Self::Unplayable { .. } => {
                f.write_str("no territory reaches all the others, so the map cannot be played")
            }
            Self::BordersItself { name, .. } => {
                write!(f, "{} borders itself; that border is dropped", Quoted(name))
            }
            Self::EmptyRegion { name, .. } => {
                write!(
                    f,
                    "the region {} has no territory, and is dropped",
                    Quoted(name)
                )
            }
            Self::NameChanged { name, .. } => write!(
                f,
                "a name is blank, too long or holds control characters, and is read as {}",
                Quoted(name)
            ),
            Self::AmbiguousName { name, .. } => write!(
                f,
                "the line has numbers to spare, and the name is read as {}: write `_` for each \
                 space in a name",
                Quoted(name)
            ),
            Self::NoWayIntoGroup { names, .. } => {
                let names = listed(names);
                write!(f, "{names} can never be entered from the rest of the map")
            }
            Self::NoWayOutOfGroup { names, .. } => {
                let names = listed(names);
                write!(f, "the rest of the map can never be reached from {names}")
            }
            Self::NotUtf8 { read_as, .. } => write!(
                f,
                "this is not UTF-8, so the whole file is read as {read_as}: if names look wrong, \
                 save it as UTF-8"
            ),
            Self::DamagedText { .. } => f.write_str(
                "some bytes are not in the encoding that the file's mark names, and are read as \
                 \"\u{fffd}\"",
            ),
        }
    }
}

/// Such as `"A", "B" and "C"`, or the first of a long list.
fn listed(names: &[String]) -> Message {
    Message::all_of(Message::first_of(names.iter().map(|name| Quoted(name)), 10))
}

/// Puts a line to an error.
pub(super) fn at(line: usize) -> impl Fn(MapError) -> MapFileError {
    move |cause| MapFileError::Invalid { line, cause }
}

impl From<BadLine> for MapFileError {
    fn from(BadLine { line, expected }: BadLine) -> Self {
        Self::BadLine { line, expected }
    }
}
