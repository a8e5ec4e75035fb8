//! The names of territories and regions: safe to print, and never two that read alike.

use std::collections::BTreeMap;

use super::Map;

/// Names in map order, each found again whatever its letter case and spacing.
#[derive(Clone, Default)]
pub(super) struct Names {
    names: Vec<String>,
    by_key: BTreeMap<String, usize>,
}

impl Names {
    /// Adds a name at the end, unless one that reads alike is there. Says whether it did.
    pub(super) fn push(&mut self, name: &str) -> bool {
        let next = self.names.len();
        let added = *self.by_key.entry(key(name)).or_insert(next) == next;
        if added {
            self.names.push(name.to_owned());
        }
        added
    }

    pub(super) fn find(&self, name: &str) -> Option<usize> {
        self.by_key.get(&key(name)).copied()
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
    single_spaced(name).to_lowercase()
}

fn single_spaced(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a character could move the cursor, or reorder the text around it.
fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a map can hold this name as it is.
pub(super) fn is_valid(name: &str) -> bool {
    (1..=Map::MAX_NAME_LENGTH).contains(&name.chars().count())
        && !name.contains(is_control)
        && name == single_spaced(name)
}
