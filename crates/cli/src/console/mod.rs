//! The conversation with people: what is shown, and the lines that come back.

mod editor;
mod plain;

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use self::editor::Editor;
use self::plain::Plain;
use crate::exit::Stop;
use crate::page::{self, NOTICE, Page, paint};
use crate::typed::plain;
use crate::words::{printable, sentence};

/// The longest line that is read. It has room for the longest trail, and for any command.
const MAX_LINE_BYTES: usize = 4096;

/// More rows than a screen of unknown size is likely to have.
const PLENTY_OF_ROWS: usize = 100;

/// Whether Ctrl-C has been pressed since the last look.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// What came of asking for a line.
enum Reply {
    Line(String),
    TooLong,
    NotText,
    Stop(Stop),
}

enum Source {
    Editor(Box<Editor>),
    Plain(Plain),
}

/// Standard input and output, at a terminal or through pipes.
pub(crate) struct Console {
    /// What is printed before the next question.
    pub(crate) page: Page,
    source: Source,
    is_terminal: bool,
    /// Lines that were typed or pasted before their questions were asked.
    ahead: VecDeque<String>,
}

impl Console {
    /// Opens the console. From now on, Ctrl-C is a [`Stop`] and does not end the program at once.
    pub(crate) fn open() -> Result<Self> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let source = if is_terminal && editor::is_supported() {
            Source::Editor(Box::new(Editor::new()?))
        } else {
            // A terminal shows what is typed by itself.
            Source::Plain(Plain::new(!is_terminal))
        };
        Ok(Self {
            page: Page::default(),
            source,
            is_terminal,
            ahead: VecDeque::new(),
        })
    }

    /// Whether a person is there to read the screen and to answer.
    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// Sets what the Tab key completes: a verb at the start of a line, and a name later in it.
    pub(crate) fn complete(&mut self, verbs: Vec<String>, names: Vec<String>) {
        if let Source::Editor(editor) = &mut self.source {
            editor.complete(verbs, names);
        }
    }

    /// Prints the page and asks for a line, until one comes that can be read.
    pub(crate) fn ask(&mut self, question: &str) -> Result<String> {
        loop {
            self.page.print()?;
            if let Some(line) = self.ahead.pop_front() {
                return Ok(line);
            }
            let prompt = format!("{question}> ");
            let reply = match &mut self.source {
                Source::Editor(editor) => editor.read(&prompt)?,
                Source::Plain(plain) => plain.read(&prompt)?,
            };
            match reply {
                Reply::Line(line) => {
                    let lines = line.trim_start_matches('\u{feff}').split('\n');
                    self.ahead.extend(lines.map(String::from));
                }
                Reply::TooLong => {
                    self.refuse(format!("a line may be at most {MAX_LINE_BYTES} bytes long"))
                }
                Reply::NotText => self.refuse("that line is not UTF-8 text"),
                Reply::Stop(stop) => return Err(stop.into()),
            }
        }
    }

    /// Asks until `read` accepts the answer. `help` and `quit` work as at any prompt.
    pub(crate) fn ask_until<T>(
        &mut self,
        question: &str,
        help: &str,
        read: impl Fn(&str) -> Result<T>,
    ) -> Result<T> {
        loop {
            let line = self.ask(question)?;
            match plain(&line).as_str() {
                "quit" | "exit" => return Err(Stop::Quit.into()),
                "help" | "?" | "rules" => self.page.say(format!("{help} `quit` stops.")),
                _ => match read(&line) {
                    Ok(answer) => return Ok(answer),
                    Err(reason) => self.refuse(reason),
                },
            }
        }
    }

    /// At a terminal, waits for Enter. Gives what was typed before it.
    pub(crate) fn wait(&mut self, question: &str) -> Result<String> {
        if !self.is_terminal() {
            return Ok(String::new());
        }
        let line = self.ask(question)?;
        match plain(&line).as_str() {
            "quit" | "exit" => Err(Stop::Quit.into()),
            _ => Ok(line.trim().into()),
        }
    }

    /// Keeps a line as the answer to the next question.
    pub(crate) fn put_back(&mut self, line: String) {
        self.ahead.push_front(line);
    }

    /// Says why a line was of no use.
    pub(crate) fn refuse(&mut self, reason: impl std::fmt::Display) {
        self.page.say(paint(NOTICE, printable(&sentence(reason))));
    }

    /// At a terminal, wipes all that one person has seen or typed.
    pub(crate) fn wipe(&mut self) -> Result<()> {
        self.page.print()?;
        self.ahead.clear();
        if let Source::Editor(editor) = &mut self.source {
            return editor.wipe();
        }
        // A script has nobody to hide anything from.
        if io::stdin().is_terminal() {
            page::print(&"\n".repeat(page::rows().unwrap_or(PLENTY_OF_ROWS)))?;
            self.refuse("this screen cannot be cleared, so secrets are only scrolled away");
        }
        Ok(())
    }
}

/// Stops the game if Ctrl-C has been pressed.
pub(crate) fn check_interrupt() -> Result<(), Stop> {
    if INTERRUPTED.swap(false, Ordering::Relaxed) {
        Err(Stop::Interrupted)
    } else {
        Ok(())
    }
}
