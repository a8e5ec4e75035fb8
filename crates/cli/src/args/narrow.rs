//! The full-width digits and marks of East Asian keyboards, read as the ordinary ones.

use std::ffi::OsStr;

use clap::builder::TypedValueParser;
use clap::{Arg, Command};
use tabletop_kit::talk::typed::plain;

/// A flag's parser, which is given the value in [`plain`] form.
#[derive(Clone)]
pub(super) struct Narrow<P>(pub(super) P);

impl<P: TypedValueParser> TypedValueParser for Narrow<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        let text = value.to_str().map(plain);
        let value = text.as_ref().map_or(value, OsStr::new);
        self.0.parse_ref(command, flag, value)
    }
}

/// JSON or a bare word, with full-width forms made narrow. A string in quotes, which may be a name,
/// stays as it was typed.
pub(super) fn outside_quotes(text: &str) -> String {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let mut narrowed = String::new();
    for c in text.chars() {
        match c {
            _ if is_quoted || c.is_ascii() => narrowed.push(c),
            _ if c.is_whitespace() => narrowed.push(' '),
            _ => narrowed += &plain(c.encode_utf8(&mut [0; 4])),
        }
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
    }
    narrowed
}
