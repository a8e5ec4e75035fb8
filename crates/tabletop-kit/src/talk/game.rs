//! What a game implements to be played by typed lines.

use std::fmt;

use super::error::TalkError;
use super::page::Page;
use super::scene::{Cue, News, Scene};
use super::vocabulary::Vocabulary;
use crate::{Game, GameView, Message, Notation, Outcome, Seat, msg};

/// How a game `G` is drawn, told and typed. [`Hosted::talk`](crate::Hosted::talk) gives a game's.
///
/// The defaults use the notation alone, so implement only what you want to be better.
pub trait Talk<G: Notation>: Sync {
    /// What a player is told of the game under the rules in play, and what can be typed.
    fn guide(&self, scene: &Scene<'_, G>) -> Guide {
        Guide {
            title: Message::name("game", G::GAME),
            explanation: scene
                .page_of(|page| page.say(msg!("This game has no text of its rules."))),
            ..Guide::default()
        }
    }

    /// What a front end needs to know of the present moment.
    fn moment(&self, _scene: &Scene<'_, G>) -> Moment {
        Moment::default()
    }

    /// Draws the whole position.
    fn draw(&self, _scene: &Scene<'_, G>, _page: &mut Page) {}

    /// Says in prose what a picture of the board leaves out, such as the viewer's cards and mission.
    fn standing(&self, _scene: &Scene<'_, G>, _page: &mut Page) {}

    /// Tells what has happened. The [verdict](Self::verdict) is told apart.
    fn tell(&self, scene: &Scene<'_, G>, news: &News<'_, G>, page: &mut Page) {
        for event in &news.events {
            page.say(scene.message(event));
        }
    }

    /// The outcome as a sentence.
    fn verdict(&self, scene: &Scene<'_, G>, outcome: Outcome) -> Message {
        scene.verdict(outcome)
    }

    /// What to put to the viewer, who has `seat` and may act.
    fn prompt(&self, scene: &Scene<'_, G>, seat: Seat) -> Prompt {
        Prompt::new(scene.address(
            seat,
            msg!("your move in turn {turn}", turn = scene.view.turn()),
        ))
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

    /// A command as a hint gives it, in words that [`read`](Self::read) understands. By default it is
    /// the notation, translated word by word.
    fn hint(&self, _scene: &Scene<'_, G>, _command: G::Command) -> Option<Message> {
        None
    }

    /// Answers `odds`. `about` is whatever was typed after it, which may be a command in the notation.
    ///
    /// # Errors
    ///
    /// If there are no odds to give.
    fn odds(&self, _scene: &Scene<'_, G>, _seat: Seat, _about: &str) -> Result<Page, TalkError> {
        Err(TalkError::unusable(msg!("this game has no odds to tell")))
    }
}

/// The talk of a game that has none of its own.
pub(crate) struct NotationOnly;

impl<G: Notation> Talk<G> for NotationOnly {}

/// What a player is told of a game under some rules. Leave what you do not set to `Default`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guide {
    /// The game's name, for a welcome.
    pub title: Message,
    /// The few lines of rules with which a game opens.
    pub introduction: Page,
    /// What `rules` adds to the introduction.
    pub explanation: Page,
    /// What can be typed, besides the lines that every game has.
    pub vocabulary: Vocabulary,
    /// The line that an empty one stands for, if any does.
    pub empty_line: Option<&'static str>,
}

/// What a front end needs to know of the present moment. The default is safe for any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Whether the viewer's screen may now show what the others must not see.
    pub is_private: bool,
    /// Tells apart the phases within one turn, of which `auto` plays one.
    pub phase: &'static str,
    /// The cues at which the position is worth [drawing](Talk::draw) again, after the news.
    pub redraws: &'static [Cue],
}

impl Default for Moment {
    fn default() -> Self {
        Self {
            is_private: true,
            phase: "",
            redraws: Cue::ALL,
        }
    }
}

/// What to put to a seat that may act.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// What it needs to know to choose, beside the board.
    pub brief: Page,
    /// What it is asked for, in part of a line.
    pub question: String,
    /// Whether it is asked within another seat's turn. The question is then whole and public, so a
    /// shared screen can put it without changing hands.
    pub is_aside: bool,
}

impl Prompt {
    /// A question in the seat's own turn, with nothing before it.
    pub fn new(question: String) -> Self {
        Self {
            brief: Page::default(),
            question,
            is_aside: false,
        }
    }
}

/// What came of a line that a [`Table`](crate::Table) heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// A move was made or taken back, or a bot now stands in. Let the bots play, and tell the news.
    Moved,
    /// The game is as it was. Show the seat this page, which may be empty, and prompt it again.
    Answered(Page),
}

/// What a typed line asks for.
#[non_exhaustive]
pub enum Reading<G: Game> {
    /// One command.
    Send(G::Command),
    /// One command, and then those that a function gives from the seat's view until it gives none
    /// or the turn ends. It waits while another seat has to answer.
    Repeat(G::Command, Box<NextCommand<G>>),
    /// Nothing yet: the answer to this question is to be joined to the line.
    Ask(Message),
    /// Nothing but to show this.
    Show(Page),
}

type NextCommand<G> = dyn Fn(&<G as Game>::View<'_>) -> Option<<G as Game>::Command> + Send + Sync;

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
