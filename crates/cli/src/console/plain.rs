//! Lines from a pipe, a file, or a terminal that cannot be drawn on.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::{MAX_LINE_BYTES, Reply, check_interrupt};
use crate::exit::Stop;
use crate::page;
use crate::words::printable;

/// Standard input, read on a thread of its own so that Ctrl-C is noticed while nothing comes. The
/// thread starts at the first question, since a game among bots must leave the input alone.
pub(super) struct Plain {
    replies: Option<Receiver<io::Result<Reply>>>,
    echoes: bool,
}

impl Plain {
    pub(super) fn new(echoes: bool) -> Self {
        Self {
            replies: None,
            echoes,
        }
    }

    pub(super) fn read(&mut self, prompt: &str) -> Result<Reply> {
        page::print(prompt)?;
        let reply = self.receive().context("cannot read the input")?;
        // With the answers beside their questions, the output reads as the game would on a screen.
        match &reply {
            Reply::Line(line) if self.echoes => page::print(&(printable(line) + "\n"))?,
            Reply::Stop(_) => page::print("\n")?,
            _ if self.echoes => page::print("\n")?,
            _ => {}
        }
        Ok(reply)
    }

    fn receive(&mut self) -> io::Result<Reply> {
        let replies = self.replies.get_or_insert_with(|| {
            let (sender, replies) = mpsc::sync_channel(0);
            thread::spawn(move || forward(&sender));
            replies
        });
        loop {
            let reply = replies.recv_timeout(Duration::from_millis(50));
            if let Err(stop) = check_interrupt() {
                return Ok(Reply::Stop(stop));
            }
            match reply {
                Ok(reply) => return reply,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(Reply::Stop(Stop::EndOfInput)),
            }
        }
    }
}

/// Sends each line until nobody listens. At a terminal, more can come after the end of the input.
fn forward(sender: &SyncSender<io::Result<Reply>>) {
    let mut input = io::stdin().lock();
    while sender.send(next_line(&mut input)).is_ok() {}
}

/// Reads a line, of which no more is kept than a line may have.
fn next_line(input: &mut impl BufRead) -> io::Result<Reply> {
    let mut bytes = Vec::new();
    let room = MAX_LINE_BYTES + "\r\n".len();
    if input.take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Reply::Stop(Stop::EndOfInput));
    }
    if bytes.pop_if(|end| *end == b'\n').is_none() && bytes.len() == room {
        input.skip_until(b'\n')?;
    }
    bytes.pop_if(|end| *end == b'\r');
    Ok(if bytes.len() > MAX_LINE_BYTES {
        Reply::TooLong
    } else {
        String::from_utf8(bytes).map_or(Reply::NotText, Reply::Line)
    })
}
