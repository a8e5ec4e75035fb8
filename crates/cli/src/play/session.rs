//! A game in play, with its screen and its file.

use anyhow::{Context, Result};
use tabletop_kit::talk::{Cue, Detail};
use tabletop_kit::{Limits, Seat, Table};

use super::audience::Audience;
use crate::console::Console;
use crate::exit::check_interrupt;
use crate::save::{Reach, SaveFile, Snapshot};

/// The tag in which a record keeps its cap on turns.
pub(super) const MAX_TURNS_TAG: &str = "max-turns";

pub(super) struct Options {
    pub(super) max_turns: Option<u32>,
    pub(super) every_roll: bool,
    /// Whether the seed is news to the user.
    pub(super) prints_seed: bool,
    /// Whether the record came as JSON, and so stays JSON.
    pub(super) saves_json: bool,
}

impl Options {
    /// The number of the last turn that is played.
    pub(super) fn last_turn(&self) -> u32 {
        self.max_turns.unwrap_or(Limits::default().turns())
    }

    pub(super) fn snapshot<'a>(&self, table: &'a Table) -> Snapshot<'a> {
        let record = if self.saves_json {
            Box::new(format!("{}\n", table.record_json()))
        } else {
            table.display_record()
        };
        let (moves, turn) = (table.move_count(), table.turn());
        let reach = Reach { moves, turn };
        Snapshot { record, reach }
    }
}

/// One game, from its opening or its record to where it stops.
pub(super) struct Session {
    pub(super) table: Table,
    pub(super) audience: Audience,
    pub(super) console: Console,
    pub(super) file: Option<SaveFile>,
    /// Whether a person has moved since the last save. That is saved before anything is printed, so
    /// a move that was answered is never lost.
    pub(super) owes_save: bool,
    pub(super) options: Options,
}

impl Session {
    pub(super) fn new(
        mut table: Table,
        console: Console,
        file: Option<SaveFile>,
        options: Options,
    ) -> Self {
        if let Some(turns) = options.max_turns {
            table.set_tag(MAX_TURNS_TAG, turns.to_string());
        }
        Self {
            audience: Audience::new(&table),
            table,
            console,
            file,
            owes_save: false,
            options,
        }
    }

    /// Sends a command for `seat`, unless the game waits for its person.
    pub(super) fn play_next(&mut self, seat: Seat) -> Result<bool> {
        check_interrupt()?;
        let played = self.table.play_next();
        played.with_context(|| format!("the bot in seat {seat} broke the rules"))
    }

    pub(super) fn has_people(&self) -> bool {
        !self.table.players().people().is_empty()
    }

    /// Adds what has happened to the page.
    pub(super) fn tell(&mut self, cue: Cue) {
        let detail = match cue == Cue::Typed || self.options.every_roll {
            true => Detail::Full,
            false => Detail::Summary,
        };
        let page = &mut self.console.page;
        self.audience.tell(&mut self.table, cue, detail, page);
    }

    /// Brings the file up to date, if there is one.
    pub(super) fn save(&mut self) {
        if let Some(file) = &mut self.file {
            file.keep(|| self.options.snapshot(&self.table));
        }
        self.owes_save = false;
    }
}
