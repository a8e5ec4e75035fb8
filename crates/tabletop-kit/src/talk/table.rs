//! A table's side of a conversation.

use super::{Cue, Detail, MAX_LINE_BYTES, Page, TalkError, Tone};
use crate::{Seat, Table, TableError, Viewer};

/// What came of a line that a [`Table`] heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// A move was made or taken back, or a bot now stands in. Let the bots play, and tell the news.
    Moved,
    /// The game is as it was. Show the seat this page, which may be empty, and prompt it again.
    Answered(Page),
}

/// What to put to a seat that may act.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// What it needs to know to choose, beside the board.
    pub brief: Page,
    /// What it is asked for, in part of a line.
    pub question: String,
    /// Whether it is asked within another seat's turn. The question is then whole and public, so a
    /// shared screen can put it without changing hands.
    pub is_aside: bool,
}

/// What can be typed at a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vocabulary {
    /// The forms that `help` lists, each with its meaning.
    pub forms: Vec<(String, String)>,
    /// The words that start a line.
    pub verbs: Vec<&'static str>,
    /// The names that can follow.
    pub names: Vec<String>,
}

/// Talking with people. A chat needs only [`hear`](Self::hear) and [`report`](Self::report).
impl Table {
    /// Does what a seat has typed, read forgivingly. Beside the game's commands that may be `help`,
    /// `rules`, `board`, `hint`, `odds`, `auto [turn|game]`, `undo` or `resign`.
    ///
    /// ```
    /// # use battleship_core::{Catalog, Seat, classic::Classic};
    /// # use serde_json::json;
    /// # let catalog = Catalog::new().with::<Classic>();
    /// # let mut table = catalog.create("battleship", json!({}), 42)?;
    /// use battleship_core::talk::Reply;
    ///
    /// assert!(matches!(table.hear(Seat::FIRST, "help")?, Reply::Answered(_)));
    /// assert!(matches!(table.hear(Seat::FIRST, "a1 Down")?, Reply::Moved));
    /// assert!(table.hear(Seat::FIRST, "z99 down").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the line is not understood, or the rules refuse it.
    pub fn hear(&mut self, seat: Seat, line: &str) -> Result<Reply, TableError> {
        let (seats, most) = (self.players().seats().len(), MAX_LINE_BYTES);
        if seat.index() >= seats {
            return Err(TableError::NoSuchSeat { seat, seats });
        }
        if line.len() > most {
            return Err(TalkError::TooLong { most }.into());
        }
        self.0.talk_mut().hear(seat, line)
    }

    /// All that a viewer should be sent now: any news, with the board at first and where it helps, and then the
    /// verdict or the viewer's question. It is empty if there is nothing to say.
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
        if self.0.talk_mut().take_is_new(viewer) || is_news && is_due {
            page.append(self.board(viewer));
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
    /// new table tells from the opening events, and a loaded one from where it stands.
    pub fn news(&mut self, viewer: impl Into<Viewer>, detail: Detail) -> Option<Page> {
        self.0.talk_mut().news(viewer.into(), detail)
    }

    /// The position, as the viewer may know it.
    pub fn board(&self, viewer: impl Into<Viewer>) -> Page {
        self.0.talk().board(viewer.into())
    }

    /// What a picture of the board leaves out, such as the viewer's cards and mission, as prose.
    pub fn standing(&self, viewer: impl Into<Viewer>) -> Page {
        self.0.talk().standing(viewer.into())
    }

    /// Whether the board is worth showing again after the news.
    pub fn redraws(&self, viewer: impl Into<Viewer>, cue: Cue) -> bool {
        self.0.talk().redraws(viewer.into(), cue)
    }

    /// What to put to a seat, if it may act.
    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        self.0.talk().prompt(seat)
    }

    /// The outcome as a sentence, if the game is over.
    pub fn verdict(&self, viewer: impl Into<Viewer>) -> Option<String> {
        self.0.talk().verdict(viewer.into())
    }

    /// Whether what a seat is shown now must be kept from the others.
    pub fn is_private(&self, seat: Seat) -> bool {
        self.0.talk().is_private(seat)
    }

    /// The game's name, such as `Animal Trail`.
    pub fn title(&self) -> &'static str {
        self.0.talk().title()
    }

    /// The few lines of rules with which to open a game.
    pub fn introduction(&self) -> Page {
        self.0.talk().introduction()
    }

    /// What can be typed under the rules in play.
    pub fn vocabulary(&self) -> Vocabulary {
        self.0.talk().vocabulary()
    }

    /// Sets the columns that drawings should fit in. At first they are 80.
    pub fn set_columns(&mut self, columns: usize) {
        self.0.talk_mut().set_columns(columns);
    }
}
