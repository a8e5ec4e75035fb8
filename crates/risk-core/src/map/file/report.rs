//! What the reader has to say about a file. Lines are counted from 1.

use std::fmt;

use tabletop_kit::text::Quoted;

use super::{MapError, MapFile};

/// Why a file gives no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapFileError {
    /// The file is larger than [`MapFile::MAX_BYTES`].
    #[error("the file is too large: a map can have at most {} MiB", MapFile::MAX_BYTES >> 20)]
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
        /// The line.
        line: usize,
        /// What should stand there, in words.
        expected: &'static str,
    },
    /// A line is well formed, but no map can hold what it says.
    #[error("line {line}: {cause}")]
    Invalid {
        /// The line.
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
        /// Its name.
        name: String,
    },
    /// No border leads into a territory.
    NoWayIn {
        /// The territory's line.
        line: usize,
        /// Its name.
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
        /// Its name.
        name: String,
    },
    /// A name was blank, too long or held control characters, and was mended.
    NameChanged {
        /// The line that gives the name.
        line: usize,
        /// What it became.
        name: String,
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
            | Self::NameChanged { line, .. } => line,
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
        }
    }
}
