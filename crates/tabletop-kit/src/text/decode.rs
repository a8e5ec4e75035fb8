use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};

/// The text of a record or a config: UTF-8, or UTF-16 with a byte-order mark. The mark is dropped.
///
/// # Errors
///
/// If it is anything else. Guessing would change names in silence, and the next save would keep the damage.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotUtf8> {
    match UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, _, true) => {
            let damaged = |line: &str| line.contains(char::REPLACEMENT_CHARACTER);
            let line = 1 + super::lines(&text).position(damaged).unwrap_or(0);
            Err(NotUtf8 { line })
        }
    }
}

/// The text of a file that old Windows programs also write, such as a Risk map. It is read as
/// Windows-1252 unless it is UTF-8 or has a byte-order mark. After a mark, bad bytes become U+FFFD.
pub fn decode_or_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    let unless_marked = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    unless_marked.decode(bytes).0
}

/// A file is neither UTF-8, nor UTF-16 with a byte-order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("line {line}: {NOT_UTF_8}")]
#[non_exhaustive]
pub struct NotUtf8 {
    /// The first line with bytes that cannot be read, from 1.
    pub line: usize,
}

pub(crate) const NOT_UTF_8: &str = "this is not UTF-8 text: save the file as UTF-8";
