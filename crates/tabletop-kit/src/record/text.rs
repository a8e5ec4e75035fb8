//! A record as text.

use std::fmt;
use std::str::FromStr;

use super::header::{read_lines, record_text};
use super::{Header, Loading, Move, Record, RecordError, RecordFault};
use crate::text::{Lines, Words};
use crate::{Notation, Outcome, ParseError, Show};

impl<G: Notation> Record<G> {
    /// Loads and checks a record's file, which is UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// Line endings, blank lines, `#` comments, spacing and letter case do not matter.
    ///
    /// # Errors
    ///
    /// Each [`RecordFault`], with the first bad line.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        read_lines(&record_text(bytes)?, Self::read)
    }

    fn read(lines: &mut Lines<'_>) -> Result<Self, RecordFault> {
        let header = Header::read(lines, Header::check_for::<G>)?;
        let config = G::read_config(header.rules_version, lines)?;
        let seed = lines.required("seed", |words| {
            words.word("a seed")?.parse().map_err(ParseError::invalid)
        })?;
        let mut loading = Loading::<G>::start(header, config, seed);
        while let Some(mut words) = lines.next_line() {
            if words.take("outcome") {
                loading.confirm(words.whole(read_outcome)?)?;
                break;
            }
            let seat = words.value("a seat's number or `outcome`")?;
            let command = words.whole(|words| G::read_command(loading.rules(), words))?;
            loading.play(seat, command)?;
        }
        match lines.next_line() {
            Some(words) => Err(words.unexpected("nothing after the outcome").into()),
            None => Ok(loading.record),
        }
    }
}

fn read_outcome(words: &mut Words<'_>) -> Result<Outcome, ParseError> {
    let is_win = words.choice(&[("win", true), ("draw", false)])?;
    Ok(if is_win {
        Outcome::Win(words.seat()?)
    } else {
        Outcome::Draw
    })
}

/// Loads and checks a record, as [`Record::from_bytes`] does.
impl<G: Notation> FromStr for Record<G> {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_bytes(text.as_bytes())
    }
}

/// The text to save.
impl<G: Notation> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Header::of(self).write(f)?;
        writeln!(f)?;
        G::write_config(&self.config, f)?;
        writeln!(f, "\nseed {}", self.seed)?;
        let rules = G::rules_of(&self.config);
        for Move { seat, command } in &self.moves {
            writeln!(f, "{seat} {}", command.show(rules))?;
        }
        match self.outcome {
            Some(Outcome::Win(seat)) => writeln!(f, "outcome win {seat}"),
            Some(Outcome::Draw) => writeln!(f, "outcome draw"),
            None => Ok(()),
        }
    }
}
