//! Lines from a pipe, a file, or a terminal that cannot be drawn on.

use std::io::{self, BufRead, Read};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use tabletop_kit::talk::MAX_LINE_BYTES;

use crate::exit::{Stop, check_interrupt};
use crate::screen::{self, printable};

pub(super) struct Plain {
    /// The thread starts at the first question, since a game among bots must leave the input alone.
    lines: LazyLock<Receiver<Result<Vec<u8>>>>,
    echoes: bool,
}

impl Plain {
    pub(super) fn new(echoes: bool) -> Self {
        let lines = LazyLock::new(listen as fn() -> _);
        Self { lines, echoes }
    }

    pub(super) fn read(&mut self, prompt: &str) -> Result<Vec<u8>> {
        screen::write(prompt)?;
        let line = self.receive();
        // With the answers beside their questions, the output reads as the game would on a screen.
        if self.echoes || line.is_err() {
            let text = line.as_deref().map(String::from_utf8_lossy);
            screen::write(&(printable(&text.unwrap_or_default()) + "\n"))?;
        }
        line
    }

    fn receive(&self) -> Result<Vec<u8>> {
        loop {
            let line = self.lines.recv_timeout(Duration::from_millis(50));
            check_interrupt()?;
            if let Ok(line) = line {
                return line;
            }
        }
    }
}

/// Reads on a thread of its own, so that Ctrl-C is noticed while nothing comes. It goes on after the
/// end of the input, as a terminal can.
fn listen() -> Receiver<Result<Vec<u8>>> {
    let (sender, lines) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(next_line()).is_ok() {});
    lines
}

/// Reads a line, of which little more is kept than a line may have.
fn next_line() -> Result<Vec<u8>> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let room = MAX_LINE_BYTES + "\r\n".len();
    let read = (&mut input).take(room as u64).read_until(b'\n', &mut bytes);
    if read.context("cannot read the input")? == 0 {
        return Err(Stop::EndOfInput.into());
    }
    if bytes.pop_if(|end| *end == b'\n').is_none() && bytes.len() == room {
        input.skip_until(b'\n')?;
    }
    bytes.pop_if(|end| *end == b'\r');
    Ok(bytes)
}
