//! Several things in one phrase.

use std::fmt::Display;

/// Such as `a, b and c`, where `joint` is `and`. Items past `most` are only counted.
#[cfg_attr(not(feature = "talk"), expect(unreachable_pub))]
pub fn listed(items: impl IntoIterator<Item = impl Display>, joint: &str, most: usize) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > most.saturating_add(1) {
        let more = items.split_off(most).len();
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {joint} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Such as "`one`, `again` or `salvo`".
pub(crate) fn either(words: impl Iterator<Item = impl Display>) -> String {
    listed(words.map(|word| format!("`{word}`")), "or", usize::MAX)
}
