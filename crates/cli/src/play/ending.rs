//! The end of a game, and leaving one before its end.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use tabletop_kit::msg;
use tabletop_kit::talk::{Cue, Tone};

use super::session::Session;
use crate::exit::Stop;
use crate::files::{self, shown};
use crate::language::{english, error};
use crate::save::{Reach, SaveFile};

impl Session {
    /// Shows how a game ended, or that it reached its cap.
    pub(super) fn finish(mut self) -> Result<()> {
        self.tell(Cue::Played);
        self.save();
        let is_over = self.table.status().is_over();
        if !is_over {
            self.audience.hide(&mut self.console)?;
        }
        let n = self.options.last_turn();
        let verdict = match self.table.verdict(self.audience.viewer()) {
            Some(verdict) => msg!("Game over. {verdict}", verdict),
            None => msg!(
                "The game is unfinished after {n} turn, which is its cap."
                    | "The game is unfinished after {n} turns, which is its cap.",
                n
            ),
        };
        let page = &mut self.console.page;
        page.append(self.audience.redraw(&mut self.table));
        page.gap();
        page.append(self.table.results(self.audience.viewer()));
        page.gap();
        page.say(Tone::Strong.of(verdict));
        // The seed gives every secret away, so it waits until the game cannot go on.
        if self.options.prints_seed && (is_over || self.file.is_none()) {
            page.draw(msg!("Seed: {seed}", seed = self.table.seed().to_string()));
        }
        if self.file.is_some() {
            self.offer_to_save()?;
            self.say_where_saved();
        }
        self.console.print()?;
        self.check_saved()
    }

    /// Saves a game that cannot go on now, and says how to resume it. `cause` is passed on.
    pub(super) fn leave(mut self, cause: Error) -> Result<()> {
        self.save();
        let hidden = self.audience.hide(&mut self.console);
        let Some(&stop) = cause.downcast_ref::<Stop>() else {
            return Err(cause);
        };
        hidden?;
        self.offer_to_save()?;
        self.say_where_saved();
        self.console.print()?;
        if stop == Stop::Quit {
            self.check_saved()?;
        }
        Err(cause)
    }

    fn is_saved(&self) -> bool {
        self.file.as_ref().is_some_and(|file| !file.has_failed())
    }

    /// Fails if a file was asked for and does not hold the whole game.
    fn check_saved(&self) -> Result<()> {
        match &self.file {
            Some(file) if !self.is_saved() => Err(error(msg!(
                "the game could not be saved to {path}",
                path = shown(file.path())
            ))),
            _ => Ok(()),
        }
    }

    /// At a terminal, asks people where to keep a game that is not saved.
    fn offer_to_save(&mut self) -> Result<()> {
        let is_attended = self.console.is_terminal && self.has_people();
        while is_attended && !self.is_saved() {
            let question = msg!("Save the game? Type a file name, or Enter for no");
            let answer = match self.console.ask(question) {
                Err(stop) if stop.is::<Stop>() => break,
                answer => answer?,
            };
            let saved = match english(&answer).as_str() {
                "" | "n" | "no" | "quit" => break,
                "y" | "yes" => self.save_to(&self.free_name()),
                _ => self.save_as(answer.trim()),
            };
            if let Err(reason) = saved {
                self.console.refuse(format!("{reason:#}"));
            }
        }
        Ok(())
    }

    /// Saves to a file that a person named at a prompt, and goes on saving there.
    pub(super) fn save_as(&mut self, name: &str) -> Result<()> {
        let path = match &self.file {
            Some(file) if name.is_empty() => file.path().into(),
            _ => files::typed_path(name),
        };
        if path == Path::new("") {
            return Err(error(msg!(
                "name a file, as in `save {path}`",
                path = shown(&self.free_name())
            )));
        }
        self.save_to(&path)
    }

    fn save_to(&mut self, path: &Path) -> Result<()> {
        let game = self.options.snapshot(&self.table);
        match &mut self.file {
            Some(file) if file.path() == path => file.update(&game)?,
            old => *old = Some(SaveFile::save_as(path, &game)?),
        }
        Ok(())
    }

    pub(super) fn say_where_saved(&mut self) {
        let page = &mut self.console.page;
        let Some(file) = &self.file else {
            return page.say(msg!(
                "Not saved. A game played with `--save FILE` goes on with `tabletop resume FILE`."
            ));
        };
        let path = files::for_a_shell(file.path());
        if file.has_failed() {
            let Some(Reach { moves, turn }) = file.reach() else {
                return page.say(msg!("Not saved."));
            };
            let stop = match turn {
                0 => msg!(
                    "It stops after {moves} move, while setting up."
                        | "It stops after {moves} moves, while setting up.",
                    moves
                ),
                _ => msg!(
                    "It stops after {moves} move, in turn {turn}."
                        | "It stops after {moves} moves, in turn {turn}.",
                    moves,
                    turn
                ),
            };
            page.say(msg!(
                "The latest moves are not saved. The older file is still good. {stop}",
                stop
            ));
            return page.draw(msg!("To carry on from there: tabletop resume {path}", path));
        }
        let turn = self.table.turn();
        page.draw(if self.table.status().is_over() {
            msg!("Saved. To see it again: tabletop replay {path}", path)
        } else if turn > self.options.last_turn() {
            let more = turn.saturating_mul(2);
            msg!(
                "Saved. To carry on: tabletop resume {path} --max-turns {more}",
                path,
                more
            )
        } else {
            msg!("Saved. To carry on: tabletop resume {path}", path)
        });
    }

    /// A name for the game's record that no file has yet.
    fn free_name(&self) -> PathBuf {
        let name = self.table.name();
        let game = name.split('/').next().unwrap_or_default();
        files::free_path(Path::new(&format!("{game}.record")))
    }
}
