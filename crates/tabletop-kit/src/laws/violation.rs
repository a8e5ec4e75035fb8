use std::fmt;

/// One of the laws that every game obeys. It prints as its number and a short statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// Law 1. Every listed command is accepted. Every accepted command is listed, a resignation,
    /// or a bulk form that leaves the state and the dice as its run of listed commands would.
    Listing = 1,
    /// Law 2. A refused command changes nothing, emits nothing and draws nothing. No input panics,
    /// and no count wraps (which is a panic under `cargo test`).
    Refusal,
    /// Law 3. The seat whose turn it is has a legal command, and no other viewer has. A finished
    /// game refuses everything.
    Turns,
    /// Law 4. Replaying the record gives the same events and state, also when it is saved and
    /// loaded midway. Every position reached is valid, and starts the same game.
    Replay,
    /// Law 5. A sampled world gives the same view as the real one, and is a valid game.
    Sampling,
    /// Law 6. The real world and one sampled for a viewer give that viewer the same legal commands
    /// and errors. Given the same commands and chance, they give it the same events and views, up
    /// to the first event that the rules make depend on a secret.
    Secrecy,
    /// Law 7. Commands, configs and records survive printing and parsing.
    Text,
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let statement = match self {
            Self::Listing => "the listed commands are the accepted ones",
            Self::Refusal => "a refused command does nothing, and nothing panics",
            Self::Turns => "only the seat whose turn it is has legal commands",
            Self::Replay => "a record or a position gives the same game again",
            Self::Sampling => "a sampled world is valid and looks like the real one",
            Self::Secrecy => "no secret shows before the rules reveal it",
            Self::Text => "commands, configs and records survive printing and parsing",
        };
        write!(f, "law {} ({statement})", *self as u8)
    }
}

/// A broken law, with a short game that shows it. `Debug` prints as `Display` does, so that
/// `unwrap` and `?` in a test show a record that can be saved and replayed.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{law} is broken: {reason}\n\nafter this game:\n\n{record}")]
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

    /// The text of the record up to where it was seen. If the game could not even start or be
    /// printed, this is the config in its `Debug` form, and the seed.
    pub fn record(&self) -> &str {
        &self.record
    }
}

impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A broken law, before the record is put to it.
pub(super) struct Breach(pub(super) Law, pub(super) String);

pub(super) type Verdict<T = ()> = Result<T, Breach>;

/// Returns a [`Breach`] of a law, with a formatted reason, unless the condition holds.
macro_rules! require {
    ($holds:expr, $law:ident, $($reason:tt)+) => {
        if !$holds {
            return Err($crate::laws::violation::Breach(
                $crate::laws::Law::$law,
                format!($($reason)+),
            ));
        }
    };
}
pub(super) use require;
