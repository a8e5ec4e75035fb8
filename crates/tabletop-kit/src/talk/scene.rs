use std::fmt;
use std::rc::Rc;

use super::{Page, Text};
use crate::{Engine, Message, Notation, Outcome, Players, Seat, Show, Viewer, Wording, msg};

/// The columns that drawings fit in, unless a front end says otherwise.
pub(crate) const COLUMNS: usize = 80;

/// The game as one viewer may know it. A [`Talk`](super::Talk) gets nothing else, so it cannot show
/// a secret.
pub struct Scene<'a, G: Notation> {
    /// The viewer's view.
    pub view: G::View<'a>,
    /// Who looks.
    pub viewer: Viewer,
    /// The public rules.
    pub rules: &'a G::Rules,
    /// Who has each seat.
    pub players: Players,
    /// The viewer's language, and the seats' names.
    pub wording: Wording,
    /// The columns that a drawing should fit in.
    pub columns: usize,
    /// How many events there have been, secret ones too.
    event_count: usize,
    /// The event with an index, if the viewer may see it.
    event: Rc<dyn Fn(usize) -> Option<G::Event> + 'a>,
}

impl<'a, G: Notation> Scene<'a, G> {
    /// What `viewer` knows of a game among people, for a screen of 80 columns.
    pub fn new(engine: &'a Engine<G>, viewer: impl Into<Viewer>) -> Self {
        let viewer = viewer.into();
        Self {
            view: engine.view(viewer),
            viewer,
            rules: engine.rules(),
            players: Players::people_only(engine.game().seat_count()),
            wording: Wording::default(),
            columns: COLUMNS,
            event_count: engine.events().len(),
            event: Rc::new(move |index| G::as_seen_by(&engine.events()[index], viewer)),
        }
    }

    /// The same scene, of a game that is part of this one.
    pub(crate) fn of_part<P: Notation>(
        &self,
        view: P::View<'a>,
        rules: &'a P::Rules,
        event_of: fn(&G::Event) -> Option<P::Event>,
    ) -> Scene<'a, P> {
        let event = Rc::clone(&self.event);
        Scene {
            view,
            viewer: self.viewer,
            rules,
            players: self.players.clone(),
            wording: self.wording.clone(),
            columns: self.columns,
            event_count: self.event_count,
            event: Rc::new(move |index| event_of(&event(index)?)),
        }
    }

    /// The events that the viewer may see, from the one with this index among all the game's.
    pub(crate) fn events_from(&self, first: usize) -> impl DoubleEndedIterator<Item = G::Event> {
        (first..self.event_count).filter_map(&*self.event)
    }

    /// The events that the viewer may see, the latest first.
    pub fn latest_events(&self) -> impl Iterator<Item = G::Event> {
        self.events_from(0).rev()
    }

    /// An event or an error as a sentence, or a command in its notation.
    pub fn show(&self, item: &impl Show<G::Rules>) -> String {
        self.say(self.message(item))
    }

    /// The same as a message.
    pub fn message(&self, item: &impl Show<G::Rules>) -> Message {
        item.message(self.rules)
    }

    /// A message in the viewer's words.
    pub fn say(&self, message: impl Into<Message>) -> String {
        self.wording.say(&message.into())
    }

    /// The same with its tones, to be measured and laid out.
    pub fn text(&self, message: impl Into<Message>) -> Text {
        self.wording.text(message)
    }

    /// An empty page for the viewer.
    pub fn page(&self) -> Page {
        Page::new(&self.wording)
    }

    /// The page that `write` makes for the viewer.
    pub fn page_of(&self, write: impl FnOnce(&mut Page)) -> Page {
        let mut page = self.page();
        write(&mut page);
        page
    }

    /// Whether a seat is the viewer's.
    pub fn is_viewer(&self, seat: Seat) -> bool {
        self.viewer == Viewer::Seat(seat)
    }

    /// Whether a seat is the one bot in a game against one person.
    pub fn is_the_computer(&self, seat: Seat) -> bool {
        let is_duel = self.players.seats().len() == 2 && self.players.bot(seat).is_some();
        is_duel && self.players.sole_person().is_some()
    }

    /// Whether [`subject`](Self::subject) calls a seat `you`.
    pub fn is_you(&self, seat: Seat) -> bool {
        self.is_viewer(seat) && self.wording.name(seat).is_none()
    }

    /// What to call a seat in a sentence in the past tense: its name, or else `you`, `the computer`
    /// or `seat 2`.
    pub fn subject(&self, seat: Seat) -> Message {
        if self.is_viewer(seat) {
            Message::seat_or(seat, msg!("you"))
        } else if self.is_the_computer(seat) {
            Message::seat_or(seat, msg!("the computer"))
        } else {
            seat.into()
        }
    }

    /// What a seat is asked to do, after its name, or after its number if several people play.
    pub fn address(&self, seat: Seat, task: impl Into<Message>) -> String {
        self.say(match self.players.sole_person() {
            Some(_) if self.wording.name(seat).is_none() => task.into().capitalised(),
            _ => msg!("{Seat}, {task}", seat, task = task.into()),
        })
    }

    /// A seat with its player, such as `Ada` or `seat 2 (rush)`.
    pub fn label(&self, seat: Seat) -> Message {
        match self.players.bot(seat) {
            Some(bot) => msg!("{seat} ({bot})", seat, bot),
            None if self.is_sole_person(seat) => Message::seat_or(seat, msg!("{seat} (you)", seat)),
            None => seat.into(),
        }
    }

    /// The outcome as a sentence, which is what `Talk::verdict` says by default.
    pub fn verdict(&self, outcome: Outcome) -> Message {
        match outcome {
            Outcome::Win(seat) if self.is_sole_person(seat) && self.is_you(seat) => {
                msg!("You win!")
            }
            Outcome::Win(seat) if self.is_the_computer(seat) => {
                msg!("{Who} wins.", who = self.subject(seat))
            }
            Outcome::Win(seat) => msg!("{Who} wins.", who = self.label(seat)),
            Outcome::Draw => msg!("It is a draw."),
        }
    }

    /// Whether a seat is the viewer, and the only one that a person plays.
    pub fn is_sole_person(&self, seat: Seat) -> bool {
        self.is_viewer(seat) && self.players.sole_person() == Some(seat)
    }
}

impl<G: Notation> fmt::Debug for Scene<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut scene = f.debug_struct("Scene");
        scene.field("view", &self.view).finish_non_exhaustive()
    }
}

/// What a viewer has not been told yet.
#[derive(Debug)]
#[non_exhaustive]
pub struct News<'a, G: Notation> {
    /// The viewer's view before it happened.
    pub before: G::View<'a>,
    /// The events that the viewer may see. There is at least one.
    pub events: Vec<G::Event>,
    /// How much of it to tell.
    pub detail: Detail,
}

/// How much to tell of what has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    /// A line or two for each turn.
    Summary,
    /// Every step, with its dice.
    Full,
}

/// What has changed since the position was last in front of a viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cue {
    /// The viewer has typed a command.
    Typed,
    /// Other seats, or a stand-in, have played.
    Played,
    /// The viewer has not seen the position yet, as on taking over a shared screen.
    NewViewer,
}

impl Cue {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Typed, Self::Played, Self::NewViewer];
}
