//! The forms that a setting can have: how it is written in a record, and which values it takes.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Keywords;
use crate::text::list::either;
use crate::text::{Lines, ParseError, Words};

/// How many of a number's lowest values the property tests try, unless its form names others.
const NUMBERS_TRIED: usize = 8;

type Writer<T, S> = dyn Fn(&T, &S, &mut dyn Write) -> fmt::Result;
/// It is told whether the setting's line must be there, and gives `None` if it is not.
type Reader<T, S> = dyn Fn(&mut Lines<'_>, &S, bool) -> Result<Option<T>, ParseError>;

/// How a setting of type `T`, among the settings `S`, is written in a record, and which values it
/// takes. Start from [`flag`], [`keyword`], [`number`] or [`lines`].
///
/// A setting that has its default gets no line, so a record from before the setting existed plays
/// as it did. A default can therefore never change.
pub struct Form<T, S> {
    pub(super) write: Box<Writer<T, S>>,
    pub(super) read: Box<Reader<T, S>>,
    pub(super) is_always_written: bool,
    pub(super) tried: Vec<T>,
    pub(super) values: Values,
}

/// What people and schemas are told of a setting's values.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    /// Such as "a whole number from 2 to 6".
    pub(crate) in_words: Option<String>,
    pub(crate) range: Option<RangeInclusive<i64>>,
    /// A shorter way to write the default than its type's own, as JSON text.
    pub(crate) short_default: Option<&'static str>,
}

/// A yes or no. Yes is a line with the keyword alone. No, where it needs a line, has `no` after it.
pub fn flag<S: 'static>(keyword: &'static str) -> Form<bool, S> {
    let write = move |&is_set: &bool, _: &S, out: &mut dyn Write| match is_set {
        true => writeln!(out, "{keyword}"),
        false => writeln!(out, "{keyword} no"),
    };
    Form::new(write, read_line(keyword, |words| Ok(!words.take("no"))))
        .tried([false, true])
        .takes("`true` or `false`")
}

/// One of the words of an enum, after the keyword.
pub fn keyword<T: Keywords, S: 'static>(keyword: &'static str) -> Form<T, S> {
    let in_json = T::KEYWORDS.iter().map(|(word, _)| word.replace('-', "_"));
    let write =
        move |value: &T, _: &S, out: &mut dyn Write| writeln!(out, "{keyword} {}", value.keyword());
    Form::new(write, read_line(keyword, T::read))
        .tried(T::KEYWORDS.iter().map(|&(_, value)| value))
        .takes(either(in_json))
}

/// A whole number after the keyword. `T` is a number, or an `Option` of one that is `None` by default.
pub fn number<N, T, S>(keyword: &'static str, range: RangeInclusive<N>) -> Form<T, S>
where
    N: Copy + Display + FromStr + PartialOrd + TryInto<i64> + 'static,
    RangeInclusive<N>: Iterator<Item = N>,
    T: Copy + From<N> + Into<Option<N>> + 'static,
    S: 'static,
{
    let (least, most) = (*range.start(), *range.end());
    let wanted = format!("a whole number from {least} to {most}");
    let write = move |&value: &T, _: &S, out: &mut dyn Write| match value.into() {
        Some(number) => writeln!(out, "{keyword} {number}"),
        None => Ok(()),
    };
    let what = wanted.clone();
    let read = read_line(keyword, move |words| {
        let word = words.word(&what)?;
        let number = word.parse().ok().filter(|it| (least..=most).contains(it));
        (number.map(T::from)).ok_or_else(|| ParseError::unexpected(&what, word))
    });
    let tried = range.take(NUMBERS_TRIED).map(T::from);
    let wide = |number: N| number.try_into().unwrap_or(i64::MAX);
    Form::new(write, read)
        .tried(tried)
        .takes(wanted)
        .range(wide(least)..=wide(most))
}

/// Any other value, with lines of its own. `write` is called for the default too, and may write
/// nothing for it.
pub fn lines<T: 'static, S: 'static>(
    write: fn(&T, &mut dyn Write) -> fmt::Result,
    read: fn(&mut Lines<'_>) -> Result<T, ParseError>,
) -> Form<T, S> {
    let write = move |value: &T, _: &S, out: &mut dyn Write| write(value, out);
    let read = move |lines: &mut Lines<'_>, _: &S, _| read(lines).map(Some);
    Form::new(write, read).always()
}

/// As [`lines`], for a value whose lines depend on earlier settings, as cards do on the map.
pub fn lines_after<T: 'static, S: 'static>(
    write: fn(&T, &S, &mut dyn Write) -> fmt::Result,
    read: fn(&mut Lines<'_>, &S) -> Result<T, ParseError>,
) -> Form<T, S> {
    let read = move |lines: &mut Lines<'_>, settings: &S, _| read(lines, settings).map(Some);
    Form::new(write, read).always()
}

fn read_line<T, S>(
    keyword: &'static str,
    read: impl Fn(&mut Words<'_>) -> Result<T, ParseError> + 'static,
) -> impl Fn(&mut Lines<'_>, &S, bool) -> Result<Option<T>, ParseError> + 'static
where
    T: 'static,
    S: 'static,
{
    move |lines, _, is_required| match is_required {
        true => lines.required(keyword, &read).map(Some),
        false => lines.optional(keyword, &read),
    }
}

impl<T, S> Form<T, S> {
    fn new(
        write: impl Fn(&T, &S, &mut dyn Write) -> fmt::Result + 'static,
        read: impl Fn(&mut Lines<'_>, &S, bool) -> Result<Option<T>, ParseError> + 'static,
    ) -> Self {
        Self {
            write: Box::new(write),
            read: Box::new(read),
            is_always_written: false,
            tried: Vec::new(),
            values: Values::default(),
        }
    }

    /// Makes its line one that every record has, even for the default.
    #[must_use]
    pub fn always(mut self) -> Self {
        self.is_always_written = true;
        self
    }

    /// Sets the values that the property tests try, besides the default.
    #[must_use]
    pub fn tried(mut self, values: impl IntoIterator<Item = T>) -> Self {
        self.tried = values.into_iter().collect();
        self
    }

    /// States the range of a number, or of a list's length, for the schema.
    #[must_use]
    pub fn range(mut self, range: RangeInclusive<i64>) -> Self {
        self.values.range = Some(range);
        self
    }

    /// Says what JSON it takes, for the error when it is given something else: "a list of two names".
    #[must_use]
    pub fn takes(mut self, values: impl Into<String>) -> Self {
        self.values.in_words = Some(values.into());
        self
    }

    /// Gives the JSON that people are shown for the default, if there is a shorter way to write it.
    #[must_use]
    pub fn short_default(mut self, json: &'static str) -> Self {
        self.values.short_default = Some(json);
        self
    }
}

impl<T, S> fmt::Debug for Form<T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut form = f.debug_struct("Form");
        form.field("values", &self.values).finish_non_exhaustive()
    }
}
