use std::fmt;

use super::words::sentence;
use super::{Cue, News, Page, Scene, TalkError};
use crate::{Game, GameView, Notation, Outcome, Seat};

/// How a game `G` is drawn, told and typed. [`Hosted::talk`](crate::Hosted::talk) gives a game's.
///
/// The defaults use the notation alone, so implement only what you want to be better.
pub trait Talk<G: Notation>: Sync {
    /// The game's name, for a welcome.
    fn title(&self) -> &'static str {
        G::GAME
    }

    /// The few lines of rules with which a game opens.
    fn introduce(&self, _rules: &G::Rules, _page: &mut Page) {}

    /// What `rules` adds to the introduction.
    fn explain(&self, _rules: &G::Rules, _page: &mut Page) {}

    /// The lines that can be typed under these rules, each with its meaning.
    fn forms(&self, _rules: &G::Rules) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The words that start a command under these rules.
    fn verbs(&self, _rules: &G::Rules) -> Vec<&'static str> {
        Vec::new()
    }

    /// The names that can follow a verb, for completion.
    fn names(&self, _rules: &G::Rules) -> Vec<String> {
        Vec::new()
    }

    /// Whether a seat's screen may now show what the others must not see.
    fn is_private(&self, _view: &G::View<'_>) -> bool {
        true
    }

    /// Whether the viewer is asked a question within another seat's turn, as a defender may be. The
    /// [`question`](Self::question) must then be whole and public, so that a shared screen can put it
    /// without changing hands.
    fn is_aside(&self, _view: &G::View<'_>) -> bool {
        false
    }

    /// Tells apart the phases within one turn, of which `auto` plays one.
    fn phase(&self, _view: &G::View<'_>) -> &'static str {
        ""
    }

    /// Draws the whole position.
    fn draw(&self, _scene: &Scene<'_, G>, _page: &mut Page) {}

    /// Says in prose what a picture of the board leaves out, such as the viewer's cards and mission.
    fn standing(&self, _scene: &Scene<'_, G>, _page: &mut Page) {}

    /// Whether to [draw](Self::draw) the position again after the news.
    fn redraws(&self, _scene: &Scene<'_, G>, _cue: Cue) -> bool {
        true
    }

    /// Tells what has happened. The [verdict](Self::verdict) is told apart.
    fn tell(&self, scene: &Scene<'_, G>, news: &News<'_, G>, page: &mut Page) {
        for event in &news.events {
            page.say(scene.show(event));
        }
    }

    /// The outcome as a sentence.
    fn verdict(&self, scene: &Scene<'_, G>, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(seat) if scene.is_sole_person(seat) => "You win!".into(),
            Outcome::Win(seat) if scene.is_the_computer(seat) => "The computer wins.".into(),
            Outcome::Win(seat) => sentence(format!("{} wins", scene.label(seat))),
            Outcome::Draw => "It is a draw.".into(),
        }
    }

    /// Adds what the viewer, who has `seat` and may act, needs to know to choose.
    fn brief(&self, _scene: &Scene<'_, G>, _seat: Seat, _page: &mut Page) {}

    /// What the viewer, who has `seat` and may act, is asked for, in part of a line.
    fn question(&self, scene: &Scene<'_, G>, seat: Seat) -> String {
        scene.address(seat, &format!("your move in turn {}", scene.view.turn()))
    }

    /// The command that an empty line stands for, if any does.
    fn on_empty_line(&self) -> Option<G::Command> {
        None
    }

    /// Reads a line of the viewer's, who has `seat` but may not be the one to act. Lines in the
    /// strict notation, and the verbs that every game has, do not come here.
    ///
    /// # Errors
    ///
    /// If the line means nothing, or more than one thing.
    fn read(&self, scene: &Scene<'_, G>, _seat: Seat, line: &str) -> Result<Reading<G>, TalkError> {
        Ok(Reading::Send(G::parse_command(scene.rules, line)?))
    }

    /// The form of a typed command that the rules know, where a person may mean it by another.
    fn tidy(&self, _view: &G::View<'_>, command: G::Command) -> G::Command {
        command
    }

    /// Answers `odds`, with whatever was typed after it.
    ///
    /// # Errors
    ///
    /// If there are no odds to give.
    fn odds(
        &self,
        _scene: &Scene<'_, G>,
        _seat: Seat,
        _about: &str,
        _page: &mut Page,
    ) -> Result<(), TalkError> {
        Err(TalkError::unusable("this game has no odds to tell"))
    }

    /// Answers `odds` followed by a command in the notation, in a line or two. By default it answers
    /// as to `odds` alone.
    ///
    /// # Errors
    ///
    /// If there are no odds to give.
    fn odds_of(
        &self,
        scene: &Scene<'_, G>,
        seat: Seat,
        _command: G::Command,
        page: &mut Page,
    ) -> Result<(), TalkError> {
        self.odds(scene, seat, "", page)
    }
}

/// The talk of a game that has none of its own.
pub(crate) struct NotationOnly;

impl<G: Notation> Talk<G> for NotationOnly {}

/// What a typed line asks for.
#[non_exhaustive]
pub enum Reading<G: Game> {
    /// One command.
    Send(G::Command),
    /// One command, and then those that a function gives from the seat's view until it gives none
    /// or the turn ends. It waits while another seat has to answer.
    Repeat(G::Command, Box<NextCommand<G>>),
    /// Nothing yet: the answer to this question is to be joined to the line.
    Ask(&'static str),
    /// Nothing but to show this.
    Show(Page),
}

pub(super) type NextCommand<G> =
    dyn Fn(&<G as Game>::View<'_>) -> Option<<G as Game>::Command> + Send + Sync;

impl<G: Game> fmt::Debug for Reading<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Send(command) => f.debug_tuple("Send").field(command).finish(),
            Self::Repeat(first, _) => f.debug_tuple("Repeat").field(first).finish_non_exhaustive(),
            Self::Ask(question) => f.debug_tuple("Ask").field(question).finish(),
            Self::Show(page) => f.debug_tuple("Show").field(page).finish(),
        }
    }
}
