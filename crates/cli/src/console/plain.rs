//! Lines from a pipe or a file.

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
#[derive(Default)]
pub(super) struct Pipe(Option<Receiver<io::Result<Reply>>>);

impl Pipe {
    pub(super) fn read(&mut self, prompt: &str) -> Result<Reply> {
        page::print(prompt)?;
        let reply = self.receive().context("cannot read the input")?;
        // With the answers beside their questions, the output reads as the game would on a screen.
        match &reply {
            Reply::Line(line) => page::print(&(printable(line) + "\n"))?,
            _ => page::print("\n")?,
        }
        Ok(reply)
    }

    fn receive(&mut self) -> io::Result<Reply> {
        let replies = self.0.get_or_insert_with(|| {
            let (sender, replies) = mpsc::sync_channel(0);
            thread::spawn(move || forward(&sender));
            replies
        });
        loop {
            if let Err(stop) = check_interrupt() {
                return Ok(Reply::Stop(stop));
            }
            match replies.recv_timeout(Duration::from_millis(50)) {
                Ok(reply) => return reply,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(Reply::Stop(Stop::EndOfInput)),
            }
        }
    }
}

/// Sends each line, until the input ends or nobody listens.
fn forward(sender: &SyncSender<io::Result<Reply>>) {
    let mut input = io::stdin().lock();
    while let Some(reply) = next_line(&mut input).transpose()
        && sender.send(reply).is_ok()
    {}
}

/// Reads a line, of which no more is kept than a line may have.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Reply>> {
    let mut bytes = Vec::new();
    let room = MAX_LINE_BYTES + "\r\n".len();
    if input.take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|end| *end == b'\n').is_none() && bytes.len() == room {
        input.skip_until(b'\n')?;
    }
    bytes.pop_if(|end| *end == b'\r');
    Ok(Some(if bytes.len() > MAX_LINE_BYTES {
        Reply::TooLong
    } else {
        String::from_utf8(bytes).map_or(Reply::NotText, Reply::Line)
    }))
}
