//! Who is at the screen, when several people share it.

use anyhow::Result;
use tabletop_kit::talk::{Cue, Detail, Page, Tone};
use tabletop_kit::{Seat, Table, Viewer, msg};

use crate::console::Console;
use crate::screen;

pub(super) struct Audience {
    people: Vec<Seat>,
    viewer: Viewer,
    /// Whether the others have been asked to look away.
    is_alone: bool,
    /// What has changed since the last prompt.
    cue: Option<Cue>,
}

impl Audience {
    pub(super) fn new(table: &Table) -> Self {
        let players = table.players();
        let person = players.sole_person();
        Self {
            people: players.people(),
            viewer: person.map_or(Viewer::Spectator, Viewer::Seat),
            is_alone: false,
            cue: None,
        }
    }

    pub(super) fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// Whether the screen is another person's, in private.
    pub(super) fn is_anothers(&self, seat: Seat) -> bool {
        self.is_alone && self.viewer != Viewer::Seat(seat)
    }

    /// Whether what a seat is shown must be kept from the other people.
    pub(super) fn needs_privacy(&self, table: &Table, seat: Seat) -> bool {
        self.people.len() > 1 && table.is_private(seat)
    }

    /// Tells the opening events, and draws the position.
    pub(super) fn open(&mut self, table: &mut Table, page: &mut Page) {
        self.tell(table, Cue::Played, Detail::Summary, page);
        table.set_columns(screen::columns());
        page.append(table.board(self.viewer));
        self.cue = None;
    }

    /// Tells whoever is at the screen what they have not heard yet.
    pub(super) fn tell(&mut self, table: &mut Table, cue: Cue, detail: Detail, page: &mut Page) {
        let Some(news) = table.news(self.viewer, detail) else {
            return;
        };
        page.append(news);
        // A screen that was just wiped needs the position, whatever the news.
        if !(self.is_alone && self.cue == Some(Cue::NewViewer)) {
            self.cue = Some(cue);
        }
        // On a screen without secrets, everybody has read it.
        if !self.people.iter().any(|&it| self.needs_privacy(table, it)) {
            for viewer in Viewer::all(table.players().seats().len()) {
                if viewer.seat().is_none_or(|seat| self.people.contains(&seat)) {
                    table.news(viewer, Detail::Summary);
                }
            }
        }
    }

    /// The position, if it has changed in a way that the news did not show.
    pub(super) fn redraw(&mut self, table: &mut Table) -> Page {
        let mut page = Page::default();
        table.set_columns(screen::columns());
        if (self.cue.take()).is_some_and(|cue| table.redraws(self.viewer, cue)) {
            page.gap();
            page.append(table.board(self.viewer));
        }
        page
    }

    /// Gives the screen to the person in `seat`, in private if there are secrets.
    pub(super) fn hand_over(
        &mut self,
        table: &Table,
        seat: Seat,
        console: &mut Console,
    ) -> Result<()> {
        let in_private = self.needs_privacy(table, seat);
        if self.viewer == Viewer::Seat(seat) && (self.is_alone || !in_private) {
            return Ok(());
        }
        let named = |message| table.say(seat, message);
        if self.is_alone {
            console.wait(named(msg!(
                "Press Enter to clear the screen for {seat}",
                seat
            )))?;
            console.wipe()?;
        }
        if in_private {
            console.page.gap();
            console
                .page
                .say(Tone::Strong.of(named(msg!("Hand over to {seat}.", seat))));
            console.wait(named(msg!(
                "{Seat}, press Enter when only you can see the screen",
                seat
            )))?;
            console.wipe()?;
        }
        (self.viewer, self.is_alone) = (Viewer::Seat(seat), in_private);
        self.cue = Some(Cue::NewViewer);
        Ok(())
    }

    /// Takes a person's secrets off the screen, when a game is left for later.
    pub(super) fn hide(&mut self, console: &mut Console) -> Result<()> {
        if std::mem::take(&mut self.is_alone) {
            (self.viewer, self.cue) = (Viewer::Spectator, Some(Cue::NewViewer));
            console.wipe()?;
        }
        Ok(())
    }
}
