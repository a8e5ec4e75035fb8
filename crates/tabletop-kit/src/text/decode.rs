use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};

/// The text of a file as editors save it: UTF-8 with or without a byte-order mark, UTF-16 with a
/// mark, or else Latin-1 as Windows extends it. The mark is dropped.
///
/// In a file with a mark, what does not decode becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unless_marked = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    unless_marked.decode(bytes).0
}
