//! What can be typed, for help and for a Tab key.

use super::typed::unaccented;

/// The words that start a line in every game.
pub(super) const COMMON_VERBS: [&str; 8] = [
    "auto", "board", "help", "hint", "odds", "resign", "rules", "undo",
];

const COMMON_FORMS: [(&str, &str); 6] = [
    ("board, rules", "show the position, or the rules"),
    ("hint", "what a good bot would do"),
    ("odds", "your chances"),
    (
        "auto [turn|game]",
        "have a bot play this phase, turn or game for you",
    ),
    ("undo", "take back a move that drew and showed nothing"),
    ("resign", "give up"),
];

/// What can be typed at a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    /// The forms that `help` lists, each with its meaning.
    pub forms: Vec<(String, String)>,
    /// The words that start a line.
    pub verbs: Vec<&'static str>,
    /// The names that can follow.
    pub names: Vec<String>,
}

impl Vocabulary {
    pub(crate) fn with_common_lines(mut self) -> Self {
        self.forms
            .extend(COMMON_FORMS.map(|(form, meaning)| (form.into(), meaning.into())));
        self.verbs.extend(COMMON_VERBS);
        self
    }

    /// The verbs or the names that could go on from the end of `typed`, and the byte of `typed` from
    /// which each would replace it. A name can have several words, so the longest end that starts
    /// one is taken.
    pub fn complete(&self, typed: &str) -> (usize, Vec<&str>) {
        let names = Vec::from_iter(self.names.iter().map(String::as_str));
        let word_starts = typed.match_indices([' ', '"']).map(|(index, _)| index + 1);
        let places = [0].into_iter().chain(word_starts).map(|at| (at, &names));
        for (start, words) in [(0, &self.verbs)].into_iter().chain(places) {
            let mut begun = unaccented(&typed[start..]);
            if !begun.is_empty() && typed.ends_with(' ') {
                begun.push(' ');
            }
            let words = words.iter().copied();
            let fitting = Vec::from_iter(words.filter(|it| unaccented(it).starts_with(&begun)));
            if !fitting.is_empty() {
                return (start, fitting);
            }
        }
        (0, Vec::new())
    }
}
