//! Text on its way to standard output: wrapping and colour.

use std::io::{self, Write};

use anstyle::AnsiColor::{Blue, BrightBlue, Cyan, Green, Magenta, Red, Yellow};
use anstyle::Style;
use anyhow::Result;
use serde::Serialize;
use tabletop_kit::talk::{Line, Page, Text, Tone};
use textwrap::WordSeparator;
use textwrap::core::Word;

fn style(tone: Tone) -> Style {
    let seats = [Green, Red, Cyan, Yellow, Magenta, BrightBlue];
    match tone {
        Tone::Strong => Style::new().bold(),
        Tone::Faint | Tone::Heat(0) => Style::new().dimmed(),
        Tone::Heat(1) => Cyan.on_default(),
        Tone::Good | Tone::Heat(2) => Green.on_default(),
        Tone::Notice | Tone::Heat(3) => Yellow.on_default(),
        Tone::Heat(_) => Red.on_default(),
        Tone::Alarm => Red.on_default().bold(),
        Tone::Water => Blue.on_default(),
        Tone::Seat(seat) => seats[seat.index() % seats.len()].on_default(),
        Tone::StrongSeat(seat) => style(Tone::Seat(seat)).bold(),
        _ => Style::new(),
    }
}

/// Text with the codes of its colours. Printing drops them where colour is not wanted.
pub(crate) fn painted(text: &Text) -> String {
    let spans = text.spans().map(|(tone, text)| (style(tone), text));
    String::from_iter(spans.map(|(style, text)| format!("{style}{text}{style:#}")))
}

/// Text with nothing in it that a terminal would act on.
pub(crate) fn printable(text: &str) -> String {
    Text::from(text).to_string()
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

/// Whether some pages and a prompt of so many rows are in sight at once, as all is in a pipe.
pub(crate) fn fits(pages: &[&Page], prompt: usize) -> bool {
    let needed = || pages.iter().copied().map(height).sum::<usize>() + prompt;
    rows().is_none_or(|rows| needed() <= rows)
}

/// The rows that a page takes.
pub(crate) fn height(page: &Page) -> usize {
    laid_out(page).lines().count()
}

fn laid_out(page: &Page) -> String {
    let columns = columns();
    let lines = page.lines().iter();
    lines.map(|line| wrapped(line, columns) + "\n").collect()
}

fn wrapped(line: &Line, columns: usize) -> String {
    let (head, text) = (painted(&line.head), painted(&line.text));
    if !line.is_prose {
        return head + &text;
    }
    let indent = " ".repeat(line.head.width());
    let options = textwrap::Options::new(columns)
        .initial_indent(&head)
        .subsequent_indent(&indent)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(&text, options)
}

/// The pieces between which a line may break: after spaces, and in a script without them, such as
/// Chinese, before any letter that is not in a command or just inside a bracket.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide = |c: char| !c.is_ascii() && Text::from(c).width() > 1;
    let (mut words, mut start, mut is_in_command) = (Vec::new(), 0, false);
    for (before, (at, next)) in line.chars().zip(line.char_indices().skip(1)) {
        is_in_command ^= before == '`';
        let is_between_letters = is_wide(before) && is_wide(next) && next.is_alphabetic();
        let is_held = is_in_command || "（《“「".contains(before);
        if before == ' ' && next != ' ' || is_between_letters && !is_held {
            words.push(Word::from(&line[start..at]));
            start = at;
        }
    }
    words.extend((start < line.len()).then(|| Word::from(&line[start..])));
    Box::new(words.into_iter())
}

/// Writes text to standard output at once.
pub(crate) fn write(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Prints all but the last line of a long question, and gives the prompt that is left.
pub(crate) fn prompt(question: &str) -> Result<String> {
    const ROOM_TO_ANSWER: usize = 12;
    let options = textwrap::Options::new(columns() - ROOM_TO_ANSWER)
        .word_separator(WordSeparator::Custom(words));
    let mut lines = textwrap::fill(&printable(question), options);
    let last = lines.split_off(lines.rfind('\n').map_or(0, |end| end + 1));
    write(&lines)?;
    Ok(last + "> ")
}

pub(crate) fn print(page: &Page) -> Result<()> {
    write(&laid_out(page))
}

/// Prints a value as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> Result<()> {
    write(&(serde_json::to_string(value)? + "\n"))
}

/// Prints a value as JSON if that is wanted, and otherwise its page.
pub(crate) fn print_either(
    json: bool,
    value: &impl Serialize,
    page: impl FnOnce() -> Page,
) -> Result<()> {
    if json {
        print_json(value)
    } else {
        print(&page())
    }
}
