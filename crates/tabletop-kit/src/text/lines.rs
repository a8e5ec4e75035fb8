use super::{ParseError, Words};

/// The lines of `text`, whether they end in LF, CRLF or CR, without a leading byte-order mark.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = without_mark(text);
    std::iter::from_fn(move || take_line(&mut rest))
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

fn take_line<'a>(text: &mut &'a str) -> Option<&'a str> {
    if text.is_empty() {
        return None;
    }
    let (line, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
    *text = rest
        .strip_prefix("\r\n")
        .or(rest.get(1..))
        .unwrap_or_default();
    Some(line)
}

/// A reader of lines that each start with a keyword. It passes over blank lines and comments.
///
/// Each method gives `read` the [`Words`] after the keyword, and checks that it uses them all.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    /// The next line that says something, whose number is `passed`.
    ahead: Option<Words<'a>>,
    rest: &'a str,
    passed: usize,
    number: usize,
    /// Whether the record has said that it leaves out the settings that have their defaults.
    pub(crate) omits_defaults: bool,
}

impl<'a> Lines<'a> {
    /// A reader at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        let mut lines = Self {
            ahead: None,
            rest: without_mark(text),
            passed: 0,
            number: 1,
            omits_defaults: false,
        };
        lines.look_ahead();
        lines
    }

    /// The number, from 1, of the line that was last read or found wanting.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Reads the next line, which must start with `keyword`.
    ///
    /// # Errors
    ///
    /// If it does not, or `read` fails or leaves something unread.
    pub fn required<T>(
        &mut self,
        keyword: &str,
        read: impl FnOnce(&mut Words<'a>) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let Some(mut words) = self.next_line() else {
            return Err(ParseError::missing(format_args!(
                "a line that starts with `{keyword}`"
            )));
        };
        words.expect(keyword)?;
        words.whole(read)
    }

    /// Reads the next line if it starts with `keyword`.
    ///
    /// # Errors
    ///
    /// If `read` fails or leaves something unread.
    pub fn optional<T>(
        &mut self,
        keyword: &str,
        read: impl FnOnce(&mut Words<'a>) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        if self
            .ahead
            .clone()
            .is_some_and(|mut words| words.take(keyword))
        {
            self.required(keyword, read).map(Some)
        } else {
            Ok(None)
        }
    }

    /// Reads lines for as long as they start with `keyword`.
    ///
    /// # Errors
    ///
    /// If `read` fails or leaves something unread.
    pub fn repeated<T>(
        &mut self,
        keyword: &str,
        mut read: impl FnMut(&mut Words<'a>) -> Result<T, ParseError>,
    ) -> Result<Vec<T>, ParseError> {
        std::iter::from_fn(|| self.optional(keyword, &mut read).transpose()).collect()
    }

    /// Something that changes with each line that is read.
    pub(crate) fn progress(&self) -> (usize, bool) {
        (self.passed, self.ahead.is_none())
    }

    pub(crate) fn next_line(&mut self) -> Option<Words<'a>> {
        self.number = self.passed.max(1);
        let words = self.ahead.take()?;
        self.look_ahead();
        Some(words)
    }

    fn look_ahead(&mut self) {
        while self.ahead.is_none()
            && let Some(line) = take_line(&mut self.rest)
        {
            self.passed += 1;
            self.ahead = Some(Words::new(line)).filter(|words| !words.is_empty());
        }
    }
}
