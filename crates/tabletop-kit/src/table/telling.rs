//! What a person is told in text: the news, the board and the question.

use super::any_game::AnyGame;
use super::any_scene::{AnyScene, Bookmark, Heard};
use super::seated::Table;
use crate::talk::{COLUMNS, Cue, Detail, Guide, Page, Prompt, Tone};
use crate::{Seat, Viewer, msg};

/// Text for people.
impl Table {
    /// All that a viewer should be sent now: any news, with the board at first and where it helps,
    /// and then the verdict or the viewer's question. It is empty if there is nothing to say.
    pub fn report(&mut self, viewer: impl Into<Viewer>, detail: Detail) -> Page {
        let viewer = viewer.into();
        let news = self.news(viewer, detail);
        let prompt = viewer.seat().and_then(|seat| self.prompt(seat));
        let (verdict, is_news) = (self.verdict(viewer), news.is_some());
        let mut page = news.unwrap_or_default();
        let cue = match detail {
            Detail::Full => Cue::Typed,
            Detail::Summary => Cue::Played,
        };
        let is_due = (prompt.is_some() || verdict.is_some()) && self.redraws(viewer, cue);
        let is_greeted = std::mem::replace(&mut self.memory.of_mut(viewer).greeted, true);
        if !is_greeted || is_news && is_due {
            page.append(self.scene(viewer).board());
        }
        if let Some(prompt) = prompt {
            page.append(prompt.brief);
            page.say(prompt.question);
        } else if let Some(verdict) = verdict.filter(|_| is_news) {
            page.say(Tone::Strong.text(verdict));
        }
        page
    }

    /// What the viewer has seen happen since it was last told, or `None` if it has seen nothing. A
    /// new table tells from the opening events, and one made from a bare record from where it stands.
    pub fn news(&mut self, viewer: impl Into<Viewer>, detail: Detail) -> Option<Page> {
        let viewer = viewer.into();
        let (scene, listener) = (self.scene(viewer), self.memory.of(viewer));
        let mut page = Page::new(&self.wording(viewer));
        for &seat in &listener.undone {
            page.say(msg!("{Who} took a move back.", who = scene.subject(seat)));
        }
        let (news, now) = (scene.news(&self.bookmark(viewer), detail), scene.bookmark());
        let is_news = news.is_some() || !page.is_empty();
        page.append(news.unwrap_or_default());
        drop(scene);
        let (moves, listener) = (self.game.state().moves, self.memory.of_mut(viewer));
        (listener.told, listener.bookmark) = (Some(moves), Some(now));
        listener.undone.clear();
        is_news.then_some(page)
    }

    /// The game as it was when the viewer was last told of it.
    fn bookmark(&self, viewer: Viewer) -> Bookmark {
        let listener = self.memory.of(viewer);
        listener.bookmark.clone().unwrap_or_else(|| {
            let mut then = match listener.told.unwrap_or(0) {
                told if told == self.move_count() => self.scene(viewer).bookmark(),
                told => self.scene_of(&*self.game.after(told), viewer).bookmark(),
            };
            then.events = listener.told.map_or(0, |_| then.events);
            then
        })
    }

    /// The position, as the viewer may know it. A game that cannot draw one says so.
    pub fn board(&self, viewer: impl Into<Viewer>) -> Page {
        let mut page = self.scene(viewer).board();
        if page.is_empty() {
            page.say(msg!("This game has no board to show as text."));
        }
        page
    }

    /// What a picture of the board leaves out, such as the viewer's cards and mission, as prose.
    pub fn standing(&self, viewer: impl Into<Viewer>) -> Page {
        self.scene(viewer).standing()
    }

    /// Whether the board is worth showing again after the news.
    pub fn redraws(&self, viewer: impl Into<Viewer>, cue: Cue) -> bool {
        self.scene(viewer).moment().redraws.contains(&cue)
    }

    /// What to put to a seat, if it may act.
    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        let scene = self.may_act(seat).then(|| self.scene(seat))?;
        let (mut prompt, begun) = (scene.prompt(seat), self.memory.of(seat).begun.as_ref());
        if let Some(Ok(Heard::Ask(question))) = begun.map(|line| scene.read(seat, line)) {
            prompt.question = self.say(seat, question);
        }
        Some(prompt)
    }

    /// The outcome as a sentence, if the game is over.
    pub fn verdict(&self, viewer: impl Into<Viewer>) -> Option<String> {
        self.scene(viewer).verdict()
    }

    /// Whether what a seat is shown now must be kept from the others.
    pub fn is_private(&self, seat: Seat) -> bool {
        self.scene(seat).moment().is_private
    }

    /// The game's name, such as `Animal Trail`, in the spectators' language.
    pub fn title(&self) -> String {
        self.say(Viewer::Spectator, self.guide(Viewer::Spectator).title)
    }

    /// The few lines of rules with which to open a game, in the spectators' language.
    pub fn introduction(&self) -> Page {
        self.scene(Viewer::Spectator).guide().introduction
    }

    /// The game's name, its rules and all that can be typed, for one viewer.
    pub fn guide(&self, viewer: impl Into<Viewer>) -> Guide {
        let mut guide = self.scene(viewer).guide();
        guide.vocabulary.add_common_lines();
        guide
    }

    /// Sets the columns that drawings should fit in. At first they are 80.
    pub fn set_columns(&mut self, columns: usize) {
        self.memory.columns = Some(columns);
    }

    pub(super) fn scene(&self, viewer: impl Into<Viewer>) -> Box<dyn AnyScene + '_> {
        self.scene_of(&*self.game, viewer.into())
    }

    pub(super) fn scene_of<'a>(
        &self,
        game: &'a dyn AnyGame,
        viewer: Viewer,
    ) -> Box<dyn AnyScene + 'a> {
        let columns = self.memory.columns.unwrap_or(COLUMNS);
        game.scene(viewer, self.players(), self.wording(viewer), columns)
    }
}
