//! Several keywords in one phrase.

use std::fmt::Display;

use crate::Message;

/// Such as "`one`, `again` or `salvo`".
pub(crate) fn either(words: impl Iterator<Item = impl Display>) -> String {
    Message::any_of(words.map(|word| format!("`{word}`"))).into()
}
