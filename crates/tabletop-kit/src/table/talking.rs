//! A table's side of a conversation: hearing lines, and telling the news.

use super::any_game::{AnyGame, Sent};
use super::any_scene::{AnyScene, Bookmark, Heard, Routine};
use super::error::TableError;
use super::made_by::MadeBy;
use super::memory::Repeating;
use super::seated::Table;
use crate::talk::typed::{plain, verb_and_rest};
use crate::talk::{
    COLUMNS, Cue, Detail, Guide, MAX_LINE_BYTES, Page, Prompt, Reply, TalkError, Tone,
};
use crate::{Limits, Seat, Viewer, msg};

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
        self.hear_in_any_language(seat, line)
    }

    pub(super) fn hear_english(&mut self, seat: Seat, line: &str) -> Result<Reply, TableError> {
        self.check_seat(seat)?;
        let most = MAX_LINE_BYTES;
        if line.len() > most {
            return Err(TalkError::TooLong { most }.into());
        }
        if let Some(page) = self.answer(seat, line)? {
            return Ok(Reply::Answered(page));
        }
        let (verb, rest) = verb_and_rest(line);
        match (verb.as_str(), rest) {
            ("resign", "") => self.carry_out(seat, Sent::Resign)?,
            ("undo", "") => self.undo(seat)?,
            ("auto", span) => {
                self.start_auto(seat, span)?;
                return Ok(Reply::Moved);
            }
            _ => match self.obey(seat, line)? {
                Reply::Moved => {}
                answered => return Ok(answered),
            },
        }
        let listener = self.memory.of_mut(seat);
        (listener.begun, listener.stand_in) = (None, None);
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

    fn scene(&self, viewer: impl Into<Viewer>) -> Box<dyn AnyScene + '_> {
        self.scene_of(&*self.game, viewer.into())
    }

    fn scene_of<'a>(&self, game: &'a dyn AnyGame, viewer: Viewer) -> Box<dyn AnyScene + 'a> {
        let columns = self.memory.columns.unwrap_or(COLUMNS);
        game.scene(viewer, self.players(), self.wording(viewer), columns)
    }

    pub(super) fn phase(&self, seat: Seat) -> &'static str {
        self.scene(seat).moment().phase
    }

    /// Has the strongest bot stand in for as long as `span`, which is what follows `auto`.
    fn start_auto(&mut self, seat: Seat, span: &str) -> Result<(), TalkError> {
        let (turn, phase) = match plain(span).as_str() {
            "" | "phase" => (Some(self.turn()), Some(self.phase(seat).into())),
            "turn" => (Some(self.turn()), None),
            "game" => (None, None),
            _ => {
                let usage = msg!("type `auto` for this phase, `auto turn` or `auto game`");
                return Err(TalkError::unusable(usage));
            }
        };
        self.check_advisable(seat)?;
        self.seat_stand_in(seat, MadeBy::AUTO, turn, phase);
        Ok(())
    }

    /// The answer to a line that only asks for something, if it is one.
    fn answer(&self, seat: Seat, line: &str) -> Result<Option<Page>, TableError> {
        let (verb, rest) = verb_and_rest(line);
        let mut page = Page::new(&self.wording(seat));
        match (verb.as_str(), rest) {
            ("help" | "?", _) => page.define(&self.guide(seat).vocabulary.forms),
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
                self.check_advisable(seat)?;
                let notation = self.advice(seat)?;
                let command = self.scene(seat).hint(&notation).unwrap_or_else(|| {
                    let names = self.guide(seat).vocabulary.names;
                    self.wording(seat).to_typed(&notation, &names).into()
                });
                page.say(msg!("A good bot would play: {command}", command));
            }
            ("odds", about) => page = self.scene(seat).odds(seat, about)?,
            ("", _) if self.scene(seat).guide().empty_line.is_none() => {}
            _ => return Ok(None),
        }
        Ok(Some(page))
    }

    /// A bot can advise only a seat that has a move to make.
    fn check_advisable(&self, seat: Seat) -> Result<(), TalkError> {
        match self.bots.last() {
            None => Err(TalkError::unusable(msg!("this game has no bot"))),
            Some(_) if !self.may_act(seat) => {
                Err(TalkError::unusable(msg!("you have no move to make now")))
            }
            Some(_) => Ok(()),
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
        let Some(begun) = &self.memory.of(seat).begun else {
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
        self.memory.of_mut(seat).begun = None;
        let (first, routine) = match heard {
            Heard::Send(first, routine) => (first, routine),
            Heard::Show(page) => return Ok(Reply::Answered(page)),
            Heard::Ask(_) => {
                self.memory.of_mut(seat).begun = Some(line);
                return Ok(Reply::Answered(Page::default()));
            }
        };
        let (moves, turn) = (self.move_count(), self.turn());
        self.send_text(seat, &first)?;
        let listener = self.memory.of_mut(seat);
        listener.repeating = routine.is_some().then_some(Repeating { line, moves, turn });
        listener.routine = routine;
        for _ in 1..Limits::default().commands_per_turn() {
            if !self.play_routine(seat) {
                break;
            }
        }
        Ok(Reply::Moved)
    }

    /// Sends the next command of the seat's routine, if it can, and says whether it did.
    pub(super) fn play_routine(&mut self, seat: Seat) -> bool {
        let (may_act, turn) = (self.may_act(seat), self.turn());
        let listener = self.memory.of_mut(seat);
        listener.repeating.take_if(|it| it.turn != turn);
        let Some(repeating) = listener.repeating.take_if(|_| may_act) else {
            return false;
        };
        let next = (listener.routine.take()).or_else(|| self.reread(seat, &repeating));
        let command = next.as_ref().and_then(|next| next(self.game.engine()));
        let is_sent = command.is_some_and(|command| self.send_text(seat, &command).is_ok());
        let listener = self.memory.of_mut(seat);
        (listener.repeating, listener.routine) = (is_sent.then_some(repeating), next);
        is_sent
    }

    /// The routine of a line that was typed before the table was saved.
    fn reread(&self, seat: Seat, typed: &Repeating) -> Option<Routine> {
        let then = self.game.after(typed.moves);
        match self.scene_of(&*then, seat.into()).read(seat, &typed.line) {
            Ok(Heard::Send(_, routine)) => routine,
            _ => None,
        }
    }
}
