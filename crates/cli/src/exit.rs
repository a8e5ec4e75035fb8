//! The ways in which a run can end, and their exit statuses.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use tabletop_kit::talk::Tone;
use tabletop_kit::{Message, msg};

use crate::language::say;
use crate::screen::painted;

/// An argument that is well formed, but cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadArgument(String);

/// An error with the exit status of a bad argument.
pub(crate) fn bad_argument(reason: impl Display) -> anyhow::Error {
    BadArgument(reason.to_string()).into()
}

/// Why a game was left before its end. It travels as an error, to get out of any question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Stop {
    #[error("the game was left")]
    Quit,
    #[error("the game was interrupted")]
    Interrupted,
    #[error("{}", say(msg!("the input ended before the game did")))]
    EndOfInput,
}

/// Whether Ctrl-C has been pressed since the last look.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C does not end the program at once.
pub(crate) fn catch_interrupts() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
}

/// Stops the game if Ctrl-C has been pressed.
pub(crate) fn check_interrupt() -> Result<(), Stop> {
    if INTERRUPTED.swap(false, Ordering::Relaxed) {
        Err(Stop::Interrupted)
    } else {
        Ok(())
    }
}

/// Tells the user what went wrong, if anything did, and gives the exit status.
pub(crate) fn report(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    let io_kind = error.downcast_ref().map(io::Error::kind);
    match error.downcast_ref() {
        Some(Stop::Quit) => ExitCode::SUCCESS,
        // What a shell reports for a program that Ctrl-C ended.
        Some(Stop::Interrupted) => ExitCode::from(130),
        // The reader has all that it wants, as with `| head`.
        _ if io_kind == Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        _ => {
            complain(Tone::Alarm, msg!("error: "), format_args!("{error:#}"));
            ExitCode::from(if error.is::<BadArgument>() { 2 } else { 1 })
        }
    }
}

/// Writes a warning to standard error.
pub(crate) fn warn(message: impl Display) {
    complain(Tone::Notice, msg!("warning: "), message);
}

fn complain(tone: Tone, label: Message, message: impl Display) {
    let message = painted(&(tone.text(say(label)) + message.to_string()));
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{message}");
}
