//! Who is at the screen, and what each person has been told.

use anyhow::Result;
use tabletop_kit::{Engine, Seat, Viewer};

use crate::console::Console;
use crate::front::{Cue, Front, News, Scene};
use crate::page::{Page, STRONG, paint};
use crate::seats::Seats;

pub(super) struct Narrator<G: Front> {
    viewer: Viewer,
    /// Whether the others have been asked to look away.
    is_alone: bool,
    /// How far each viewer has been told, in the order of [`Viewer::all`].
    bookmarks: Vec<Bookmark<G>>,
    /// What has changed since the last prompt.
    cue: Option<Cue>,
}

#[derive(Clone)]
struct Bookmark<G> {
    events: usize,
    game: G,
}

impl<G: Front> Bookmark<G> {
    fn now(engine: &Engine<G>) -> Self {
        Self {
            events: engine.events().len(),
            game: engine.game().clone(),
        }
    }
}

impl<G: Front> Narrator<G> {
    /// A new game is told from its opening events, and a resumed one from where it stands.
    pub(super) fn new(engine: &Engine<G>, seats: &Seats) -> Self {
        let mut start = Bookmark::now(engine);
        if engine.record().moves().is_empty() {
            start.events = 0;
        }
        Self {
            viewer: seats.sole_person().map_or(Viewer::Spectator, Viewer::Seat),
            is_alone: false,
            bookmarks: vec![start; seats.all().count() + 1],
            cue: None,
        }
    }

    pub(super) fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// Tells the opening events, and draws the position.
    pub(super) fn open(&mut self, engine: &Engine<G>, seats: &Seats, page: &mut Page) {
        self.tell(engine, seats, Cue::Played, false, page);
        G::draw(&Scene::new(engine, self.viewer, seats), page);
        self.cue = None;
    }

    /// Tells whoever is at the screen what they have not heard yet.
    pub(super) fn tell(
        &mut self,
        engine: &Engine<G>,
        seats: &Seats,
        cue: Cue,
        in_full: bool,
        page: &mut Page,
    ) {
        let place = self
            .viewer
            .seat()
            .map_or(self.bookmarks.len() - 1, Seat::index);
        let (scene, bookmark) = (
            Scene::new(engine, self.viewer, seats),
            &self.bookmarks[place],
        );
        let news = News {
            before: bookmark.game.view(self.viewer),
            events: scene.events_from(bookmark.events).collect(),
            in_full,
        };
        if news.events.is_empty() {
            return;
        }
        G::tell(&scene, &news, page);
        drop(news);
        self.cue = Some(cue);
        if seats.people().len() > 1 && !G::is_private(&scene.view) {
            self.bookmarks.fill(Bookmark::now(engine));
        } else {
            self.bookmarks[place] = Bookmark::now(engine);
        }
    }

    /// The position, if it has changed in a way that the news did not show.
    pub(super) fn redraw(&mut self, engine: &Engine<G>, seats: &Seats) -> Page {
        let (scene, mut page) = (Scene::new(engine, self.viewer, seats), Page::default());
        if self.cue.take().is_some_and(|cue| G::redraws(&scene, cue)) {
            page.gap();
            G::draw(&scene, &mut page);
        }
        page
    }

    /// Gives the screen to the person in `seat`, in private if there are secrets.
    pub(super) fn hand_over(
        &mut self,
        engine: &Engine<G>,
        seats: &Seats,
        seat: Seat,
        console: &mut Console,
    ) -> Result<()> {
        let in_private = seats.people().len() > 1 && G::is_private(&engine.view(seat));
        if self.viewer == Viewer::Seat(seat) && self.is_alone == in_private {
            return Ok(());
        }
        if in_private {
            if self.is_alone {
                console.wait(&format!("Press Enter to clear the screen for seat {seat}"))?;
                console.wipe()?;
            }
            console.page.gap();
            console
                .page
                .say(paint(STRONG, format!("Hand over to seat {seat}.")));
            console.wait(&format!(
                "Seat {seat}, press Enter when only you can see the screen"
            ))?;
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
