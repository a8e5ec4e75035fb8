//! The names of territories and regions: safe to print, and never two that read alike.

use std::collections::BTreeMap;

use tabletop_kit::text;
use unicode_normalization::UnicodeNormalization;

pub(super) const MAX_CHARS: usize = 100;
const REPLACEMENT: &str = "\u{fffd}";

/// Names in map order, each found again whatever its letter case and spacing, and whether or not
/// its accents are composed.
#[derive(Clone, Default)]
pub(super) struct Names {
    names: Vec<String>,
    by_key: BTreeMap<String, usize>,
    /// The names that are not ASCII. A record may hold two that differ only in how their accents
    /// are written, so this is the second place to look, and such names are not repeats.
    by_decomposed_key: BTreeMap<String, usize>,
}

impl Names {
    /// Adds a name at the end, unless one that reads alike is there. Says whether it did.
    pub(super) fn push(&mut self, name: &str) -> bool {
        let next = self.names.len();
        let added = *self.by_key.entry(key(name)).or_insert(next) == next;
        if added {
            self.names.push(name.to_owned());
            if !name.is_ascii() {
                let key = decomposed_key(name);
                self.by_decomposed_key.entry(key).or_insert(next);
            }
        }
        added
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        let decomposed = || self.by_decomposed_key.get(&decomposed_key(name));
        self.by_key.get(&key(name)).or_else(decomposed).copied()
    }

    /// The name at `index`, or `?` past the end.
    pub(super) fn get(&self, index: usize) -> &str {
        self.names.get(index).map_or("?", String::as_str)
    }

    pub(super) fn all(&self) -> &[String] {
        &self.names
    }
}

/// What is left of a name when letter case and spacing are set aside.
fn key(name: &str) -> String {
    text::fold(&single_spaced(name))
}

/// The [`key`] with every accent apart from its letter.
fn decomposed_key(name: &str) -> String {
    // Folding can compose an accent, and depends on the order of those that are not composed.
    key(&name.nfd().collect::<String>()).nfd().collect()
}

pub(super) fn single_spaced(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a character could move the cursor, reorder the text around it, or hide in a name.
fn is_control(c: char) -> bool {
    text::is_control(c) || matches!(c, '\u{200b}' | '\u{2060}'..='\u{206f}')
}

/// Whether a name has nothing that a person could see and type.
pub(super) fn is_blank(name: &str) -> bool {
    // The soft hyphen, the joiners, and the letters and Braille cell that are drawn as a space.
    const UNSEEN: &str = "\u{ad}\u{200c}\u{200d}\u{115f}\u{1160}\u{3164}\u{ffa0}\u{2800}";
    let is_unseen = |c: char| c.is_whitespace() || is_control(c) || UNSEEN.contains(c);
    name.chars()
        .all(|c| is_unseen(c) || c == char::REPLACEMENT_CHARACTER)
}

/// The nearest name that a map can hold.
pub(super) fn tidy(name: &str) -> String {
    let name = single_spaced(name).replace(is_control, REPLACEMENT);
    if name.is_empty() {
        return REPLACEMENT.into();
    }
    with_ending(&name, "")
}

/// `name` and then `ending`, with the name cut short if the two would be too long.
fn with_ending(name: &str, ending: &str) -> String {
    let kept: String = name.chars().take(MAX_CHARS - ending.len()).collect();
    format!("{}{ending}", kept.trim_end())
}

/// Numbers the repeats among tidy names: `Paris`, `Paris (2)`. Every other name stays as it is.
pub(super) fn make_distinct<'a>(names: impl Iterator<Item = &'a mut String>) {
    let mut taken = Names::default();
    let repeats: Vec<_> = names.filter(|name| !taken.push(name)).collect();
    let mut counts = BTreeMap::new();
    for name in repeats {
        let count = counts.entry(key(name)).or_insert(1);
        *name = loop {
            *count += 1;
            let numbered = with_ending(name, &format!(" ({count})"));
            if taken.push(&numbered) {
                break numbered;
            }
        };
    }
}
