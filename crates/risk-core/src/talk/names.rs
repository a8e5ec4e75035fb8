//! Finding the territory that a person means.

use tabletop_kit::talk::TalkError;
use tabletop_kit::talk::typed::{plain, unaccented};
use tabletop_kit::text::Quoted;
use tabletop_kit::{Message, Wording, msg};

use super::world;
use crate::wording::territory_name;
use crate::{Map, Territory};

/// The words of a line that are never short for a name, or `place 3 on` would place on Ontario.
const SMALL_WORDS: [&str; 12] = [
    "all", "and", "at", "end", "from", "in", "into", "no", "on", "to", "with", "yes",
];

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

/// A map's names, in English and in the viewer's language, ready to be compared.
pub(super) struct Names<'a> {
    map: &'a Map,
    wording: &'a Wording,
    names: Vec<(Territory, Spelling)>,
    /// The labels of the drawn world.
    labels: Vec<(Territory, Spelling)>,
}

impl<'a> Names<'a> {
    pub(super) fn new(map: &'a Map, wording: &'a Wording) -> Self {
        let names = map.territories().map(|it| (it, territory_name(map, it)));
        let spelt = |(territory, name): (Territory, Message)| {
            spellings(&name, wording).map(move |it| (territory, Spelling::new(&it)))
        };
        Self {
            map,
            wording,
            names: names.flat_map(spelt).collect(),
            labels: world::labels(map).flat_map(spelt).collect(),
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
            None if typed.bare.is_empty() || SMALL_WORDS.contains(&&*typed.bare) => Found::Nothing,
            None => short().unwrap_or(Found::Nothing),
        }
    }

    /// Why the text names no single territory, with the candidates.
    pub(super) fn complaint(&self, text: &str) -> TalkError {
        let name = |territory| territory_name(self.map, territory);
        if let Found::Several(found) = self.find(text) {
            return TalkError::ambiguous(text, found.into_iter().map(name));
        }
        let names = self.map.territories().map(name);
        let names = names.flat_map(|name| spellings(&name, self.wording));
        TalkError::unknown_name(msg!("territory"), text, names)
    }
}

/// A name as it is sure to be understood. One on a user's map could be a keyword, so it has quotes.
pub(super) fn typed_name(map: &Map, territory: Territory) -> Message {
    match map.is_classic() {
        true => territory_name(map, territory),
        false => Quoted(map.name(territory)).into(),
    }
}

/// A name in English, and then in the viewer's language if it differs there.
fn spellings(name: &Message, wording: &Wording) -> impl Iterator<Item = String> + use<> {
    let english = name.to_string();
    let translated = Some(wording.say(name)).filter(|it| *it != english);
    [english].into_iter().chain(translated)
}

fn matching(names: &[(Territory, Spelling)], fits: impl Fn(&Spelling) -> bool) -> Option<Found> {
    let fitting = names.iter().filter(|(_, name)| fits(name));
    let mut found: Vec<_> = fitting.map(|&(territory, _)| territory).collect();
    found.dedup();
    match found[..] {
        [] => None,
        [territory] => Some(Found::Only(territory)),
        _ => Some(Found::Several(found)),
    }
}
