//! Cutting a typed line up into the parts of a command.
//!
//! Names have several words, need no quotes and may be cut short, and on a custom map one may be a
//! number or the word `to`. So a line is cut up in every way that a command's forms allow, and it
//! counts only if those ways agree on one meaning.

use anyhow::{Error, Result, anyhow, bail, ensure};
use risk_core::Map;
use tabletop_kit::text::Words;

use super::amount::Amount;
use super::grammar::Parts;
use super::names::{Found, Names};
use crate::typed::{plain, quoted};

/// More words than any command needs. The ways to cut a line up grow with their square.
const MOST_WORDS: usize = 30;

/// A word, or a whole name in quotes.
pub(super) struct Word {
    text: String,
    is_quoted: bool,
}

impl Word {
    pub(super) fn is(&self, keyword: &str) -> bool {
        !self.is_quoted && plain(&self.text) == keyword
    }
}

/// Splits text at spaces and commas, but not inside quotes.
pub(super) fn split(mut text: &str) -> Result<Vec<Word>> {
    let is_gap = |c: char| c.is_whitespace() || [',', '，', '、'].contains(&c);
    let mut words = Vec::new();
    loop {
        text = text.trim_start_matches(is_gap);
        if text.is_empty() {
            return Ok(words);
        }
        ensure!(
            words.len() < MOST_WORDS,
            "that is too many words for a command"
        );
        let is_quoted = text.starts_with('"');
        let end = if is_quoted {
            end_of_quote(text)
        } else {
            text.find(is_gap)
        };
        let (word, rest) = text.split_at(end.unwrap_or(text.len()));
        let word = if is_quoted {
            Words::new(word).name("a name")?
        } else {
            word.into()
        };
        words.push(Word {
            text: word.into(),
            is_quoted,
        });
        text = rest;
    }
}

/// The length of the quoted name at the start of `text`.
fn end_of_quote(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let mut after_opening = text.char_indices().skip(1);
    let closing = after_opening.find(|&(_, c)| {
        let closes = c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    });
    closing.map(|(index, _)| index + 1)
}

/// One way to cut a line up.
#[derive(Clone, Default)]
struct Cut {
    parts: Parts,
    /// How well it fits: more for each word understood, and most for a keyword or a whole name.
    fit: usize,
    /// The first piece that was not understood.
    flaw: Option<Flaw>,
}

#[derive(Clone)]
enum Flaw {
    Name(String),
    Amount(String),
}

/// The words after a verb, and the ways found so far to cut them up.
pub(super) struct Reader<'a> {
    names: Names<'a>,
    words: Vec<Word>,
    cuts: Vec<Cut>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(map: &'a Map, words: Vec<Word>) -> Self {
        Self {
            names: Names::new(map),
            words,
            cuts: Vec::new(),
        }
    }

    pub(super) fn read(mut self, orders: &[&str], usage: &str) -> Result<Parts> {
        for order in orders {
            self.cut(
                &order.split_whitespace().collect::<Vec<_>>(),
                0,
                Cut::default(),
            );
        }
        // An unknown name with a digit in it has most likely swallowed a bad count.
        let is_likely = |cut: &Cut| !matches!(&cut.flaw, Some(Flaw::Name(text)) if text.contains(char::is_numeric));
        let rank = |cut: &Cut| (cut.flaw.is_none(), is_likely(cut), cut.fit);
        let top = self.cuts.iter().map(rank).max();
        let mut best = self.cuts.iter().filter(|cut| Some(rank(cut)) == top);
        let Some(first) = best.next() else {
            bail!("type {usage}");
        };
        if let Some(flaw) = &first.flaw {
            return Err(self.complaint(flaw, usage));
        }
        ensure!(
            best.all(|other| other.parts == first.parts),
            "that can be read in more than one way: put the names in quotes"
        );
        Ok(first.parts)
    }

    fn complaint(&self, flaw: &Flaw, usage: &str) -> Error {
        match flaw {
            Flaw::Name(text) if Amount::read(text).is_some() => anyhow!("type {usage}"),
            Flaw::Name(text) => self.names.complaint(text),
            Flaw::Amount(text) => anyhow!(
                "{} is not a number of units, such as `3` or `all`",
                quoted(text)
            ),
        }
    }

    /// Notes every way to fill `slots` with the words from `start` on.
    fn cut(&mut self, slots: &[&str], start: usize, so_far: Cut) {
        let Some((&slot, later)) = slots.split_first() else {
            self.cuts
                .extend((start == self.words.len()).then_some(so_far));
            return;
        };
        if slot.starts_with(char::is_lowercase) {
            if self
                .words
                .get(start)
                .is_some_and(|word| word.is(slot.trim_end_matches('?')))
            {
                let fit = so_far.fit + 3;
                self.cut(
                    later,
                    start + 1,
                    Cut {
                        fit,
                        ..so_far.clone()
                    },
                );
            }
            if slot.ends_with('?') {
                self.cut(later, start, so_far);
            }
            return;
        }
        let first_end = if later.is_empty() {
            self.words.len()
        } else {
            0
        };
        for end in first_end.max(start + 1)..=self.words.len() {
            if let Some(filled) = self.fill(slot, &self.words[start..end], so_far.clone()) {
                self.cut(later, end, filled);
            }
        }
    }

    /// Puts words in a slot, unless quotes forbid it.
    fn fill(&self, slot: &str, words: &[Word], mut cut: Cut) -> Option<Cut> {
        if words.iter().any(|word| word.is_quoted) && (words.len() > 1 || slot == "N") {
            return None;
        }
        let text = words
            .iter()
            .map(|word| word.text.as_str())
            .collect::<Vec<_>>()
            .join(" ");
        let (worth, flaw) = if let Some(index) = "ABC".find(slot) {
            let found = self.names.find(&text);
            if let Found::Exactly(territory) | Found::Only(territory) = found {
                cut.parts.territories[index] = Some(territory);
            }
            match found {
                Found::Exactly(_) => (3, None),
                Found::Only(_) => (2, None),
                Found::Several(_) => (1, Some(Flaw::Name(text))),
                Found::Nothing => (0, Some(Flaw::Name(text))),
            }
        } else {
            cut.parts.amount = Amount::read(&text);
            match cut.parts.amount {
                Some(_) => (3, None),
                // Without a digit, it is more likely a name that is misspelt.
                None if !text.contains(char::is_numeric) => return None,
                None => (0, Some(Flaw::Amount(text))),
            }
        };
        cut.fit += worth * words.len();
        cut.flaw = cut.flaw.or(flaw);
        Some(cut)
    }
}
