use std::fmt;

use crate::text::{NOT_UTF_8, Quoted};
use crate::{Outcome, ParseError, Seat};

pub(super) const MAX_BYTES: usize = 64 << 20;

/// Why a record could not be loaded, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RecordError {
    pub(super) line: Option<usize>,
    pub(super) fault: RecordFault,
}

impl RecordError {
    /// The first bad line, from 1, unless the fault is the whole text's.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong.
    pub fn fault(&self) -> &RecordFault {
        &self.fault
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum RecordFault {
    /// It has more than [`Header::MAX_RECORD_BYTES`](super::Header::MAX_RECORD_BYTES).
    #[error("a record may be at most {} MiB, and this is larger", MAX_BYTES >> 20)]
    TooLarge,
    /// It is neither UTF-8, nor UTF-16 with a byte-order mark.
    #[error("{NOT_UTF_8}")]
    NotUtf8,
    /// It does not start as a record does.
    #[error("this is not a game record, which starts with `tabletop-record`")]
    NotARecord,
    /// It was saved in a later format than this release knows.
    #[error("the record has format {found}, but the latest known here is {latest}: upgrade")]
    FutureFormat {
        /// The record's format version.
        found: u32,
        /// The latest that this release reads.
        latest: u32,
    },
    /// It was played by later rules than this release knows.
    #[error("the record has rules version {found}, but the latest known here is {latest}: upgrade")]
    FutureRules {
        /// The record's rules version.
        found: u32,
        /// The latest that this release plays.
        latest: u32,
    },
    /// It is of another game or rule set.
    #[error("the record is of {}, not of {}", Quoted(found), Quoted(wanted))]
    OtherGame {
        /// The record's game and rule set.
        found: String,
        /// The game and rule set that were asked for.
        wanted: String,
    },
    /// A line does not parse, or holds an invalid value.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The rules refuse one of its commands.
    #[error("seat {seat} may not `{command}`: {reason}")]
    IllegalCommand {
        /// The seat that sent the command.
        seat: Seat,
        /// The command, in its notation.
        command: String,
        /// Why it is refused.
        reason: String,
    },
    /// Its commands lead to another outcome than the one that it states.
    #[error("the record's outcome is `{recorded}`, but its commands lead to `{actual}`")]
    WrongOutcome {
        /// The outcome that it states.
        recorded: Outcome,
        /// The outcome of playing it.
        actual: Outcome,
    },
    /// It states an outcome, but its commands do not end the game.
    #[error("the record's outcome is `{recorded}`, but its commands do not end the game")]
    NotOver {
        /// The outcome that it states.
        recorded: Outcome,
    },
}
