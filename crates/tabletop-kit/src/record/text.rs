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
        let config = read_config::<G>(header.rules_version, lines)?;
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

/// The line that lets a record leave out the settings that have their defaults.
#[cfg(feature = "proptest")]
const OMITS_DEFAULTS: &str = "other-settings default";

fn read_config<G: Notation>(version: u32, lines: &mut Lines<'_>) -> Result<G::Config, ParseError> {
    let marked = lines.optional("other-settings", |words| words.expect("default"))?;
    lines.omits_defaults = marked.is_some();
    G::read_config(version, lines)
}

#[cfg(feature = "proptest")]
impl<G: Notation> Record<G> {
    /// The record without the lines of its config that it reads the same without.
    pub(crate) fn to_short_text(&self) -> String {
        /// No setting has lines of more different keywords than this.
        const MOST_KEYWORDS: usize = 4;

        let (whole, mut config) = (self.to_string(), String::new());
        let is_same = |groups: &[String]| {
            let text = format!("{OMITS_DEFAULTS}\n{}", groups.concat());
            let mut lines = Lines::new(&text);
            let read = read_config::<G>(G::RULES_VERSION, &mut lines);
            read.is_ok_and(|read| read == self.config) && lines.next_line().is_none()
        };
        let _ = G::write_config(&self.config, &mut config);
        let lines = Vec::from_iter(config.split_inclusive('\n'));
        let groups = lines.chunk_by(|a, b| a.split(' ').next() == b.split(' ').next());
        let mut groups = Vec::from_iter(groups.map(<[_]>::concat));
        let all = groups.len();
        for start in (0..all).rev() {
            let ends = start + 1..=groups.len().min(start + MOST_KEYWORDS);
            let mut shorter = ends.map(|end| [&groups[..start], &groups[end..]].concat());
            groups = shorter.find(|it| is_same(it)).unwrap_or(groups);
        }
        if groups.len() == all {
            return whole;
        }
        let short = format!("\n\n{OMITS_DEFAULTS}\n{}", groups.concat());
        whole.replacen(&format!("\n\n{config}"), &short, 1)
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
