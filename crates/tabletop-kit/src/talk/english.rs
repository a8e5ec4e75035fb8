//! Turning a line that was typed in another language into the English words that a game reads.

use super::typed::{is_unspaced, plain};
use crate::{Message, Wording};

/// The English "word" for those that mean nothing, such as `please`.
const IGNORED: &str = "(ignored)";

impl Wording {
    /// A typed line with each word of the viewer's language, and each of these `names`, replaced by
    /// its English and set between spaces. The order stays, so `从秘鲁攻击巴西` gives
    /// `from Peru attack Brazil`. It is `None` if the line has nothing to translate.
    ///
    /// The longest match wins, so a name is safe even if it holds a word. Text in quotes is left
    /// alone unless it is a whole name.
    pub fn to_english(&self, line: &str, names: &[Message]) -> Option<String> {
        let spelt = |name: &Message| {
            [self.say(name), name.to_string()].map(|it| (plain(&it), name.to_string()))
        };
        let words = self.language().typed_words();
        let words = words.map(|(typed, english)| (plain(typed), english.replace(IGNORED, "")));
        let mut known = Known {
            names: names.iter().flat_map(spelt).collect(),
            words: words.collect(),
        };
        known.names.dedup();
        let typed = plain(line).replace(['「', '」'], "\"");
        let (mut english, mut rest, mut is_translated) = (String::new(), typed.as_str(), false);
        while let Some(next) = rest.chars().next() {
            let is_within_a_word = english.ends_with(is_spaced) && is_spaced(next);
            let found = known
                .quoted(rest)
                .or_else(|| known.longest(rest).filter(|_| !is_within_a_word));
            let (taken, later) = rest.split_at(found.as_ref().map_or(next.len_utf8(), |it| it.0));
            match found {
                Some((_, word)) => {
                    is_translated |= plain(&word) != taken;
                    english.extend([" ", &word, " "]);
                }
                // A count before a misspelt name is no part of it.
                None if is_unspaced(next) && english.ends_with(char::is_numeric) => {
                    english.extend([" ", taken]);
                }
                None => english += taken,
            }
            rest = later;
        }
        // An empty line may be a move, and words that mean nothing are none.
        let english = Vec::from_iter(english.split_whitespace()).join(" ");
        (is_translated && !english.is_empty()).then_some(english)
    }

    /// A command in the notation, with each word and each of these `names` as the viewer would type it.
    pub(crate) fn to_typed(&self, command: &str, names: &[Message]) -> String {
        let word = |english| self.language().spellings(english).next().unwrap_or(english);
        let mut is_escaped = false;
        let is_a_quote = |c| {
            let is_a_quote = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_a_quote
        };
        let pieces = command.split(is_a_quote).enumerate().map(|(index, piece)| {
            if index % 2 == 0 {
                return Vec::from_iter(piece.split(' ').map(word)).join(" ");
            }
            let name = names.iter().find(|name| name.to_string() == piece);
            name.map_or_else(|| piece.into(), |name| self.say(name))
        });
        Vec::from_iter(pieces).join("\"")
    }
}

/// Whether a character is a letter of a script in which a word ends only at a space or a mark.
fn is_spaced(c: char) -> bool {
    c.is_alphabetic() && !is_unspaced(c)
}

/// What can be typed, in [plain] form, each with its English.
struct Known {
    names: Vec<(String, String)>,
    words: Vec<(String, String)>,
}

/// A number of bytes at the start of a text, and their English.
type Match = (usize, String);

impl Known {
    fn quoted(&self, text: &str) -> Option<Match> {
        let (inside, _) = text.strip_prefix('"')?.split_once('"')?;
        let name = self.names.iter().find(|(typed, _)| typed == inside);
        let english = name.map_or(inside, |(_, english)| english);
        Some((inside.len() + 2, format!("\"{english}\"")))
    }

    fn longest(&self, text: &str) -> Option<Match> {
        let starts_text = |typed: &str| {
            let rest = text.strip_prefix(typed).filter(|_| !typed.is_empty());
            rest.is_some_and(|rest| !(typed.ends_with(is_spaced) && rest.starts_with(is_spaced)))
        };
        let whole = (self.names.iter().chain(&self.words)).filter(|(typed, _)| starts_text(typed));
        let whole = whole.map(|(typed, english)| (typed.len(), english.clone()));
        (whole.chain(self.start_of_a_name(text)))
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
    }

    /// Two or more characters that start a name in a script without spaces. If they start several,
    /// they stay as they are, for the game to complain of.
    fn start_of_a_name(&self, text: &str) -> Option<Match> {
        let shared = |name: &str| {
            let pairs = text.chars().zip(name.chars());
            pairs
                .take_while(|&(typed, spelt)| typed == spelt && is_unspaced(typed))
                .count()
        };
        let most = self.names.iter().map(|(name, _)| shared(name)).max();
        let start = String::from_iter(text.chars().take(most.filter(|&most| most >= 2)?));
        let mut fitting = self
            .names
            .iter()
            .filter(|(name, _)| name.starts_with(&start));
        match (fitting.next(), fitting.next()) {
            (Some((_, english)), None) => Some((start.len(), english.clone())),
            _ => Some((start.len(), start)),
        }
    }
}
