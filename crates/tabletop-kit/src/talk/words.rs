//! Small pieces of English.

use std::fmt::Display;

pub use crate::text::list::listed;

/// A count with its noun, such as `1 army` or `3 armies`.
pub fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}

/// Every item, as `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "and", usize::MAX)
}

/// A clause as a sentence: with a capital, and a full stop unless it has its own.
pub fn sentence(clause: impl Display) -> String {
    let mut text = capitalised(clause);
    if !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}

/// Text with its first letter a capital, if that is a plain one.
pub fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A number with commas between its thousands.
pub fn grouped(number: impl Into<u128>) -> String {
    let mut digits = number.into().to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// A chance as a percentage. What is not certain never shows as 0% or 100%.
pub fn percent(chance: f64) -> String {
    if chance > 0.0 && chance < 0.0005 {
        "<0.1%".into()
    } else if (0.9995..1.0).contains(&chance) {
        ">99.9%".into()
    } else {
        format!("{:.1}%", chance * 100.0)
    }
}
