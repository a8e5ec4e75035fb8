use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use super::{Record, RecordError, RecordFault};
use crate::text::{self, Lines, Quoted, Words, excerpt, fold};
use crate::{Notation, ParseError};

/// The top of a [`Record`], which can be read without knowing the game, to find out which it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub(super) format_version: u32,
    pub(super) game: String,
    pub(super) rule_set: String,
    pub(super) rules_version: u32,
    pub(super) tags: BTreeMap<String, String>,
}

impl Header {
    /// The version of the format that this release writes. It reads every earlier one too.
    pub const FORMAT_VERSION: u32 = 1;
    /// The size of the largest record that is read: 64 MiB.
    pub const MAX_RECORD_BYTES: usize = super::error::MAX_BYTES;

    /// Reads the header of a record's file, which is UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// # Errors
    ///
    /// If the file is too large, is not a record or has a later format, or the header is malformed.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        read_lines(&record_text(bytes)?, |lines| Self::read(lines, |_| Ok(())))
    }

    /// Whether the record is of `G`'s game and rule set.
    pub fn is<G: Notation>(&self) -> bool {
        self.game == G::GAME && self.rule_set == G::RULE_SET
    }

    /// The version of the record's format.
    pub fn format_version(&self) -> u32 {
        self.format_version
    }

    /// The game's name, in lower case.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// The rule set's name, in lower case.
    pub fn rule_set(&self) -> &str {
        &self.rule_set
    }

    /// The version of the rules that the game was played by.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// The value of a tag. Letter case in the key does not matter.
    pub fn tag(&self, key: &str) -> Option<&str> {
        self.tags.get(&fold(key)).map(String::as_str)
    }

    pub(super) fn of<G: Notation>(record: &Record<G>) -> Self {
        Self {
            format_version: Self::FORMAT_VERSION,
            game: G::GAME.to_owned(),
            rule_set: G::RULE_SET.to_owned(),
            rules_version: G::RULES_VERSION,
            tags: record.tags.clone(),
        }
    }

    /// Reads a header. `check` sees it after each line that can show it to be another game's or a
    /// later release's, so that the fault is put down to that line.
    pub(super) fn read(
        lines: &mut Lines<'_>,
        check: impl Fn(&Self) -> Result<(), RecordFault>,
    ) -> Result<Self, RecordFault> {
        let Some(format_version) = lines.optional("tabletop-record", format_version)? else {
            lines.next_line();
            return Err(RecordFault::NotARecord);
        };
        check_format(format_version)?;
        let name = |words: &mut Words<'_>| words.word("a name").map(fold);
        let game = lines.required("game", name)?;
        let rule_set = lines.required("rule-set", name)?;
        let mut header = Self {
            format_version,
            game,
            rule_set,
            rules_version: 1,
            tags: BTreeMap::new(),
        };
        check(&header)?;
        header.rules_version = lines.required("rules-version", version)?;
        check(&header)?;
        lines.repeated("tag", |words| {
            header.add_tag(
                &words.name("a tag's key")?,
                words.name("a tag's value")?.into_owned(),
            )
        })?;
        Ok(header)
    }

    pub(super) fn add_tag(&mut self, key: &str, value: String) -> Result<(), ParseError> {
        match self.tags.insert(fold(key), value) {
            None => Ok(()),
            Some(_) => Err(ParseError::invalid(format!(
                "the tag {} is set twice",
                Quoted(&excerpt(key))
            ))),
        }
    }

    /// Checks that `G`, as of this release, can play the record.
    pub(super) fn check_for<G: Notation>(&self) -> Result<(), RecordFault> {
        if !self.is::<G>() {
            return Err(RecordFault::OtherGame {
                found: format!("{} {}", excerpt(&self.game), excerpt(&self.rule_set)),
                wanted: format!("{} {}", G::GAME, G::RULE_SET),
            });
        }
        if self.rules_version > G::RULES_VERSION {
            let (found, latest) = (self.rules_version, G::RULES_VERSION);
            return Err(RecordFault::FutureRules { found, latest });
        }
        Ok(())
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "tabletop-record {}", self.format_version)?;
        writeln!(f, "game {}", self.game)?;
        writeln!(f, "rule-set {}", self.rule_set)?;
        writeln!(f, "rules-version {}", self.rules_version)?;
        for (key, value) in &self.tags {
            writeln!(f, "tag {} {}", Quoted(key), Quoted(value))?;
        }
        Ok(())
    }
}

/// Reads the header from the text of a whole record.
impl FromStr for Header {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_bytes(text.as_bytes())
    }
}

fn version(words: &mut Words<'_>) -> Result<u32, ParseError> {
    words.value("a version, from 1").map(NonZeroU32::get)
}

/// A later format may say more on its first line, and is still to be told to upgrade.
fn format_version(words: &mut Words<'_>) -> Result<u32, ParseError> {
    let found = version(words)?;
    if found > Header::FORMAT_VERSION {
        *words = Words::new("");
    }
    Ok(found)
}

pub(super) fn check_format(found: u32) -> Result<(), RecordFault> {
    let latest = Header::FORMAT_VERSION;
    if found > latest {
        Err(RecordFault::FutureFormat { found, latest })
    } else {
        Ok(())
    }
}

/// The text of a record's file.
pub(crate) fn record_text(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    if bytes.len() > Header::MAX_RECORD_BYTES {
        return Err(RecordError {
            line: None,
            fault: RecordFault::TooLarge,
        });
    }
    text::decode(bytes).map_err(|error| RecordError {
        line: Some(error.line),
        fault: RecordFault::NotUtf8,
    })
}

/// Runs `read` on the lines of `text`, and puts its fault down to the line that it had reached.
pub(super) fn read_lines<T>(
    text: &str,
    read: impl FnOnce(&mut Lines<'_>) -> Result<T, RecordFault>,
) -> Result<T, RecordError> {
    let mut lines = Lines::new(text);
    read(&mut lines).map_err(|fault| RecordError {
        line: Some(lines.number()),
        fault,
    })
}
