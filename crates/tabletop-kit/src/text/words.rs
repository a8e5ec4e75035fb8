use std::borrow::Cow;
use std::str::FromStr;

use super::ParseError;
use super::list::either;
use crate::Seat;

/// A reader of the words, commas and quoted names of one line.
///
/// Each `what` says what is wanted, for the error: `"a number of ships"`.
///
/// ```
/// use tabletop_kit::text::Words;
///
/// let order = Words::new(r#"PLACE  3 "New Guinea"  # a comment"#).whole(|words| {
///     words.expect("place")?;
///     Ok((words.value::<u32>("a count")?, words.name("a territory")?))
/// })?;
/// assert_eq!(order, (3, "New Guinea".into()));
/// # Ok::<(), tabletop_kit::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Words<'a> {
    /// Never starts with white space or a comment.
    rest: &'a str,
}

impl<'a> Words<'a> {
    /// A reader at the start of `line`.
    pub fn new(line: &'a str) -> Self {
        let rest = line.trim_start();
        // A comment hides one line only, so text of several lines is not silently cut short.
        let is_comment = rest.starts_with('#') && !rest.trim_end().contains(['\n', '\r']);
        Self {
            rest: if is_comment { "" } else { rest },
        }
    }

    /// Whether the line is used up.
    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    #[cfg(feature = "json")]
    pub(crate) fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    /// Reads the rest of the line with `read`.
    ///
    /// # Errors
    ///
    /// If `read` fails, or leaves something unread.
    pub fn whole<T>(
        mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let value = read(&mut self)?;
        if self.is_empty() {
            Ok(value)
        } else {
            Err(self.unexpected("the end of the line"))
        }
    }

    /// Takes the next word, or `","`, if it is `keyword` in any letter case, and says whether it did.
    pub fn take(&mut self, keyword: &str) -> bool {
        let (word, rest) = self.split();
        let found = word.eq_ignore_ascii_case(keyword);
        if found {
            *self = Self::new(rest);
        }
        found
    }

    /// Takes `keyword`.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    pub fn expect(&mut self, keyword: &str) -> Result<(), ParseError> {
        self.choice(&[(keyword, ())])
    }

    /// Takes one of several keywords, and gives the value that goes with it.
    ///
    /// # Errors
    ///
    /// If none of them comes next. The error lists them.
    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T, ParseError> {
        if let Some(&(_, value)) = choices.iter().find(|(keyword, _)| self.take(keyword)) {
            return Ok(value);
        }
        Err(self.unexpected(&either(choices.iter().map(|(keyword, _)| keyword))))
    }

    /// Takes the next word, as it is written.
    ///
    /// # Errors
    ///
    /// If a comma, a quoted name or nothing comes next.
    pub fn word(&mut self, what: &str) -> Result<&'a str, ParseError> {
        let (word, rest) = self.split();
        if word.is_empty() || word == "," {
            return Err(self.unexpected(what));
        }
        *self = Self::new(rest);
        Ok(word)
    }

    /// Takes the next word as a number, or as anything else that parses from one word.
    ///
    /// # Errors
    ///
    /// If it does not parse.
    pub fn value<T: FromStr>(&mut self, what: &str) -> Result<T, ParseError> {
        let word = self.word(what)?;
        word.parse().map_err(|_| ParseError::unexpected(what, word))
    }

    /// Takes a seat's number.
    ///
    /// # Errors
    ///
    /// If something else comes next.
    pub fn seat(&mut self) -> Result<Seat, ParseError> {
        self.value("a seat's number")
    }

    /// Takes a name as [`Quoted`](super::Quoted) writes it.
    ///
    /// # Errors
    ///
    /// If no quoted name comes next, or it is not closed or has a bad escape.
    pub fn name(&mut self, what: &str) -> Result<Cow<'a, str>, ParseError> {
        let Some(opened) = self.rest.strip_prefix('"') else {
            return Err(self.unexpected(&format!("{what} in quotes")));
        };
        let (name, rest) = unquote(opened)?;
        *self = Self::new(rest);
        Ok(name)
    }

    /// Whether a quoted name comes next.
    pub fn at_name(&self) -> bool {
        self.rest.starts_with('"')
    }

    /// The error for finding whatever comes next where `what` should be.
    pub fn unexpected(&self, what: &str) -> ParseError {
        match self.split() {
            ("", "") => ParseError::missing(what),
            ("", rest) => ParseError::unexpected(what, rest.trim_end()),
            (word, _) => ParseError::unexpected(what, word),
        }
    }

    /// The next word or comma, which is empty before a quoted name, and what follows it.
    fn split(&self) -> (&'a str, &'a str) {
        if self.rest.starts_with(',') {
            return self.rest.split_at(1);
        }
        let ends_word = |c: char| c.is_whitespace() || matches!(c, ',' | '"' | '#');
        self.rest
            .split_at(self.rest.find(ends_word).unwrap_or(self.rest.len()))
    }
}

/// Splits what follows an opening quote into the name and what follows its closing quote.
fn unquote(mut rest: &str) -> Result<(Cow<'_, str>, &str), ParseError> {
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
