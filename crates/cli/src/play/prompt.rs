//! A person's go: the prompt, and the commands that every game has.

use anyhow::{Result, anyhow, bail};
use tabletop_kit::Seat;

use super::session::Session;
use super::stand_in::{Span, StandIn};
use crate::exit::Stop;
use crate::front::{Cue, Front, Order};
use crate::page::{self, FAINT, Page, paint};
use crate::typed::{plain, verb_and_rest};

/// The words that start a command in every game.
pub(crate) const VERBS: [&str; 9] = [
    "auto", "board", "help", "hint", "odds", "quit", "resign", "rules", "save",
];

const HELP: [(&str, &str); 7] = [
    ("board, rules", "show the position, or the rules"),
    ("hint", "what a good bot would do"),
    ("odds", "your chances"),
    (
        "auto [turn|game]",
        "have a bot play this phase, turn or game for you",
    ),
    ("save FILE", "save the game there, now and from now on"),
    ("resign", "give up"),
    ("quit", "stop for now"),
];

/// The lines of news that only confirm what was typed, and so may scroll away.
const SMALL_NEWS: usize = 2;

/// What comes after a line.
enum Next {
    /// The game goes on.
    Play,
    /// The same question again.
    Ask,
    /// A question about the rest of this line.
    Complete(String, &'static str),
}

impl<G: Front> Session<G> {
    /// Talks with the person in `seat` until a command is accepted or a stand-in takes over.
    pub(super) fn converse(&mut self, seat: Seat) -> Result<()> {
        self.tell(Cue::Played);
        self.save();
        self.narrator
            .hand_over(&self.engine, &self.seats, seat, &mut self.console)?;
        self.tell(Cue::Played);
        self.owes_save = true;
        let question = self.set_the_scene(seat);
        let mut next = Next::Ask;
        loop {
            let (begun, line) = match next {
                Next::Play => return Ok(()),
                Next::Ask => (String::new(), self.console.ask(&question)?),
                Next::Complete(begun, question) => (begun + " ", self.console.ask(question)?),
            };
            next = match self.obey(seat, &begun, &line) {
                Ok(next) => next,
                Err(stop) if stop.is::<Stop>() => return Err(stop),
                Err(reason) => {
                    self.console.refuse(format!("{reason:#}"));
                    Next::Ask
                }
            };
        }
    }

    /// Adds the position and what else the seat needs to know to the page, and gives the question.
    fn set_the_scene(&mut self, seat: Seat) -> String {
        let position = self.narrator.redraw(&self.engine, &self.seats);
        let is_terminal = self.console.is_terminal();
        let (scene, page) = self.stage();
        let mut brief = Page::default();
        G::brief(&scene, seat, &mut brief);
        // News that the position would push off the screen unread comes first.
        let fits = page::fits(page.height() + position.height() + brief.height() + 1);
        if is_terminal && !fits && page.height() > SMALL_NEWS && position.height() > 0 {
            page.say(paint(FAINT, "Press Enter to see the board."));
        } else {
            page.append(position);
        }
        page.append(brief);
        G::question(&scene, seat)
    }

    fn show_board(&mut self, seat: Seat) {
        let (scene, page) = self.stage();
        G::draw(&scene, page);
        G::brief(&scene, seat, page);
    }

    /// Does what a line says. `begun` is the start of a command, from earlier lines.
    fn obey(&mut self, seat: Seat, begun: &str, line: &str) -> Result<Next> {
        let (verb, rest) = verb_and_rest(line);
        match (verb.as_str(), rest) {
            ("quit" | "exit" | "q", "") => return Err(Stop::Quit.into()),
            ("resign", "") => return self.carry_out(seat, Order::Send(G::RESIGN), line),
            ("auto", span) => {
                let stand_in = StandIn::new(&self.engine, seat, read_span(span)?);
                self.stand_ins[seat.index()] = Some(stand_in);
                return Ok(Next::Play);
            }
            ("hint", "") => {
                let advice = StandIn::new(&self.engine, seat, Span::Phase).choose(&self.engine);
                let advice = self.engine.show(&advice);
                self.console
                    .page
                    .say(format!("A good bot would type: {advice}"));
            }
            ("save", path) => {
                self.save_as(path)?;
                self.say_where_saved();
            }
            ("help" | "?", _) => self.console.page.define(G::HELP.iter().chain(&HELP)),
            ("rules", "") => {
                G::introduce(self.engine.rules(), &mut self.console.page);
                self.console.page.gap();
                G::explain(self.engine.rules(), &mut self.console.page);
            }
            ("board" | "map", "") => self.show_board(seat),
            ("", _) => match G::ON_ENTER {
                Some(command) => return self.carry_out(seat, Order::Send(command), line),
                None if self.console.is_terminal() => self.show_board(seat),
                None => {}
            },
            ("odds", about) => {
                let (scene, page) = self.stage();
                G::odds(&scene, seat, about, page)?;
            }
            _ => {
                let line = format!("{begun}{line}");
                let order = match self.engine.parse(&line) {
                    Ok(command) => Order::Send(command),
                    Err(_) => G::read(&self.stage().0, seat, &line)?,
                };
                return self.carry_out(seat, order, &line);
            }
        }
        Ok(Next::Ask)
    }

    fn carry_out(&mut self, seat: Seat, order: Order<G>, line: &str) -> Result<Next> {
        let sent = match order {
            Order::Send(command) => {
                let command = G::tidy(&self.engine.view(seat), command);
                self.engine.apply(seat, command).map(drop)
            }
            Order::Run(routine) => routine(&mut self.engine),
            Order::Ask(question) => return Ok(Next::Complete(line.into(), question)),
            Order::Show(page) => {
                self.console.page.append(page);
                return Ok(Next::Ask);
            }
        };
        sent.map_err(|reason| anyhow!("{}", self.engine.show(&reason)))?;
        self.tell(Cue::Typed);
        Ok(Next::Play)
    }
}

fn read_span(text: &str) -> Result<Span> {
    Ok(match plain(text).as_str() {
        "" | "phase" => Span::Phase,
        "turn" => Span::Turn,
        "game" => Span::Game,
        _ => bail!("type `auto` for this phase, `auto turn` or `auto game`"),
    })
}
