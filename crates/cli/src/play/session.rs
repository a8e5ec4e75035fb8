//! The play loop, which is the same for every game.

use anyhow::{Result, anyhow};
use tabletop_kit::{Engine, Limits, Seat, Status};

use super::narrator::Narrator;
use super::stand_in::StandIn;
use super::{MAX_TURNS_TAG, SEATS_TAG, VERBS};
use crate::console::{Console, check_interrupt};
use crate::front::{Cue, Front, Scene};
use crate::page::{self, Page};
use crate::save::SaveFile;
use crate::seats::Seats;

/// The lines that may gather while bots play on in a game with people.
const LONG_PAGE: usize = 200;

pub(super) struct Options {
    pub(super) max_turns: Option<u32>,
    pub(super) every_roll: bool,
    /// Whether the seed is news to the user.
    pub(super) prints_seed: bool,
}

impl Options {
    /// The number of the last turn that is played.
    pub(super) fn last_turn(&self) -> u32 {
        self.max_turns.unwrap_or(Limits::default().turns())
    }
}

/// One game, from its opening or its record to where it stops.
pub(super) struct Session<G: Front> {
    pub(super) engine: Engine<G>,
    pub(super) seats: Seats,
    bots: Vec<Option<G::Bot>>,
    pub(super) stand_ins: Vec<Option<StandIn<G>>>,
    pub(super) narrator: Narrator<G>,
    pub(super) console: Console,
    pub(super) file: Option<SaveFile>,
    /// Whether a person has moved since the last save.
    pub(super) owes_save: bool,
    pub(super) options: Options,
}

impl<G: Front> Session<G> {
    pub(super) fn new(
        mut engine: Engine<G>,
        seats: Seats,
        bots: Vec<Option<G::Bot>>,
        mut console: Console,
        file: Option<SaveFile>,
        options: Options,
    ) -> Self {
        engine.set_tag(SEATS_TAG, seats.to_string());
        if let Some(turns) = options.max_turns {
            engine.set_tag(MAX_TURNS_TAG, turns.to_string());
        }
        let verbs = G::VERBS.iter().chain(&VERBS).map(|&verb| verb.into());
        console.complete(verbs.collect(), G::names(engine.rules()));
        Self {
            stand_ins: seats.all().map(|_| None).collect(),
            narrator: Narrator::new(&engine, &seats),
            engine,
            seats,
            bots,
            console,
            file,
            owes_save: false,
            options,
        }
    }

    /// Plays until the game ends, reaches its cap or is left.
    pub(super) fn run(mut self) -> Result<()> {
        match self.open().and_then(|()| self.play()) {
            Ok(()) => self.finish(),
            Err(cause) => self.leave(cause),
        }
    }

    /// Shows the opening position. If that would push the welcome off the screen, it waits first.
    fn open(&mut self) -> Result<()> {
        const ROOM_FOR_PROMPT: usize = 3;
        self.save();
        let is_attended = !self.seats.people().is_empty() && !self.engine.status().is_over();
        if is_attended {
            self.console
                .page
                .say("Type `help` for the commands, `hint` for advice, or `quit` to stop.");
        }
        self.console.page.gap();
        let mut opening = Page::default();
        self.narrator.open(&self.engine, &self.seats, &mut opening);
        let height = self.console.page.height() + opening.height() + ROOM_FOR_PROMPT;
        if is_attended && !page::fits(height) {
            let typed = self.console.wait("Press Enter to begin")?;
            if !typed.is_empty() {
                self.console.put_back(typed);
            }
        }
        self.console.page.append(opening);
        Ok(())
    }

    fn play(&mut self) -> Result<()> {
        while let Status::Turn(seat) = self.engine.status()
            && self.engine.game().turn() <= self.options.last_turn()
        {
            check_interrupt()?;
            match self.bot_command(seat) {
                Some(command) => self.send_for_bot(seat, command)?,
                None => self.converse(seat)?,
            }
        }
        Ok(())
    }

    /// The choice of the seat's bot, or of one that stands in for its person.
    fn bot_command(&mut self, seat: Seat) -> Option<G::Command> {
        if let Some(bot) = &mut self.bots[seat.index()] {
            return self.engine.ask(bot).map(|(_, command)| command);
        }
        let stand_in = &mut self.stand_ins[seat.index()];
        stand_in.take_if(|stand_in| stand_in.is_done(&self.engine));
        Some(stand_in.as_mut()?.choose(&self.engine))
    }

    fn send_for_bot(&mut self, seat: Seat, command: G::Command) -> Result<()> {
        let turn = self.engine.game().turn();
        if let Err(reason) = self.engine.apply(seat, command) {
            let (command, reason) = (self.engine.show(&command), self.engine.show(&reason));
            return Err(anyhow!(
                "the bot in seat {seat} may not `{command}`: {reason}"
            ));
        }
        if self.engine.game().turn() != turn {
            self.tell(Cue::Played);
        }
        let prints = self.seats.people().is_empty() || self.console.page.height() > LONG_PAGE;
        if (prints && self.owes_save) || self.file.as_ref().is_some_and(SaveFile::is_due) {
            self.save();
        }
        if prints {
            self.console.page.print()?;
        }
        Ok(())
    }

    /// Adds what has happened to the page. A person's move is saved before it is printed, so one
    /// that was answered is never lost.
    pub(super) fn tell(&mut self, cue: Cue) {
        let in_full = cue == Cue::Typed || self.options.every_roll;
        let page = &mut self.console.page;
        self.narrator
            .tell(&self.engine, &self.seats, cue, in_full, page);
    }

    /// Brings the file up to date, if there is one.
    pub(super) fn save(&mut self) {
        if let Some(file) = &mut self.file {
            file.keep(|| self.engine.record().to_string());
        }
        self.owes_save = false;
    }

    /// The game as whoever is at the screen may see it, and the page to show it on.
    pub(super) fn stage(&mut self) -> (Scene<'_, G>, &mut Page) {
        let scene = Scene::new(&self.engine, self.narrator.viewer(), &self.seats);
        (scene, &mut self.console.page)
    }
}
