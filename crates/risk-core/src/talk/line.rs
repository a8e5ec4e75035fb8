//! The words of a typed line, and the numbers of units among them.

use tabletop_kit::msg;
use tabletop_kit::talk::TalkError;
use tabletop_kit::talk::typed::{plain, tokens};
use tabletop_kit::text::{ParseError, Words};

use crate::{Army, Unit};

/// More words than any command needs. The ways to cut a line up grow with their square.
pub(super) const MOST_WORDS: usize = 30;
/// The double quotes of phones and of other languages, any of which may open or close a name.
const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '＂', '「', '」'];

/// A word, or a whole name in quotes.
pub(super) struct Word {
    pub(super) text: String,
    /// Its [plain] form, unless it is in quotes.
    keyword: Option<String>,
}

impl Word {
    pub(super) fn is(&self, keyword: &str) -> bool {
        self.keyword.as_deref() == Some(keyword)
    }

    pub(super) fn is_quoted(&self) -> bool {
        self.keyword.is_none()
    }
}

/// Splits text at spaces and commas, but not inside quotes.
pub(super) fn split(mut text: &str) -> Result<Vec<Word>, TalkError> {
    let is_gap = |c: char| c.is_whitespace() || [',', '，', '、'].contains(&c);
    let mut words = Vec::new();
    loop {
        text = text.trim_start_matches(is_gap);
        if text.is_empty() {
            return Ok(words);
        }
        if words.len() == MOST_WORDS {
            return Err(TalkError::unusable(msg!(
                "that is too many words for a command"
            )));
        }
        let (word, keyword, rest) = if text.starts_with(QUOTES) {
            let (name, rest) = unquote(text)?;
            (name, None, rest)
        } else {
            let (word, rest) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
            (word.into(), Some(plain(word)), rest)
        };
        // A phone ends a line with a full stop.
        if keyword.as_deref() != Some(".") || !rest.trim().is_empty() {
            words.push(Word {
                text: word,
                keyword,
            });
        }
        text = rest;
    }
}

/// The quoted name at the start of `text`, and what follows it. Straight quotes are read as in a
/// record, so that they can hold any name.
fn unquote(text: &str) -> Result<(String, &str), ParseError> {
    if let Some(end) = end_of_straight_quotes(text) {
        let (quoted, rest) = text.split_at(end);
        return Ok((Words::new(quoted).name("a name")?.into(), rest));
    }
    let inside = text.strip_prefix(QUOTES).unwrap_or(text);
    let (name, rest) = inside.split_once(QUOTES).ok_or(ParseError::UnclosedQuote)?;
    Ok((name.into(), rest))
}

fn end_of_straight_quotes(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let mut inside = text.strip_prefix('"')?.char_indices();
    let (place, _) = inside.find(|&(_, c)| {
        let closes = c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })?;
    Some(place + "\"\"".len())
}

const KINDS: [(&str, Unit); 7] = [
    ("soldiers", Unit::Soldier),
    ("armies", Unit::Soldier),
    ("army", Unit::Soldier),
    ("troops", Unit::Soldier),
    ("units", Unit::Soldier),
    ("cavalry", Unit::Cavalry),
    ("cannons", Unit::Cannon),
];

/// How many units a line names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TypedCount {
    All,
    These(Army),
}

impl TypedCount {
    /// Reads a number of soldiers, `all`, or units by kind: `2 cav`, `2 cavalry and a cannon`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let tokens = tokens(text);
        let tokens = tokens
            .iter()
            .map(String::as_str)
            .filter(|&token| token != "and");
        match tokens.collect::<Vec<_>>()[..] {
            [] => None,
            ["all"] => Some(Self::All),
            // Without its count, a short form could as well be the start of a territory's name.
            [word @ ("soldier" | "cavalry" | "cannon" | "army")] => by_kind(&["1", word]),
            [count, "die" | "dice"] | [count] => {
                Some(Self::These(Army::soldiers(count.parse().ok()?)))
            }
            ref pairs => by_kind(pairs),
        }
    }
}

/// Reads counts, each followed by a kind that has not come before.
fn by_kind(tokens: &[&str]) -> Option<TypedCount> {
    let mut units = Army::EMPTY;
    for pair in tokens.chunks(2) {
        let (count, kind) = match *pair {
            ["a" | "an", word] => (1, kind(word)?),
            [count, word] => (count.parse().ok()?, kind(word)?),
            _ => return None,
        };
        if units.count(kind) > 0 {
            return None;
        }
        units = units + Army::of(kind, count);
    }
    Some(TypedCount::These(units))
}

fn kind(word: &str) -> Option<Unit> {
    let meant = |(name, _): &(&str, Unit)| word.len() >= 3 && name.starts_with(word);
    KINDS.into_iter().find(meant).map(|(_, kind)| kind)
}
