//! A game's [`Talk`](crate::talk::Talk) for one viewer, without the type of the game.

use std::any::Any;
use std::sync::Arc;

use super::hosted::Hosted;
use crate::talk::{Detail, Guide, Moment, News, Page, Prompt, Reading, Scene, TalkError};
use crate::{Engine, GameView, Message, Seat};

pub(super) trait AnyScene {
    fn guide(&self) -> Guide;
    fn moment(&self) -> Moment;
    fn board(&self) -> Page;
    fn standing(&self) -> Page;
    fn verdict(&self) -> Option<String>;
    fn prompt(&self, seat: Seat) -> Prompt;
    fn odds(&self, seat: Seat, about: &str) -> Result<Page, TalkError>;
    fn read(&self, seat: Seat, line: &str) -> Result<Heard, TalkError>;
    fn hint(&self, notation: &str) -> Option<Message>;
    fn subject(&self, seat: Seat) -> Message;
    fn bookmark(&self) -> Bookmark;
    /// What the viewer has seen happen since the bookmark, if anything.
    fn news(&self, since: &Bookmark, detail: Detail) -> Option<Page>;
}

/// A point in a game.
#[derive(Clone)]
pub(super) struct Bookmark {
    /// How many events there had been, secret ones too.
    pub(super) events: usize,
    game: Arc<dyn Any + Send + Sync>,
}

/// A [`Reading`], with its commands as their notation.
pub(super) enum Heard {
    Send(String, Option<Routine>),
    Ask(Message),
    Show(Page),
}

/// Gives the next command of a [`Reading::Repeat`] from the game's engine.
pub(super) type Routine = Arc<dyn Fn(&dyn Any) -> Option<String> + Send + Sync>;

pub(super) struct TypedScene<'a, G: Hosted> {
    pub(super) scene: Scene<'a, G>,
    pub(super) engine: &'a Engine<G>,
}

impl<G: Hosted> AnyScene for TypedScene<'_, G> {
    fn guide(&self) -> Guide {
        G::talk().guide(&self.scene)
    }

    fn moment(&self) -> Moment {
        G::talk().moment(&self.scene)
    }

    fn board(&self) -> Page {
        self.scene.page_of(|page| G::talk().draw(&self.scene, page))
    }

    fn standing(&self) -> Page {
        self.scene
            .page_of(|page| G::talk().standing(&self.scene, page))
    }

    fn verdict(&self) -> Option<String> {
        let outcome = self.scene.view.status().outcome()?;
        Some(self.scene.say(G::talk().verdict(&self.scene, outcome)))
    }

    fn prompt(&self, seat: Seat) -> Prompt {
        G::talk().prompt(&self.scene, seat)
    }

    fn odds(&self, seat: Seat, about: &str) -> Result<Page, TalkError> {
        G::talk().odds(&self.scene, seat, about)
    }

    fn read(&self, seat: Seat, line: &str) -> Result<Heard, TalkError> {
        let reading = match G::parse_command(self.scene.rules, line) {
            Ok(command) => Reading::Send(command),
            Err(_) => G::talk().read(&self.scene, seat, line)?,
        };
        let notation = |command| self.scene.show(&G::talk().tidy(&self.scene.view, command));
        Ok(match reading {
            Reading::Send(command) => Heard::Send(notation(command), None),
            Reading::Repeat(first, next) => {
                let routine = move |engine: &dyn Any| {
                    let engine: &Engine<G> = engine.downcast_ref()?;
                    Some(engine.show(&next(&engine.view(seat))?).to_string())
                };
                Heard::Send(notation(first), Some(Arc::new(routine)))
            }
            Reading::Ask(question) => Heard::Ask(question),
            Reading::Show(page) => Heard::Show(page),
        })
    }

    fn hint(&self, notation: &str) -> Option<Message> {
        G::talk().hint(
            &self.scene,
            G::parse_command(self.scene.rules, notation).ok()?,
        )
    }

    fn subject(&self, seat: Seat) -> Message {
        Scene::subject(&self.scene, seat)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark {
            events: self.engine.events().len(),
            game: Arc::new(self.engine.game().clone()),
        }
    }

    fn news(&self, since: &Bookmark, detail: Detail) -> Option<Page> {
        let news = News {
            before: since.game.downcast_ref::<G>()?.view(self.scene.viewer),
            events: self.scene.events_from(since.events).collect(),
            detail,
        };
        let is_news = !news.events.is_empty();
        is_news.then(|| {
            self.scene
                .page_of(|page| G::talk().tell(&self.scene, &news, page))
        })
    }
}
