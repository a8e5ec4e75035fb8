//! What the play loop and the batches need to know of each rule set.

use anyhow::Result;
use serde::Serialize;
use tabletop_kit::{Engine, Notation, Outcome, Roster, Seat, Show, Viewer};

use crate::page::Page;
use crate::seats::{HUMAN, Seats};
use crate::words::{capitalised, sentence};

/// A rule set's face: how it is drawn, told and typed.
pub(crate) trait Front: Notation<Event: Serialize> + Roster {
    /// The game's name, for the welcome.
    const TITLE: &str;
    /// The bot that a person meets by default.
    const OPPONENT: &str;
    /// The quick bot that plays a batch by default.
    const SPARRING_PARTNER: &str;
    /// The forms that can be typed, each with its meaning.
    const HELP: &[(&str, &str)];
    /// The words that start a command.
    const VERBS: &[&str];
    /// The command that an empty line stands for, if any does.
    const ON_ENTER: Option<Self::Command> = None;
    /// Which events a batch counts as battles, if the game has any.
    const IS_BATTLE: Option<fn(&Self::Event) -> bool> = None;

    /// The few lines of rules with which a game opens.
    fn introduce(rules: &Self::Rules, page: &mut Page);

    /// What `rules` adds to the introduction.
    fn explain(rules: &Self::Rules, page: &mut Page);

    /// The names that the prompt completes after a verb.
    fn names(_rules: &Self::Rules) -> Vec<String> {
        Vec::new()
    }

    /// Whether a seat's screen may now show what the others must not see.
    fn is_private(view: &Self::View<'_>) -> bool;

    /// Tells apart the phases within one turn, of which `auto` plays one.
    fn phase(_view: &Self::View<'_>) -> &'static str {
        ""
    }

    /// Draws the whole position.
    fn draw(scene: &Scene<'_, Self>, page: &mut Page);

    /// Whether to [draw](Self::draw) the position again, before a prompt or at the end.
    fn redraws(scene: &Scene<'_, Self>, cue: Cue) -> bool;

    /// Tells what has happened, but for the outcome.
    fn tell(scene: &Scene<'_, Self>, news: &News<'_, Self>, page: &mut Page);

    /// The outcome as a sentence.
    fn verdict(scene: &Scene<'_, Self>, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win(seat) if scene.seats.sole_person() == Some(seat) => "You win!".into(),
            Outcome::Win(seat) if scene.is_the_computer(seat) => "The computer wins.".into(),
            Outcome::Win(seat) => sentence(format!("{} wins", scene.label(seat))),
            Outcome::Draw => "It is a draw.".into(),
        }
    }

    /// Adds what the seat needs to know to choose. It is not repeated after a mistake.
    fn brief(_scene: &Scene<'_, Self>, _seat: Seat, _page: &mut Page) {}

    /// What the seat is asked for, in part of a line.
    fn question(scene: &Scene<'_, Self>, seat: Seat) -> String;

    /// Reads a line that is not in the strict notation.
    fn read(scene: &Scene<'_, Self>, seat: Seat, line: &str) -> Result<Order<Self>>;

    /// The form of a typed command that the rules know, where a person may mean it by another.
    fn tidy(_view: &Self::View<'_>, command: Self::Command) -> Self::Command {
        command
    }

    /// Answers `odds`, with whatever was typed after it.
    fn odds(scene: &Scene<'_, Self>, seat: Seat, about: &str, page: &mut Page) -> Result<()>;
}

/// What has changed since the position was last in front of whoever is at the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cue {
    /// The person has typed a command.
    Typed,
    /// Other seats, or a stand-in, have played.
    Played,
    /// Another person has taken the screen, and has been told nothing yet.
    NewViewer,
}

/// What a typed line asks for.
pub(crate) enum Order<G: Notation> {
    /// One command.
    Send(G::Command),
    /// A function of the library that sends several.
    Run(Box<Routine<G>>),
    /// Nothing yet: the answer to this question is to be joined to the line.
    Ask(&'static str),
    /// Nothing but to show this.
    Show(Page),
}

type Routine<G> = dyn FnOnce(&mut Engine<G>) -> Result<(), <G as tabletop_kit::Game>::Error>;

/// The game as one viewer may know it. A front end gets nothing else, so it cannot show a secret.
pub(crate) struct Scene<'a, G: Notation> {
    pub(crate) view: G::View<'a>,
    pub(crate) viewer: Viewer,
    pub(crate) rules: &'a G::Rules,
    pub(crate) seats: &'a Seats,
    events: &'a [G::Event],
}

impl<'a, G: Notation> Scene<'a, G> {
    pub(crate) fn new(engine: &'a Engine<G>, viewer: Viewer, seats: &'a Seats) -> Self {
        Self {
            view: engine.view(viewer),
            viewer,
            rules: engine.rules(),
            seats,
            events: engine.events(),
        }
    }

    /// The events that the viewer may see, from the one with this index among all the game's.
    pub(crate) fn events_from(&self, first: usize) -> impl DoubleEndedIterator<Item = G::Event> {
        let seen = |event: &G::Event| G::audience(event).includes(self.viewer);
        self.events[first..].iter().copied().filter(seen)
    }

    /// The events that the viewer may see, the latest first.
    pub(crate) fn latest_events(&self) -> impl Iterator<Item = G::Event> {
        self.events_from(0).rev()
    }

    /// The library's words for an event, an error or a command.
    pub(crate) fn show(&self, item: &impl Show<G::Rules>) -> String {
        item.show(self.rules).to_string()
    }

    pub(crate) fn is_viewer(&self, seat: Seat) -> bool {
        self.viewer == Viewer::Seat(seat)
    }

    /// Whether a seat is the one bot in a game against one person.
    pub(crate) fn is_the_computer(&self, seat: Seat) -> bool {
        self.seats.all().count() == 2 && self.seats.sole_person() == Some(seat.opponent())
    }

    /// What to call a seat at the start of a sentence in the past tense.
    pub(crate) fn subject(&self, seat: Seat) -> String {
        if self.is_viewer(seat) {
            "You".into()
        } else if self.is_the_computer(seat) {
            "The computer".into()
        } else {
            format!("Seat {seat}")
        }
    }

    /// What a seat is asked to do, with its number if several people share the screen.
    pub(crate) fn address(&self, seat: Seat, task: &str) -> String {
        match self.seats.sole_person() {
            Some(_) => capitalised(task),
            None => format!("Seat {seat}, {task}"),
        }
    }

    /// A seat with its player, such as `seat 2 (rush)`.
    pub(crate) fn label(&self, seat: Seat) -> String {
        match self.seats.name(seat) {
            HUMAN if self.seats.sole_person().is_some() => format!("seat {seat} (you)"),
            HUMAN => format!("seat {seat}"),
            bot => format!("seat {seat} ({bot})"),
        }
    }
}

/// What a viewer has not been told yet.
pub(crate) struct News<'a, G: Notation> {
    /// The viewer's view before it happened.
    pub(crate) before: G::View<'a>,
    pub(crate) events: Vec<G::Event>,
    /// Whether every step is wanted, and not just a summary.
    pub(crate) in_full: bool,
}
