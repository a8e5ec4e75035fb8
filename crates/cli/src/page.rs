//! Text on its way to standard output: wrapping, colour and alignment.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use serde::Serialize;
use tabletop_kit::Seat;
use unicode_width::UnicodeWidthStr;

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const NOTICE: Style = AnsiColor::Yellow.on_default();
pub(crate) const ALARM: Style = AnsiColor::Red.on_default().bold();
pub(crate) const WATER: Style = AnsiColor::Blue.on_default();

/// The colour of a seat's pieces.
pub(crate) fn colour(seat: Seat) -> Style {
    use AnsiColor::{BrightBlue, Cyan, Green, Magenta, Red, Yellow};
    let colours = [Green, Red, Cyan, Yellow, Magenta, BrightBlue];
    colours[seat.index() % colours.len()].on_default()
}

/// Text in a style. Printing drops the style where colour is not wanted.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    match text.to_string() {
        text if text.is_empty() => text,
        text => format!("{style}{text}{style:#}"),
    }
}

/// The columns that text takes on a terminal.
pub(crate) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(str::width).sum()
}

/// Text, filled with spaces to at least so many columns.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The terminal's columns and rows, if standard output is one.
fn terminal_size() -> Option<(usize, usize)> {
    let (columns, rows) = terminal_size::terminal_size_of(io::stdout())?;
    Some((columns.0.into(), rows.0.into()))
}

/// The columns to fill: the terminal's, as far as long lines are still easy to read.
pub(crate) fn columns() -> usize {
    terminal_size().map_or(80, |(columns, _)| columns.clamp(40, 120))
}

/// The terminal's rows, if standard output is one.
pub(crate) fn rows() -> Option<usize> {
    terminal_size().map(|(_, rows)| rows)
}

/// Whether so many lines are in sight at once, as any number are in a pipe.
pub(crate) fn fits(lines: usize) -> bool {
    rows().is_none_or(|rows| lines <= rows)
}

/// Writes text to standard output at once.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Writes a value to standard output as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

/// Lines that have not been printed yet.
#[derive(Default)]
pub(crate) struct Page(String);

impl Page {
    /// Adds prose, wrapped to the terminal.
    pub(crate) fn say(&mut self, text: impl Display) {
        self.hang("", text);
    }

    /// Adds prose after `head`, with its later lines starting under its first.
    pub(crate) fn hang(&mut self, head: &str, text: impl Display) {
        let indent = " ".repeat(width(head));
        let options = textwrap::Options::new(columns())
            .initial_indent(head)
            .subsequent_indent(&indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        self.draw(textwrap::fill(&text.to_string(), options));
    }

    /// Adds terms and their meanings, in two columns.
    pub(crate) fn define<'a>(
        &mut self,
        terms: impl Iterator<Item = &'a (&'a str, &'a str)> + Clone,
    ) {
        let widest = terms.clone().map(|(term, _)| width(term)).max();
        for (term, meaning) in terms {
            let term = pad(&paint(STRONG, term), widest.unwrap_or(0));
            self.hang(&format!("  {term}  "), meaning);
        }
    }

    /// Adds lines just as they are, but for spaces at their ends.
    pub(crate) fn draw(&mut self, text: impl Display) {
        for line in text.to_string().split('\n') {
            self.0.push_str(line.trim_end_matches(' '));
            self.0.push('\n');
        }
    }

    /// Adds an empty line.
    pub(crate) fn gap(&mut self) {
        self.0.push('\n');
    }

    /// Moves another page's lines to the end of this one.
    pub(crate) fn append(&mut self, other: Self) {
        self.0 += &other.0;
    }

    /// The number of lines.
    pub(crate) fn height(&self) -> usize {
        self.0.lines().count()
    }

    /// Prints the lines, which leaves the page empty.
    pub(crate) fn print(&mut self) -> Result<()> {
        print(&std::mem::take(&mut self.0))
    }
}
