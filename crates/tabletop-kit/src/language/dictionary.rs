//! [`Language`]: looking translations up.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use super::plural::PluralRule;

pub(super) const ENGLISH: &str = "en";
/// The context of the words that people type. A translation lists its spellings with `|` between.
#[cfg(feature = "talk")]
const TYPED: &str = "typed";

/// A language, with its translations. The default is English, which needs none. A message that has
/// no translation stays in English. A clone shares its memory.
#[derive(Clone, Default)]
pub struct Language {
    /// The first that has a message is used.
    pub(super) dictionaries: Vec<Arc<Dictionary>>,
}

/// What one file holds.
pub(super) struct Dictionary {
    pub(super) code: String,
    pub(super) plural: PluralRule,
    /// The forms of each translation, by its context and then by its English text.
    pub(super) entries: HashMap<String, HashMap<String, Vec<String>>>,
}

impl Language {
    /// Its code, such as `en`, `zh` or `pt_BR`.
    pub fn code(&self) -> &str {
        self.dictionaries.first().map_or(ENGLISH, |it| &it.code)
    }

    /// This language, with `other` for the messages that it lacks.
    #[must_use]
    pub fn or(mut self, other: Self) -> Self {
        for dictionary in other.dictionaries {
            // A file that both have keeps its later place, so the kit's stays behind a game's.
            self.dictionaries.retain(|it| !Arc::ptr_eq(it, &dictionary));
            self.dictionaries.push(dictionary);
        }
        self
    }

    /// The translation of a text, in the form for `count` if it has a plural.
    pub(super) fn find(&self, context: &str, english: &str, count: Option<u64>) -> Option<&str> {
        self.dictionaries.iter().find_map(|dictionary| {
            let forms = dictionary.entries.get(context)?.get(english)?;
            let form = count.map_or(Some(0), |count| dictionary.plural.form(count))?;
            forms.get(form).map(String::as_str)
        })
    }

    /// Each way to type a word in this language, with the English word.
    #[cfg(feature = "talk")]
    pub(crate) fn typed_words(&self) -> impl Iterator<Item = (&str, &str)> {
        let entries = (self.dictionaries.iter()).filter_map(|it| it.entries.get(TYPED));
        entries.flat_map(|entries| {
            // If two words share a spelling, the same one must win in every run.
            let mut entries = Vec::from_iter(entries);
            entries.sort();
            entries.into_iter().flat_map(|(english, forms)| {
                let spellings = forms.iter().flat_map(|it| it.split('|'));
                spellings.map(|spelling| (spelling, english.as_str()))
            })
        })
    }

    /// The ways to type an English word in this language, the usual one first.
    #[cfg(feature = "talk")]
    pub fn spellings(&self, english: &str) -> impl Iterator<Item = &str> {
        (self.find(TYPED, english, None).into_iter()).flat_map(|it| it.split('|'))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.code()).finish()
    }
}
