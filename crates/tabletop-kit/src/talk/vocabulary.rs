//! What can be typed, for help and for a Tab key.

use super::typed::{is_unspaced, unaccented};
use crate::{Message, Wording, msg};

/// The words that start a line in every game.
pub(super) const COMMON_VERBS: [&str; 8] = [
    "auto", "board", "help", "hint", "odds", "resign", "rules", "undo",
];

fn common_forms() -> [(Message, Message); 6] {
    [
        (
            msg!("board, rules"),
            msg!("show the position, or the rules"),
        ),
        (msg!("hint"), msg!("what a good bot would do")),
        (msg!("odds"), msg!("your chances")),
        (
            msg!("auto [turn|game]"),
            msg!("have a bot play this phase, turn or game for you"),
        ),
        (
            msg!("undo"),
            msg!("take back a move that drew and showed nothing"),
        ),
        (msg!("resign"), msg!("give up")),
    ]
}

/// What can be typed at a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    /// The forms that `help` lists, each with its meaning.
    pub forms: Vec<(Message, Message)>,
    /// The words that start a line, in English.
    pub verbs: Vec<&'static str>,
    /// The names that can follow.
    pub names: Vec<Message>,
}

impl Vocabulary {
    pub(crate) fn add_common_lines(&mut self) {
        self.forms.extend(common_forms());
        self.verbs.extend(COMMON_VERBS);
    }

    /// The verbs or the names that could go on from the end of `typed`, and the byte of `typed` from
    /// which each would replace it. A name can have several words, so the longest end that starts
    /// one is taken. Those of the viewer's language come first, and English if none of them fits.
    pub fn complete(&self, wording: &Wording, typed: &str) -> (usize, Vec<String>) {
        let completed = self.complete_in(wording, typed);
        (completed.or_else(|| self.complete_in(&Wording::default(), typed))).unwrap_or_default()
    }

    fn complete_in(&self, wording: &Wording, typed: &str) -> Option<(usize, Vec<String>)> {
        let spelt = |verb| {
            wording
                .language()
                .spellings(verb)
                .next()
                .unwrap_or(verb)
                .to_owned()
        };
        let verbs = Vec::from_iter(self.verbs.iter().copied().map(spelt));
        let names = Vec::from_iter(self.names.iter().map(|name| wording.say(name)));
        // A script without spaces may start a name after any of its characters, or after a number.
        let ends_word = |c: char| matches!(c, ' ' | '"') || is_unspaced(c);
        let ends_word = |c: char| ends_word(c) || c.is_numeric() && typed.contains(is_unspaced);
        let word_starts = typed
            .match_indices(ends_word)
            .map(|(index, end)| index + end.len());
        let word_starts =
            word_starts.filter(|&at| at < typed.len() || !typed.ends_with(is_unspaced));
        let places = [0].into_iter().chain(word_starts).map(|at| (at, &names));
        for (start, words) in [(0, &verbs)].into_iter().chain(places) {
            let mut begun = unaccented(&typed[start..]);
            if !begun.is_empty() && typed.ends_with(' ') {
                begun.push(' ');
            }
            let fitting = words.iter().filter(|it| unaccented(it).starts_with(&begun));
            let fitting = Vec::from_iter(fitting.cloned());
            if !fitting.is_empty() {
                return Some((start, fitting));
            }
        }
        None
    }
}
