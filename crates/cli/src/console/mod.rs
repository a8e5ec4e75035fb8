//! The conversation with people: what is shown, and the lines that come back.

mod editor;
mod plain;

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use anyhow::Result;
use tabletop_kit::talk::{MAX_LINE_BYTES, Page, TalkError, Tone, Vocabulary};
use tabletop_kit::{Message, Wording, msg};

use self::editor::Editor;
use self::plain::Plain;
use crate::exit::{self, Stop};
use crate::language::{self, english, say};
use crate::screen;

/// More rows than a screen of unknown size is likely to have.
const PLENTY_OF_ROWS: usize = 100;

enum Source {
    Editor(Box<Editor>),
    Plain(Plain),
}

/// Standard input and output, at a terminal or through pipes.
pub(crate) struct Console {
    /// What is printed before the next question.
    pub(crate) page: Page,
    source: Source,
    /// Whether a person is there to read the screen and to answer.
    pub(crate) is_terminal: bool,
    /// Lines that were typed or pasted before their questions were asked.
    ahead: VecDeque<String>,
}

impl Console {
    /// Opens the console. From now on, Ctrl-C is a [`Stop`] and does not end the program at once.
    pub(crate) fn open() -> Result<Self> {
        exit::catch_interrupts()?;
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let source = if is_terminal && editor::is_supported() {
            Source::Editor(Box::new(Editor::new()?))
        } else {
            // A terminal shows what is typed by itself.
            Source::Plain(Plain::new(!is_terminal))
        };
        Ok(Self {
            page: language::page(),
            source,
            is_terminal,
            ahead: VecDeque::new(),
        })
    }

    /// Sets what the Tab key completes: a verb at the start of a line, and a name later in it.
    pub(crate) fn complete(&mut self, vocabulary: Vocabulary, wording: Wording) {
        if let Source::Editor(editor) = &mut self.source {
            editor.complete(vocabulary, wording);
        }
    }

    /// Prints the page, which leaves it empty.
    pub(crate) fn print(&mut self) -> Result<()> {
        screen::print(&std::mem::replace(&mut self.page, language::page()))
    }

    /// Prints the page and asks for a line, until one comes that can be read.
    pub(crate) fn ask(&mut self, question: impl Into<Message>) -> Result<String> {
        let question = say(question);
        loop {
            self.print()?;
            if let Some(line) = self.ahead.pop_front() {
                return Ok(line);
            }
            let prompt = screen::prompt(&question)?;
            let line = match &mut self.source {
                Source::Editor(editor) => editor.read(&prompt),
                Source::Plain(plain) => plain.read(&prompt),
            };
            match line.map(|line| check(&line).map(String::from))? {
                Ok(line) => self.ahead.extend(line.split('\n').map(String::from)),
                Err(reason) => self.refuse(reason),
            }
        }
    }

    /// Asks until `read` accepts the answer. `help` and `quit` work as at any prompt.
    pub(crate) fn ask_until<T>(
        &mut self,
        question: &Message,
        help: &Message,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T> {
        loop {
            let line = self.ask(question)?;
            match english(&line).as_str() {
                "quit" | "exit" => return Err(Stop::Quit.into()),
                "help" | "?" | "rules" => self
                    .page
                    .say(Message::sentences([help, &msg!("`quit` stops.")])),
                _ => match read(&line) {
                    Ok(answer) => return Ok(answer),
                    Err(reason) => self.refuse(reason),
                },
            }
        }
    }

    /// At a terminal, waits for Enter. Gives what was typed before it.
    pub(crate) fn wait(&mut self, question: impl Into<Message>) -> Result<String> {
        if !self.is_terminal {
            return Ok(String::new());
        }
        self.ask_until(&question.into(), &msg!("Enter goes on."), |line| {
            Ok(line.trim().into())
        })
    }

    /// Keeps a line as the answer to the next question.
    pub(crate) fn put_back(&mut self, line: String) {
        self.ahead.push_front(line);
    }

    /// Says why a line was of no use.
    pub(crate) fn refuse(&mut self, reason: impl Into<Message>) {
        self.page.say(Tone::Notice.of(reason.into().sentence()));
    }

    /// At a terminal, wipes all that one person has seen or typed.
    pub(crate) fn wipe(&mut self) -> Result<()> {
        self.print()?;
        self.ahead.clear();
        if let Source::Editor(editor) = &mut self.source {
            return editor.wipe();
        }
        // A script has nobody to hide anything from.
        if io::stdin().is_terminal() {
            screen::write(&"\n".repeat(screen::rows().unwrap_or(PLENTY_OF_ROWS)))?;
            self.refuse(msg!(
                "this screen cannot be cleared, so secrets are only scrolled away"
            ));
        }
        Ok(())
    }
}

/// The text of a line, if it has any that may be read.
fn check(line: &[u8]) -> Result<&str, Message> {
    let most = MAX_LINE_BYTES;
    if line.len() > most {
        return Err(TalkError::TooLong { most }.into());
    }
    let text = str::from_utf8(line).map_err(|_| msg!("that line is not UTF-8 text"))?;
    Ok(text.trim_start_matches('\u{feff}'))
}
