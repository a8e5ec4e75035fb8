//! Lines from a terminal, with editing, history and completion.

use std::io::ErrorKind::InvalidData;
use std::io::{self, Write};

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Helper, Highlighter, Hinter, Validator};
use tabletop_kit::Wording;
use tabletop_kit::talk::Vocabulary;

use crate::exit::Stop;

/// Whether the terminal can be drawn on. On these, the editor would read lines and miss Ctrl-C.
pub(super) fn is_supported() -> bool {
    let kind = std::env::var("TERM").unwrap_or_default().to_lowercase();
    !["dumb", "cons25", "emacs"].contains(&kind.as_str())
}

pub(super) struct Editor(rustyline::Editor<Tab, DefaultHistory>);

impl Editor {
    pub(super) fn new() -> Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true);
        Ok(Self(rustyline::Editor::with_config(config.build())?))
    }

    pub(super) fn complete(&mut self, vocabulary: Vocabulary, wording: Wording) {
        self.0.set_helper(Some(Tab(vocabulary, wording)));
    }

    pub(super) fn read(&mut self, prompt: &str) -> Result<Vec<u8>> {
        const NOT_TEXT: [u8; 1] = [0xff];
        match self.0.readline(prompt) {
            Ok(line) => Ok(line.into()),
            Err(ReadlineError::Interrupted) => Err(Stop::Interrupted.into()),
            Err(ReadlineError::Eof) => Err(Stop::EndOfInput.into()),
            Err(ReadlineError::Io(error)) if error.kind() == InvalidData => Ok(NOT_TEXT.into()),
            Err(error) => Err(error.into()),
        }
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

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Tab(Vocabulary, Wording);

impl Completer for Tab {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let (start, words) = self.0.complete(&self.1, &line[..cursor]);
        let end = match words.len() {
            1 if line[..start].ends_with('"') => "\" ",
            1 => " ",
            _ => "",
        };
        let words = words.iter().map(|word| format!("{word}{end}")).collect();
        Ok((start, words))
    }
}
