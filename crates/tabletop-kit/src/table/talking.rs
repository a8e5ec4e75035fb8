//! A table's side of a conversation: hearing lines, and telling the news.

use std::ops::Range;

use super::any_game::{AnyGame, Sent};
use super::any_scene::{AnyScene, Heard};
use super::error::TableError;
use super::listeners::Auto;
use super::seated::Table;
use crate::talk::typed::verb_and_rest;
use crate::talk::{Cue, Detail, MAX_LINE_BYTES, Page, Prompt, Reply, TalkError, Tone, Vocabulary};
use crate::{Limits, Seat, Viewer};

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
        if let Some(page) = self.answer(seat, line)? {
            return Ok(Reply::Answered(page));
        }
        let (verb, rest) = verb_and_rest(line);
        let mut auto = None;
        match (verb.as_str(), rest) {
            ("resign", "") => self.game.send(seat, Sent::Resign)?,
            ("undo", "") => self.undo(seat)?,
            ("auto", span) => {
                auto = Some(Auto::read(
                    span,
                    self.turn(),
                    self.scene(seat).moment().phase,
                )?);
                self.adviser(seat)?;
                self.game.renew_bot(seat);
            }
            _ => match self.obey(seat, line)? {
                Reply::Moved => {}
                answered => return Ok(answered),
            },
        }
        let listener = self.listeners.get_mut(seat);
        (listener.begun, listener.auto) = (None, auto);
        Ok(Reply::Moved)
    }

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
        if std::mem::take(&mut self.listeners.get_mut(viewer).is_new) || is_news && is_due {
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
    /// new table tells from the opening events, and a loaded one from where it stands.
    pub fn news(&mut self, viewer: impl Into<Viewer>, detail: Detail) -> Option<Page> {
        let viewer = viewer.into();
        let (scene, listener) = (self.scene(viewer), self.listeners.get(viewer));
        let mut page = Page::default();
        for &seat in &listener.undone {
            page.say(format!("{} took a move back.", scene.subject(seat)));
        }
        let (news, now) = (scene.news(&listener.told, detail), scene.bookmark());
        let is_news = news.is_some() || !page.is_empty();
        page.append(news.unwrap_or_default());
        drop(scene);
        let listener = self.listeners.get_mut(viewer);
        (listener.told, listener.undone) = (now, Vec::new());
        is_news.then_some(page)
    }

    /// The position, as the viewer may know it. A game that cannot draw one says so.
    pub fn board(&self, viewer: impl Into<Viewer>) -> Page {
        let mut page = self.scene(viewer).board();
        if page.is_empty() {
            page.say("This game has no board to show as text.");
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
        let mut prompt = self.may_act(seat).then(|| self.scene(seat).prompt(seat))?;
        if let Some((_, question)) = self.listeners.get(seat).begun {
            prompt.question = question.into();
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

    /// The game's name, such as `Animal Trail`.
    pub fn title(&self) -> &'static str {
        self.scene(Viewer::Spectator).guide().title
    }

    /// The few lines of rules with which to open a game.
    pub fn introduction(&self) -> Page {
        self.scene(Viewer::Spectator).guide().introduction
    }

    /// What can be typed under the rules in play.
    pub fn vocabulary(&self) -> Vocabulary {
        let guide = self.scene(Viewer::Spectator).guide();
        guide.vocabulary.with_common_lines()
    }

    /// Sets the columns that drawings should fit in. At first they are 80.
    pub fn set_columns(&mut self, columns: usize) {
        self.listeners.columns = columns;
    }

    fn scene(&self, viewer: impl Into<Viewer>) -> Box<dyn AnyScene + '_> {
        self.game
            .scene(viewer.into(), self.players(), self.listeners.columns)
    }

    /// The answer to a line that only asks for something, if it is one.
    fn answer(&self, seat: Seat, line: &str) -> Result<Option<Page>, TableError> {
        let (verb, rest) = verb_and_rest(line);
        let mut page = Page::default();
        match (verb.as_str(), rest) {
            ("help" | "?", _) => page.define(&self.vocabulary().forms),
            ("rules", "") => {
                let guide = self.scene(seat).guide();
                page = guide.introduction;
                page.gap();
                page.append(guide.explanation);
            }
            ("board" | "map", "") => {
                page = self.board(seat);
                page.append(self.prompt(seat).map(|it| it.brief).unwrap_or_default());
            }
            ("hint", "") => {
                // On a copy, so that a hint changes nothing and `auto` starts with what it says.
                let (adviser, mut game) = (self.adviser(seat)?, self.game.clone());
                game.renew_bot(seat);
                page.say(format!(
                    "A good bot would type: {}",
                    game.ask_bot(seat, adviser)?
                ));
            }
            ("odds", about) => page = self.scene(seat).odds(seat, about)?,
            ("", _) if self.scene(seat).guide().empty_line.is_none() => {}
            _ => return Ok(None),
        }
        Ok(Some(page))
    }

    /// The name of the strongest bot, for a seat that has a move to make.
    fn adviser(&self, seat: Seat) -> Result<&'static str, TalkError> {
        match self.bots.last() {
            None => Err(TalkError::unusable("this game has no bot")),
            Some(_) if !self.may_act(seat) => {
                Err(TalkError::unusable("you have no move to make now"))
            }
            Some(strongest) => Ok(strongest),
        }
    }

    /// Reads a line as the rest of what the seat had begun, or else as a command of its own. Gives
    /// the text that was read, too.
    fn read(&self, seat: Seat, line: &str) -> Result<(String, Heard), TalkError> {
        let scene = self.scene(seat);
        let line = match line.trim() {
            "" => scene.guide().empty_line.unwrap_or(line),
            _ => line,
        };
        let Some((begun, _)) = &self.listeners.get(seat).begun else {
            return Ok((line.into(), scene.read(seat, line)?));
        };
        let whole = format!("{begun} {line}");
        match scene.read(seat, &whole) {
            Ok(heard) => Ok((whole, heard)),
            Err(error) => Ok((line.into(), scene.read(seat, line).map_err(|_| error)?)),
        }
    }

    fn obey(&mut self, seat: Seat, line: &str) -> Result<Reply, TableError> {
        let (line, heard) = self.read(seat, line)?;
        self.listeners.get_mut(seat).begun = None;
        let (first, routine) = match heard {
            Heard::Send(first, routine) => (first, routine),
            Heard::Show(page) => return Ok(Reply::Answered(page)),
            Heard::Ask(question) => {
                self.listeners.get_mut(seat).begun = Some((line, question));
                return Ok(Reply::Answered(Page::default()));
            }
        };
        let turn = self.turn();
        self.send_text(seat, &first)?;
        self.listeners.get_mut(seat).routine = routine.map(|routine| (routine, turn));
        for _ in 1..Limits::default().commands_per_turn() {
            if !self.play_routine(seat) {
                break;
            }
        }
        Ok(Reply::Moved)
    }

    /// Sends the next command of the seat's routine, if it can, and says whether it did.
    fn play_routine(&mut self, seat: Seat) -> bool {
        let (may_act, now) = (self.may_act(seat), self.turn());
        let routine = self.listeners.get_mut(seat).routine.take_if(|_| may_act);
        let Some((next, turn)) = routine.filter(|&(_, turn)| turn == now) else {
            return false;
        };
        let command = next(self.game.engine());
        let is_sent = command.is_some_and(|command| self.send_text(seat, &command).is_ok());
        self.listeners.get_mut(seat).routine = is_sent.then_some((next, turn));
        is_sent
    }

    /// Sends one command if a person has left one to a routine or to `auto`, and says whether it did.
    pub(super) fn play_for_a_person(&mut self) -> Result<bool, TableError> {
        let seats = self.players().seats();
        if seats.clone().any(|seat| self.play_routine(seat)) {
            return Ok(true);
        }
        for seat in seats {
            let Some(auto) = self.listeners.get(seat).auto.filter(|_| self.may_act(seat)) else {
                continue;
            };
            if auto.covers(self.turn(), self.scene(seat).moment().phase) {
                return self.play_bot_for(seat, self.adviser(seat)?).map(|()| true);
            }
            self.listeners.get_mut(seat).auto = None;
        }
        Ok(false)
    }

    /// Notes for each viewer that `seat` has taken back the move that gave these events of `old`.
    pub(super) fn note_undo(&mut self, seat: Seat, old: &dyn AnyGame, events: Range<usize>) {
        let now = self.scene(seat).bookmark();
        for viewer in Viewer::all(self.players().seats().len()) {
            let listener = self.listeners.get_mut(viewer);
            listener.routine = None;
            if listener.told.events > events.start {
                let has_seen = old.seen(viewer).any(|(index, _)| events.contains(&index));
                listener.undone.extend(has_seen.then_some(seat));
                listener.told = now.clone();
            }
        }
    }
}
