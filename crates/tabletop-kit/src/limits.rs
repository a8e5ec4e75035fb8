//! How long bots may play, and how far they got.

use crate::{Outcome, Seat};

/// When to give up on a game between bots, and report it as unfinished.
///
/// By default that is after 10,000 turns, or 1,000,000 commands within one turn. A turn is one
/// seat's go, and they are counted from where the bots take over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    turns: u32,
    commands_per_turn: u32,
}

impl Default for Limits {
    #[inline]
    fn default() -> Self {
        Self {
            turns: 10_000,
            commands_per_turn: 1_000_000,
        }
    }
}

impl Limits {
    /// The same limits, with this cap on turns.
    #[must_use]
    pub const fn with_turns(self, turns: u32) -> Self {
        Self { turns, ..self }
    }

    /// The same limits, with this cap on commands within a turn. Setting up counts as one turn.
    #[must_use]
    pub const fn with_commands_per_turn(self, commands_per_turn: u32) -> Self {
        Self {
            commands_per_turn,
            ..self
        }
    }

    /// The cap on turns.
    pub const fn turns(self) -> u32 {
        self.turns
    }

    /// The cap on commands within a turn.
    pub const fn commands_per_turn(self) -> u32 {
        self.commands_per_turn
    }
}

/// Counts a game's turns and commands against its [`Limits`].
pub(crate) struct Meter {
    limits: Limits,
    /// The number of the last turn that is not counted.
    turns_before: u32,
    /// The number of the last turn that may be played.
    last_turn: u32,
    turn: u32,
    commands: u64,
    /// What `commands` was when the present turn started.
    commands_before: u64,
}

impl Meter {
    #[inline]
    pub(crate) fn new(limits: Limits, turn: u32) -> Self {
        let turns_before = turn.saturating_sub(1);
        let last_turn = turns_before.saturating_add(limits.turns);
        // A game that is past its last turn already may have no more commands in this one.
        let limits = match turn > last_turn {
            true => limits.with_commands_per_turn(0),
            false => limits,
        };
        Self {
            limits,
            turns_before,
            last_turn,
            turn,
            commands: 0,
            commands_before: 0,
        }
    }

    /// Counts one more command in `turn`, unless that would pass a limit.
    #[inline]
    pub(crate) fn admit(&mut self, turn: u32) -> bool {
        if turn != self.turn {
            if turn > self.last_turn {
                return false;
            }
            (self.turn, self.commands_before) = (turn, self.commands);
        } else if self.commands - self.commands_before == u64::from(self.limits.commands_per_turn) {
            return false;
        }
        self.commands += 1;
        true
    }

    #[inline]
    pub(crate) fn finish(self, turn: u32, outcome: Option<Outcome>) -> Played {
        Played {
            outcome,
            turns: self.turns(turn).min(self.limits.turns),
            commands: self.commands,
        }
    }

    #[inline]
    fn turns(&self, turn: u32) -> u32 {
        turn.saturating_sub(self.turns_before)
    }
}

/// What came of letting bots play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Played {
    pub(crate) outcome: Option<Outcome>,
    pub(crate) turns: u32,
    pub(crate) commands: u64,
}

impl Played {
    /// How the game ended, or `None` if it reached its [`Limits`] unfinished.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seat that won, if one did.
    pub fn winner(&self) -> Option<Seat> {
        self.outcome?.winner()
    }

    /// How many turns the bots played in, setting up apart.
    pub const fn turns(&self) -> u32 {
        self.turns
    }

    /// How many commands the bots sent. A bulk form counts as one.
    pub const fn commands(&self) -> u64 {
        self.commands
    }
}
