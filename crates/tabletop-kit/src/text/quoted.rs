use std::borrow::Cow;
use std::fmt::{self, Write};

use super::ParseError;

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

/// Splits what follows an opening quote into the name and what follows its closing quote.
pub(super) fn unquote(mut rest: &str) -> Result<(Cow<'_, str>, &str), ParseError> {
    let mut name = Cow::Borrowed("");
    loop {
        let stop = rest.find(['"', '\\']).ok_or(ParseError::UnclosedQuote)?;
        name += &rest[..stop];
        let after = &rest[stop + 1..];
        if rest[stop..].starts_with('"') {
            return Ok((name, after));
        }
        let (c, after) = unescape(after).ok_or(ParseError::BadEscape)?;
        name.to_mut().push(c);
        rest = after;
    }
}

/// Reads what follows a backslash.
fn unescape(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    match chars.next()? {
        c @ ('"' | '\\') => Some((c, chars.as_str())),
        'u' | 'U' => {
            let (digits, rest) = chars.as_str().strip_prefix('{')?.split_once('}')?;
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        }
        _ => None,
    }
}
