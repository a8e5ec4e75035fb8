use std::fmt;

use crate::Viewer;

/// One of the seven laws that every game obeys, or a check of your own. A law prints as its number
/// and a short statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// Law 1. Every listed command is accepted, and listed once. Every accepted command is listed,
    /// a resignation, or a bulk form that leaves the state and the dice as its run of listed
    /// commands would.
    Listing = 1,
    /// Law 2. A refused command changes nothing, emits nothing and draws nothing. No input panics,
    /// and no count wraps (which is a panic under `cargo test`).
    Refusal,
    /// Law 3. A viewer has a legal command exactly when it [may act](crate::Game::may_act), as the
    /// seat that the status names always may. A seat in play may resign, and is then out. A
    /// seat that has lost may not act, and a finished game refuses everything.
    Turns,
    /// Law 4. Replaying the record gives the same events and state, also when it is saved and
    /// loaded midway. Every position reached is valid, and starts the same game.
    Replay,
    /// Law 5. A sampled world gives the same view as the real one, and is a valid game.
    Sampling,
    /// Law 6. The real world and one sampled for a viewer give that viewer the same legal commands
    /// and errors. Given the same command and chance, they give it the same events and views, up
    /// to the first event that the rules make depend on a secret. And a viewer's events tell it no
    /// secret that its view does not, nor its view one that only another seat's events do.
    Secrecy,
    /// Law 7. Commands, configs and records survive printing and parsing.
    Text,
    /// An invariant that was given to the [`Checker`](super::Checker).
    Invariant,
    /// The implementation given to [`Checker::compare`](super::Checker::compare) plays as the game
    /// does.
    Agreement,
    /// What `Checker::encoding` adds, with the feature `learn`. The mask allows just the actions
    /// that have a command, some exactly when the viewer may act, and each is accepted. Every
    /// accepted command but resigning has actions, which make it or a move of its kind. The sizes
    /// follow from the rules. An observation's values are from -1 to 1, and it and the mask are the
    /// same in every world that the viewer cannot tell apart.
    Encoding,
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let statement = match self {
            Self::Listing => "the listed commands are the accepted ones",
            Self::Refusal => "a refused command does nothing, and nothing panics",
            Self::Turns => "only the seats that may act have legal commands",
            Self::Replay => "a record or a position gives the same game again",
            Self::Sampling => "a sampled world is valid and looks like the real one",
            Self::Secrecy => "no secret shows before the rules reveal it",
            Self::Text => "commands, configs and records survive printing and parsing",
            Self::Invariant => return f.write_str("an invariant"),
            Self::Agreement => return f.write_str("the agreement of the two implementations"),
            Self::Encoding => return f.write_str("the law of actions and observations"),
        };
        write!(f, "law {} ({statement})", *self as u8)
    }
}

/// A broken law, with a short game that shows it, or a law that could not be tried.
///
/// `Debug` prints as `Display` does, so that `unwrap` and `?` in a test show a record that can be
/// saved and replayed.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct Violation {
    pub(super) law: Law,
    pub(super) reason: String,
    pub(super) record: String,
}

impl Violation {
    /// The law that is broken.
    pub fn law(&self) -> Law {
        self.law
    }

    /// What was seen.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The text of a record, after its last move's events as comments. It ends with the move at
    /// fault, or just before it if that move is refused or panics.
    ///
    /// If the game could not even start or be printed, this is the config in its `Debug` form, and
    /// the seed. It is empty if the law was never tried.
    pub fn record(&self) -> &str {
        &self.record
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (law, reason, record) = (self.law, &self.reason, &self.record);
        if record.is_empty() {
            return write!(f, "{law} was not tried: {reason}");
        }
        write!(f, "{law} is broken: {reason}\n\nin this game:\n\n{record}")
    }
}

impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A broken law, before the record is put to it.
pub(super) struct BrokenLaw(pub(super) Law, pub(super) String);

pub(super) type Checked<T = ()> = Result<T, BrokenLaw>;

/// Returns a [`BrokenLaw`] of a law, with a formatted reason, unless the condition holds.
macro_rules! require {
    ($holds:expr, $law:ident, $($reason:tt)+) => {
        if !$holds {
            return Err($crate::testing::laws::violation::BrokenLaw(
                $crate::laws::Law::$law,
                format!($($reason)+),
            ));
        }
    };
}
pub(super) use require;

/// A viewer, as a reason names it.
pub(super) fn who(viewer: Viewer) -> String {
    match viewer {
        Viewer::Seat(seat) => format!("seat {seat}"),
        Viewer::Spectator => "a spectator".to_owned(),
    }
}
