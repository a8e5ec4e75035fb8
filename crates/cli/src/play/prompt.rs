//! A person's go. The table hears every line but `save` and `quit`.

use anyhow::{Result, anyhow};
use tabletop_kit::talk::typed::{lookalikes, verb_and_rest};
use tabletop_kit::talk::{Cue, Page, Reply, TalkError, Tone};
use tabletop_kit::{Seat, TableError, msg};

use super::session::Session;
use crate::exit::Stop;
use crate::language::{after_verb, english, error};
use crate::screen;

const VERBS: [&str; 2] = ["quit", "save"];

/// The rows of news that only confirm what was typed, and so may scroll away.
const SMALL_NEWS: usize = 2;

impl Session {
    pub(super) fn set_completions(&mut self) {
        let mut vocabulary = self.table.guide(self.audience.viewer()).vocabulary;
        vocabulary.verbs.extend(VERBS);
        self.console
            .complete(vocabulary, self.table.wording(self.audience.viewer()));
    }

    /// Talks with the person in `seat` until a move is made or a bot stands in.
    pub(super) fn converse(&mut self, seat: Seat) -> Result<()> {
        self.tell(Cue::Played);
        self.save();
        // A short question within another's turn is put aloud, as it would be across a table.
        if !(self.is_aside(seat) && self.audience.is_anothers(seat)) {
            self.take_the_screen(seat)?;
        }
        while let Some(prompt) = self.table.prompt(seat) {
            let line = self.console.ask(&prompt.question)?;
            match self.obey(seat, &line) {
                Ok(Reply::Moved) => return self.follow_through(seat, &line),
                Ok(Reply::Answered(page)) if page.is_empty() => {}
                Ok(Reply::Answered(page)) => {
                    if self.audience.is_anothers(seat) {
                        self.take_the_screen(seat)?;
                    }
                    self.console.page.append(page);
                }
                Err(stop) if stop.is::<Stop>() => return Err(stop),
                Err(reason) => self.console.refuse(format!("{reason:#}")),
            }
        }
        Ok(())
    }

    fn is_aside(&self, seat: Seat) -> bool {
        self.table.prompt(seat).is_some_and(|it| it.is_aside)
    }

    /// Hands the screen over, and adds the news, the position and what else the seat needs to know.
    fn take_the_screen(&mut self, seat: Seat) -> Result<()> {
        (self.audience).hand_over(&self.table, seat, &mut self.console)?;
        self.tell(Cue::Played);
        let position = self.audience.redraw(&mut self.table);
        let brief = self.table.prompt(seat).map(|prompt| prompt.brief);
        let (brief, is_terminal) = (brief.unwrap_or_default(), self.console.is_terminal);
        let page = &mut self.console.page;
        // News that the position would push off the screen unread comes first.
        let is_crowded = is_terminal && !screen::fits(&[page, &position, &brief], 1);
        if is_crowded && screen::height(page) > SMALL_NEWS && !position.is_empty() {
            page.say(Tone::Faint.of(msg!("Press Enter to see the board.")));
        } else {
            page.append(position);
        }
        page.append(brief);
        Ok(())
    }

    /// Does what a line says.
    fn obey(&mut self, seat: Seat, line: &str) -> Result<Reply> {
        let english = english(line);
        // A file's name must stay as it was typed.
        let (verb, rest) = match (verb_and_rest(line), after_verb("save", line)) {
            (typed, _) if typed.0 == "save" => typed,
            (_, Some(name)) => ("save".into(), name),
            _ => verb_and_rest(&english),
        };
        match (verb.as_str(), rest) {
            ("quit" | "exit" | "q", "") => return Err(Stop::Quit.into()),
            ("save", name) => {
                self.save_as(name)?;
                self.say_where_saved();
            }
            ("help" | "?", _) => {
                let mut forms = self.table.guide(self.audience.viewer()).vocabulary.forms;
                forms.push((
                    msg!("save FILE"),
                    msg!("save the game there, now and from now on"),
                ));
                forms.push((msg!("quit"), msg!("stop for now")));
                let mut help = Page::new(&self.table.wording(seat));
                help.define(&forms);
                self.console.page.append(help);
                if self.console.is_terminal {
                    self.console
                        .page
                        .say(msg!("Tab completes a command or a name."));
                }
            }
            _ => return self.hear(seat, line, &verb),
        }
        Ok(Reply::Answered(Page::default()))
    }

    fn hear(&mut self, seat: Seat, line: &str, verb: &str) -> Result<Reply> {
        self.table.set_columns(screen::columns());
        let reply = self.table.hear(seat, line);
        let shows_board = self.console.is_terminal && !self.audience.is_anothers(seat);
        let means_nothing = match &reply {
            Ok(Reply::Answered(_)) if verb.is_empty() && shows_board => {
                return Ok(self.table.hear(seat, "board")?);
            }
            Err(TableError::Talk(TalkError::UnknownName { near, .. })) => near.is_empty(),
            reply => matches!(reply, Err(TableError::Talk(TalkError::NotACommand { .. }))),
        };
        match lookalikes(verb, VERBS)[..] {
            [meant] if means_nothing && verb.len() > 2 => {
                Err(error(msg!("did you mean `{meant}`?", meant)))
            }
            _ => reply.map_err(|cause| anyhow!(self.table.say(seat, cause))),
        }
    }

    /// Tells a typed move in full, with the answers that it calls for and the rest of a blitz.
    fn follow_through(&mut self, mover: Seat, line: &str) -> Result<()> {
        self.owes_save = true;
        if verb_and_rest(&english(line)).0 != "auto" {
            while let Some(seat) = self.table.status().seat()
                && (seat == mover || self.is_aside(seat))
                && self.play_next(seat)?
            {}
            self.tell(Cue::Typed);
        }
        Ok(())
    }
}
