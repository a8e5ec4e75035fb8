//! Finding the territory that a person means.

use tabletop_kit::talk::TalkError;
use tabletop_kit::talk::typed::{plain, unaccented};

use super::world;
use crate::{Map, Territory};

/// What a piece of text could name.
#[derive(Clone)]
pub(super) enum Found {
    /// One territory, by its whole name.
    Exactly(Territory),
    /// One territory, by a short form.
    Only(Territory),
    Several(Vec<Territory>),
    Nothing,
}

/// A name, or what was typed for one, in the forms in which they are compared.
struct Spelling {
    plain: String,
    /// As it is typed on a keyboard without accents.
    bare: String,
    words: Vec<String>,
    /// The words with nothing between them.
    joined: String,
}

impl Spelling {
    fn new(name: &str) -> Self {
        // These have no accent that Unicode could take off.
        const LETTERS: [(char, &str); 7] = [
            ('ø', "o"),
            ('ł', "l"),
            ('đ', "d"),
            ('ð', "d"),
            ('þ', "th"),
            ('æ', "ae"),
            ('œ', "oe"),
        ];
        let replace = |name: String, (letter, typed)| name.replace(letter, typed);
        let bare = LETTERS.into_iter().fold(unaccented(name), replace);
        let words = bare.split(|c| " .-_,()/'\"!?\u{fffd}".contains(c));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from));
        Self {
            plain: plain(name),
            joined: words.concat(),
            bare,
            words,
        }
    }

    /// Whether each typed word starts the word of this name that stands in its place.
    fn starts_with_words(&self, typed: &Self) -> bool {
        let mut pairs = self.words.iter().zip(&typed.words);
        self.words.len() >= typed.words.len() && pairs.all(|(word, start)| word.starts_with(start))
    }
}

/// A map's names, ready to be compared.
pub(super) struct Names<'a> {
    map: &'a Map,
    names: Vec<(Territory, Spelling)>,
    /// The labels of the drawn world.
    labels: Vec<(Territory, Spelling)>,
}

impl<'a> Names<'a> {
    pub(super) fn new(map: &'a Map) -> Self {
        let names = map.territories().map(|it| (it, map.name(it)));
        let spelt = |(territory, name): (Territory, &str)| (territory, Spelling::new(name));
        Self {
            map,
            names: names.map(spelt).collect(),
            labels: world::labels(map).map(spelt).collect(),
        }
    }

    /// Tries the whole name, its start, its label on the map, the starts of its words, and its start
    /// with no spaces, in turn. Accents count only where they are typed.
    pub(super) fn find(&self, text: &str) -> Found {
        // Decomposing makes at most four characters of one.
        if text.chars().nth(4 * Map::MAX_NAME_CHARS).is_some() {
            return Found::Nothing;
        }
        if let Some(territory) = self.map.territory(text) {
            return Found::Exactly(territory);
        }
        let typed = Spelling::new(text);
        let (has_accents, has_words) = (typed.plain != typed.bare, !typed.words.is_empty());
        let whole = matching(&self.names, |name| name.plain == typed.plain)
            .or_else(|| matching(&self.names, |name| name.bare == typed.bare));
        let short = || {
            let names = &self.names;
            matching(names, |it| {
                has_accents && it.plain.starts_with(&typed.plain)
            })
            .or_else(|| matching(names, |it| it.bare.starts_with(&typed.bare)))
            .or_else(|| matching(&self.labels, |it| it.joined == typed.joined))
            .or_else(|| matching(names, |it| has_words && it.starts_with_words(&typed)))
            .or_else(|| {
                matching(names, |it| {
                    has_words && it.joined.starts_with(&typed.joined)
                })
            })
        };
        match whole {
            Some(Found::Only(territory)) => Found::Exactly(territory),
            Some(several) => several,
            None if typed.bare.is_empty() => Found::Nothing,
            None => short().unwrap_or(Found::Nothing),
        }
    }

    /// Why the text names no single territory, with the candidates.
    pub(super) fn complaint(&self, text: &str) -> TalkError {
        let name = |territory| self.map.name(territory);
        match self.find(text) {
            Found::Several(found) => TalkError::ambiguous(text, found.into_iter().map(name)),
            _ => TalkError::unknown_name("territory", text, self.map.territories().map(name)),
        }
    }
}

fn matching(names: &[(Territory, Spelling)], fits: impl Fn(&Spelling) -> bool) -> Option<Found> {
    let fitting = names.iter().filter(|(_, name)| fits(name));
    let found: Vec<_> = fitting.map(|&(territory, _)| territory).collect();
    match found[..] {
        [] => None,
        [territory] => Some(Found::Only(territory)),
        _ => Some(Found::Several(found)),
    }
}
