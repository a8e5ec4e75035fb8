//! What map files and card files share: lines under `[headings]`, with comments between.

use tabletop_kit::text;

/// The size of the largest file that is read.
pub(crate) const MAX_BYTES: usize = 1 << 20;

struct Line<'a> {
    number: usize,
    section: &'a str,
    /// `None` for the heading itself.
    entry: Option<&'a str>,
}

/// A line that is not what its section calls for.
pub(crate) struct BadLine {
    pub(crate) line: usize,
    pub(crate) expected: &'static str,
}

/// The lines of a file that are neither blank nor comments.
pub(crate) struct Sections<'a>(Vec<Line<'a>>);

impl<'a> Sections<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let mut section = "";
        let mut lines = Vec::new();
        for (line, number) in text::lines(text).zip(1..) {
            let line = line.trim_matches(is_padding);
            if is_blank(line) || is_comment(line) {
                continue;
            }
            let heading = heading(line);
            section = heading.unwrap_or(section);
            lines.push(Line {
                number,
                section,
                entry: heading.is_none().then_some(line),
            });
        }
        Self(lines)
    }

    pub(crate) fn first_line(&self) -> usize {
        self.0.first().map_or(1, |line| line.number)
    }

    /// The line on which a section first opens.
    pub(crate) fn start(&self, section: &str) -> Option<usize> {
        self.lines(section).next().map(|line| line.number)
    }

    /// Each entry of a section with its line, parsed. A section may open more than once.
    pub(crate) fn entries<T>(
        &self,
        section: &str,
        expected: &'static str,
        parse: impl Fn(&'a str) -> Option<T>,
    ) -> impl Iterator<Item = Result<(usize, T), BadLine>> {
        self.lines(section).filter_map(move |line| {
            let (entry, line) = (line.entry?, line.number);
            match parse(entry) {
                Some(parsed) => Some(Ok((line, parsed))),
                // `#1` can be a name, so such a line is a comment only if it is nothing else.
                None if entry.starts_with('#') => None,
                None => Some(Err(BadLine { line, expected })),
            }
        })
    }

    /// The entries that are in none of these sections, with their lines.
    pub(crate) fn outside(&self, sections: &[&str]) -> impl Iterator<Item = (usize, &'a str)> {
        let is_in = |line: &Line| {
            sections
                .iter()
                .any(|it| line.section.eq_ignore_ascii_case(it))
        };
        let lines = self.0.iter().filter(move |line| !is_in(line));
        lines.filter_map(|line| Some((line.number, line.entry?)))
    }

    fn lines(&self, section: &str) -> impl Iterator<Item = &Line<'a>> {
        let lines = self.0.iter();
        lines.filter(move |line| line.section.eq_ignore_ascii_case(section))
    }
}

/// White space, a byte-order mark left by joining files, or the end-of-file mark of DOS.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0')
}

/// A spreadsheet pads every row with commas, the empty ones too.
fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c == ',' || c.is_whitespace())
}

fn is_comment(line: &str) -> bool {
    line.starts_with(';') || matches!(line.split_whitespace().next(), Some("#" | "//"))
}

fn heading(line: &str) -> Option<&str> {
    let (name, rest) = line.strip_prefix('[')?.split_once(']')?;
    // With a comma inside the brackets it is a territory whose name opens with one.
    (is_blank(before_comment(rest)) && !name.contains(',')).then(|| name.trim())
}

/// Reads a whole number. One too large to hold stays too large for every limit.
pub(crate) fn number(field: &str) -> Option<u32> {
    let digits = field.strip_prefix('+').unwrap_or(field);
    let valid = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    valid.then(|| digits.parse().unwrap_or(u32::MAX))
}

/// The same for a number that may be negative.
pub(super) fn signed_number(field: &str) -> Option<i32> {
    let size = |digits| number(digits).map(|size| i32::try_from(size).unwrap_or(i32::MAX));
    match field.strip_prefix('-') {
        Some(digits) if !digits.starts_with('+') => size(digits).map(|size| -size),
        _ => size(field),
    }
}

/// The text up to a `;`. Only for places where no name can stand, since a name may hold one.
pub(crate) fn before_comment(text: &str) -> &str {
    text.split_once(';').map_or(text, |(text, _)| text).trim()
}
