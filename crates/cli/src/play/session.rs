//! The play loop, which is the same for every game.

use anyhow::{Context, Result};
use tabletop_kit::talk::{Cue, Detail, Page};
use tabletop_kit::{Limits, Seat, Status, Table};

use super::audience::Audience;
use crate::console::Console;
use crate::exit::check_interrupt;
use crate::save::SaveFile;
use crate::screen;

/// The tag in which a record keeps its cap on turns.
pub(super) const MAX_TURNS_TAG: &str = "max-turns";

/// The lines that may gather while bots play on in a game with people.
const LONG_PAGE: usize = 200;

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

    /// The text to save.
    pub(super) fn record(&self, table: &Table) -> String {
        if self.saves_json {
            format!("{}\n", table.save_json())
        } else {
            table.save()
        }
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

    /// Plays until the game ends, reaches its cap or is left.
    pub(super) fn run(mut self) -> Result<()> {
        match self.open().and_then(|()| self.play()) {
            Ok(()) => self.finish(),
            Err(cause) => self.leave(cause),
        }
    }

    /// Shows the opening position. If that would push the welcome off the screen, it waits first.
    fn open(&mut self) -> Result<()> {
        const ROOM_FOR_PROMPT: usize = 3;
        self.save();
        self.set_completions();
        let is_attended = self.has_people() && !self.table.status().is_over();
        let page = &mut self.console.page;
        if is_attended {
            page.say("Type `help` for the commands, `hint` for advice, or `quit` to stop.");
        }
        page.gap();
        let mut opening = Page::default();
        self.audience.open(&mut self.table, &mut opening);
        if is_attended && !screen::fits(&[page, &opening], ROOM_FOR_PROMPT) {
            let typed = self.console.wait("Press Enter to begin")?;
            if !typed.is_empty() {
                self.console.put_back(typed);
            }
        }
        self.console.page.append(opening);
        Ok(())
    }

    fn play(&mut self) -> Result<()> {
        let is_watched = !self.has_people();
        while let Status::Turn(seat) = self.table.status()
            && let turn = self.table.turn()
            && turn <= self.options.last_turn()
        {
            if !self.play_next(seat)? {
                self.converse(seat)?;
                continue;
            }
            if self.table.turn() != turn {
                self.tell(Cue::Played);
            }
            let lines = self.console.page.lines().len();
            let prints = lines > if is_watched { 0 } else { LONG_PAGE };
            if (prints && self.owes_save) || self.file.as_ref().is_some_and(SaveFile::is_due) {
                self.save();
            }
            if prints {
                self.console.print()?;
            }
        }
        Ok(())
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
            file.keep(|| self.options.record(&self.table));
        }
        self.owes_save = false;
    }
}
