use std::fmt::{self, Write};

use crate::{Message, ToMessage};

/// Shows any text as one quoted name, which [`Words::name`](super::Words::name) reads back.
///
/// `"` and `\` get a backslash, and each [control character](is_control) becomes a code such as
/// `\u{1b}`.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.0.chars() {
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                _ if is_control(c) => write!(f, "{}", c.escape_unicode())?,
                _ => f.write_char(c)?,
            }
        }
        f.write_char('"')
    }
}

impl ToMessage for Quoted<'_> {
    fn to_message(&self) -> Message {
        Message::text(self)
    }
}

/// A pattern for one line, read from its start, that matches `wanted` only outside quoted names.
#[cfg(any(feature = "json", feature = "proptest"))]
pub(crate) fn outside_quotes(wanted: char) -> impl FnMut(char) -> bool {
    let (mut in_quotes, mut is_escaped) = (false, false);
    move |c| {
        in_quotes ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        c == wanted && !in_quotes
    }
}

/// Whether a character would act on a terminal or break a line, and not just be drawn: Unicode's
/// control characters, its line and paragraph separators, its controls of the direction of text,
/// and the byte-order mark.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{61c}'
                | '\u{200e}'
                | '\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2066}'..='\u{2069}'
                | '\u{feff}'
        )
}
