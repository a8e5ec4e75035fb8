//! Lines from a terminal, with editing, history and completion.

use std::io::{self, Write};

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Helper};

use super::{MAX_LINE_BYTES, Reply};
use crate::exit::Stop;
use crate::typed::plain;

/// Whether the terminal can be drawn on. On these, the editor would read lines and miss Ctrl-C.
pub(super) fn is_supported() -> bool {
    let kind = std::env::var("TERM").unwrap_or_default().to_lowercase();
    !["dumb", "cons25", "emacs"].contains(&kind.as_str())
}

pub(super) struct Editor(rustyline::Editor<Vocabulary, DefaultHistory>);

impl Editor {
    pub(super) fn new() -> Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true);
        Ok(Self(rustyline::Editor::with_config(config.build())?))
    }

    pub(super) fn complete(&mut self, verbs: Vec<String>, names: Vec<String>) {
        self.0.set_helper(Some(Vocabulary { verbs, names }));
    }

    pub(super) fn read(&mut self, prompt: &str) -> Result<Reply> {
        Ok(match self.0.readline(prompt) {
            Ok(line) if line.len() > MAX_LINE_BYTES => Reply::TooLong,
            Ok(line) => Reply::Line(line),
            Err(ReadlineError::Interrupted) => Reply::Stop(Stop::Interrupted),
            Err(ReadlineError::Eof) => Reply::Stop(Stop::EndOfInput),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Reply::NotText
            }
            Err(error) => return Err(error.into()),
        })
    }

    /// Clears the screen, the lines that have scrolled off it, and the history of commands.
    pub(super) fn wipe(&mut self) -> Result<()> {
        const CLEAR_SCROLLBACK: &[u8] = b"\x1b[3J";
        self.0.clear_history()?;
        self.0.clear_screen()?;
        let mut out = io::stdout();
        out.write_all(CLEAR_SCROLLBACK)?;
        Ok(out.flush()?)
    }
}

/// What the Tab key completes.
struct Vocabulary {
    verbs: Vec<String>,
    names: Vec<String>,
}

impl Vocabulary {
    /// Where the text to replace starts, and what could replace it. A name can have several words,
    /// so the longest end of the line that starts one is taken.
    fn candidates(&self, typed: &str) -> (usize, Vec<String>) {
        let starting = |words: &[String], start: usize| {
            let begun = plain(&typed[start..]);
            let ends_word = !begun.is_empty() && typed.ends_with(' ');
            let begun = if ends_word { begun + " " } else { begun };
            let fitting = words.iter().filter(|word| plain(word).starts_with(&begun));
            (start, fitting.cloned().collect::<Vec<_>>())
        };
        let word_starts = typed.match_indices([' ', '"']).map(|(index, _)| index + 1);
        let names = [0].into_iter().chain(word_starts);
        let mut found = [starting(&self.verbs, 0)]
            .into_iter()
            .chain(names.map(|start| starting(&self.names, start)));
        found
            .find(|(_, words)| !words.is_empty())
            .unwrap_or_default()
    }
}

impl Completer for Vocabulary {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (start, mut words) = self.candidates(&line[..cursor]);
        if let [only] = &mut words[..] {
            only.push_str(if line[..start].ends_with('"') {
                "\" "
            } else {
                " "
            });
        }
        Ok((start, words))
    }
}

impl Hinter for Vocabulary {
    type Hint = String;
}

impl Highlighter for Vocabulary {}

impl Validator for Vocabulary {}

impl Helper for Vocabulary {}

#[cfg(test)]
mod tests {
    use super::Vocabulary;

    fn candidates(typed: &str) -> (usize, Vec<String>) {
        let owned = |words: &[&str]| words.iter().map(|&word| word.into()).collect();
        let vocabulary = Vocabulary {
            verbs: owned(&["attack", "auto", "end"]),
            names: owned(&["Alaska", "East Africa", "Eastern Australia", "Egypt"]),
        };
        vocabulary.candidates(typed)
    }

    #[test]
    fn a_verb_is_completed_at_the_start_of_a_line() {
        assert_eq!(candidates("A"), (0, vec!["attack".into(), "auto".into()]));
    }

    #[test]
    fn a_name_is_completed_from_its_first_word() {
        assert_eq!(
            candidates("attack egypt east a"),
            (13, vec!["East Africa".into()])
        );
        assert_eq!(candidates("attack east "), (7, vec!["East Africa".into()]));
        assert_eq!(candidates("attack \"al"), (8, vec!["Alaska".into()]));
        assert_eq!(candidates("attack 東"), (0, vec![]));
    }
}
