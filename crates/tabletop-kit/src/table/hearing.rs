//! Doing what a person has typed.

use super::any_game::Sent;
use super::any_scene::{Heard, Routine};
use super::error::TableError;
use super::made_by::MadeBy;
use super::memory::Repeating;
use super::seated::Table;
use crate::talk::typed::{plain, verb_and_rest};
use crate::talk::{MAX_LINE_BYTES, Page, Reply, TalkError};
use crate::text::{Quoted, excerpt};
use crate::{Limits, Seat, Wording, msg};

/// Typed lines. A chat needs only [`hear`](Self::hear) and [`report`](Self::report).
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
        // English comes first, so that a word of another language cannot hide an English one.
        let heard = self.hear_english(seat, line);
        let is_misread = matches!(heard, Err(TableError::Talk(_))) && line.len() <= MAX_LINE_BYTES;
        let Some(english) = is_misread.then(|| self.to_english(seat, line)).flatten() else {
            return heard;
        };
        let mut heard = self.hear_english(seat, &english);
        // A refusal may quote only what was typed, and never the English that was made of it.
        match &mut heard {
            Err(TableError::Talk(TalkError::NotACommand { line: quoted, .. })) => {
                *quoted = excerpt(line.trim());
            }
            Err(TableError::Talk(
                TalkError::UnknownName { text, .. }
                | TalkError::Ambiguous { text, .. }
                | TalkError::MisspeltVerb { verb: text, .. },
            )) if !plain(line).contains(&plain(text)) => {
                let line = Quoted(&excerpt(line.trim())).to_string();
                let reason = msg!(
                    "{line} was not understood: type `help` to see what will do",
                    line
                );
                return Err(TalkError::unusable(reason).into());
            }
            _ => {}
        }
        heard
    }

    /// The line's English, by the seat's language. Letters that English lacks may be of any language
    /// that the game has.
    fn to_english(&self, seat: Seat, line: &str) -> Option<String> {
        let others = self.languages().into_iter().filter(|_| !line.is_ascii());
        let others = others.filter_map(|code| self.translations.language(code).ok());
        let names = self.guide(seat).vocabulary.names;
        let mut languages = [self.language(seat)].into_iter().chain(others);
        languages.find_map(|language| Wording::from(language).to_english(line, &names))
    }

    fn hear_english(&mut self, seat: Seat, line: &str) -> Result<Reply, TableError> {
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
