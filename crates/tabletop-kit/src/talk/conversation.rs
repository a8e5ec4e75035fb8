//! What a table remembers of its talk with each viewer, and how it answers a line.

use std::ops::Range;
use std::sync::Arc;

use super::error::COMMON_VERBS;
use super::game::NextCommand;
use super::stand_in::{Span, StandIn};
use super::typed::verb_and_rest;
use super::{Cue, Detail, News, Page, Prompt, Reading, Reply, Scene, TalkError, Vocabulary};
use crate::table::{AnyHosting, Hosting};
use crate::{Engine, Hosted, Limits, Seat, TableError, Viewer};

const COMMON_FORMS: [(&str, &str); 6] = [
    ("board, rules", "show the position, or the rules"),
    ("hint", "what a good bot would do"),
    ("odds", "your chances"),
    (
        "auto [turn|game]",
        "have a bot play this phase, turn or game for you",
    ),
    ("undo", "take back a move that drew and showed nothing"),
    ("resign", "give up"),
];

#[derive(Clone)]
pub(crate) struct Conversation<G: Hosted> {
    columns: usize,
    /// In the order of [`Viewer::all`].
    listeners: Vec<Listener<G>>,
}

#[derive(Clone)]
struct Listener<G: Hosted> {
    /// How many of all the game's events have been told or kept back.
    told: usize,
    /// Whether the game is new, and the viewer has had no report of it.
    is_new: bool,
    /// The game as it stood then.
    before: G,
    /// The seats that have since taken back a move that was told.
    undone: Vec<Seat>,
    /// The start of a command, and the question about its rest.
    begun: Option<(String, &'static str)>,
    stand_in: Option<StandIn<G>>,
    /// The rest of a [`Reading::Repeat`], and the turn in which it was typed.
    routine: Option<(Arc<NextCommand<G>>, u32)>,
}

impl<G: Hosted> Listener<G> {
    fn catch_up(&mut self, engine: &Engine<G>) {
        self.told = engine.events().len();
        self.before.clone_from(engine.game());
    }
}

impl<G: Hosted> Conversation<G> {
    /// A new game is told from its opening events, and a loaded one from where it stands.
    pub(crate) fn new(engine: &Engine<G>) -> Self {
        let is_new = engine.record().moves().is_empty();
        let listener = Listener {
            told: if is_new { 0 } else { engine.events().len() },
            is_new,
            before: engine.game().clone(),
            undone: Vec::new(),
            begun: None,
            stand_in: None,
            routine: None,
        };
        Self {
            columns: Scene::<G>::COLUMNS,
            listeners: vec![listener; engine.game().seat_count() + 1],
        }
    }

    /// Notes that `seat` has taken back the move that gave these events of `old`.
    pub(crate) fn take_back(
        &mut self,
        seat: Seat,
        old: &Engine<G>,
        events: Range<usize>,
        new: &Engine<G>,
    ) {
        for (viewer, listener) in Viewer::all(old.game().seat_count()).zip(&mut self.listeners) {
            listener.routine = None;
            if listener.told > events.start {
                let mut events = old.events()[events.clone()].iter();
                let has_seen = events.any(|event| G::audience(event).includes(viewer));
                listener.undone.extend(has_seen.then_some(seat));
                listener.catch_up(new);
            }
        }
    }

    /// A seat that the game does not have is a spectator.
    fn place(&self, viewer: Viewer) -> usize {
        let spectator = self.listeners.len() - 1;
        viewer.seat().map_or(spectator, Seat::index).min(spectator)
    }
}

impl<G: Hosted> Hosting<G> {
    fn scene(&self, viewer: impl Into<Viewer>) -> Scene<'_, G> {
        let mut scene = Scene::new(&self.engine, viewer);
        scene.players.clone_from(&self.players);
        scene.columns = self.conversation.columns;
        scene
    }

    fn listener(&mut self, viewer: impl Into<Viewer>) -> &mut Listener<G> {
        let place = self.conversation.place(viewer.into());
        &mut self.conversation.listeners[place]
    }

    /// The answer to a line that only asks for something, if it is one.
    fn answer(&self, seat: Seat, line: &str) -> Result<Option<Page>, TalkError> {
        let (talk, rules, mut page) = (G::talk(), self.engine.rules(), Page::default());
        let (verb, rest) = verb_and_rest(line);
        match (verb.as_str(), rest) {
            ("help" | "?", _) => page.define(&self.vocabulary().forms),
            ("rules", "") => {
                talk.introduce(rules, &mut page);
                page.gap();
                talk.explain(rules, &mut page);
            }
            ("board" | "map", "") => {
                page = self.board(seat.into());
                page.append(self.prompt(seat).map(|it| it.brief).unwrap_or_default());
            }
            ("hint", "") => {
                let advice = StandIn::new(&self.engine, seat, Span::Phase)?.choose(&self.engine);
                let advice = self.engine.show(&advice);
                page.say(format!("A good bot would type: {advice}"));
            }
            ("odds", about) => match self.engine.parse(about) {
                Ok(command) => talk.odds_of(&self.scene(seat), seat, command, &mut page)?,
                Err(_) => talk.odds(&self.scene(seat), seat, about, &mut page)?,
            },
            ("", _) if talk.on_empty_line().is_none() => {}
            _ => return Ok(None),
        }
        Ok(Some(page))
    }

    fn read(&self, seat: Seat, line: &str) -> Result<Reading<G>, TalkError> {
        match (G::talk().on_empty_line(), self.engine.parse(line)) {
            (Some(command), _) if line.trim().is_empty() => Ok(Reading::Send(command)),
            (_, Ok(command)) => Ok(Reading::Send(command)),
            _ => G::talk().read(&self.scene(seat), seat, line),
        }
    }

    /// Reads a line as the rest of what the seat had begun, or else as a command of its own. Gives
    /// the text that was read, too.
    fn read_on(&mut self, seat: Seat, line: &str) -> Result<(String, Reading<G>), TalkError> {
        let Some((begun, _)) = &self.listener(seat).begun else {
            return Ok((line.into(), self.read(seat, line)?));
        };
        let whole = format!("{begun} {line}");
        match self.read(seat, &whole) {
            Ok(reading) => Ok((whole, reading)),
            Err(error) => Ok((line.into(), self.read(seat, line).map_err(|_| error)?)),
        }
    }

    fn obey(&mut self, seat: Seat, line: &str) -> Result<Reply, TableError> {
        let (line, reading) = self.read_on(seat, line)?;
        self.listener(seat).begun = None;
        let (first, next) = match reading {
            Reading::Send(command) => (command, None),
            Reading::Repeat(first, next) => (first, Some(next)),
            Reading::Show(page) => return Ok(Reply::Answered(page)),
            Reading::Ask(question) => {
                self.listener(seat).begun = Some((line, question));
                return Ok(Reply::Answered(Page::default()));
            }
        };
        let first = G::talk().tidy(&self.engine.view(seat), first);
        let turn = self.turn();
        self.apply(seat, first)?;
        self.listener(seat).routine = next.map(|next| (next.into(), turn));
        for _ in 1..Limits::default().commands_per_turn() {
            if !self.play_routine(seat) {
                break;
            }
        }
        Ok(Reply::Moved)
    }

    /// Sends the next command of the seat's routine, if it can, and says whether it did.
    fn play_routine(&mut self, seat: Seat) -> bool {
        let (may_act, now) = (self.may_act(seat), self.turn());
        let routine = self.listener(seat).routine.take_if(|_| may_act);
        let Some((next, turn)) = routine.filter(|&(_, turn)| turn == now) else {
            return false;
        };
        let command = next(&self.engine.view(seat));
        let is_sent = command.is_some_and(|command| self.apply(seat, command).is_ok());
        self.listener(seat).routine = is_sent.then_some((next, turn));
        is_sent
    }
}

/// What a [`Table`](crate::Table) needs of the talk of a game whose type it does not know.
pub(crate) trait Converse {
    fn set_columns(&mut self, columns: usize);
    fn title(&self) -> &'static str;
    fn introduction(&self) -> Page;
    fn vocabulary(&self) -> Vocabulary;
    fn is_private(&self, seat: Seat) -> bool;
    fn board(&self, viewer: Viewer) -> Page;
    fn standing(&self, viewer: Viewer) -> Page;
    fn redraws(&self, viewer: Viewer, cue: Cue) -> bool;
    fn verdict(&self, viewer: Viewer) -> Option<String>;
    fn prompt(&self, seat: Seat) -> Option<Prompt>;
    fn news(&mut self, viewer: Viewer, detail: Detail) -> Option<Page>;
    /// Whether this is the first time that it is asked for this viewer of a new game.
    fn take_is_new(&mut self, viewer: Viewer) -> bool;
    fn hear(&mut self, seat: Seat, line: &str) -> Result<Reply, TableError>;
    /// Sends one command if a stand-in or a routine has one to send, and says whether it did.
    fn play_stand_in(&mut self) -> Result<bool, TableError>;
}

impl<G: Hosted> Converse for Hosting<G> {
    fn set_columns(&mut self, columns: usize) {
        self.conversation.columns = columns;
    }

    fn title(&self) -> &'static str {
        G::talk().title()
    }

    fn introduction(&self) -> Page {
        Page::of(|page| G::talk().introduce(self.engine.rules(), page))
    }

    fn vocabulary(&self) -> Vocabulary {
        let (talk, rules) = (G::talk(), self.engine.rules());
        let common = COMMON_FORMS.map(|(form, meaning)| (form.into(), meaning.into()));
        Vocabulary {
            forms: talk.forms(rules).into_iter().chain(common).collect(),
            verbs: talk.verbs(rules).into_iter().chain(COMMON_VERBS).collect(),
            names: talk.names(rules),
        }
    }

    fn is_private(&self, seat: Seat) -> bool {
        G::talk().is_private(&self.engine.view(seat))
    }

    fn board(&self, viewer: Viewer) -> Page {
        Page::of(|page| G::talk().draw(&self.scene(viewer), page))
    }

    fn standing(&self, viewer: Viewer) -> Page {
        Page::of(|page| G::talk().standing(&self.scene(viewer), page))
    }

    fn redraws(&self, viewer: Viewer, cue: Cue) -> bool {
        G::talk().redraws(&self.scene(viewer), cue)
    }

    fn verdict(&self, viewer: Viewer) -> Option<String> {
        let outcome = self.engine.status().outcome()?;
        Some(G::talk().verdict(&self.scene(viewer), outcome))
    }

    fn prompt(&self, seat: Seat) -> Option<Prompt> {
        let listener = self.conversation.listeners.get(seat.index());
        let listener = listener.filter(|_| self.may_act(seat))?;
        let scene = self.scene(seat);
        Some(Prompt {
            brief: Page::of(|page| G::talk().brief(&scene, seat, page)),
            is_aside: G::talk().is_aside(&scene.view),
            question: match listener.begun {
                Some((_, question)) => question.into(),
                None => G::talk().question(&scene, seat),
            },
        })
    }

    fn news(&mut self, viewer: Viewer, detail: Detail) -> Option<Page> {
        let place = self.conversation.place(viewer);
        let (scene, listener) = (self.scene(viewer), &self.conversation.listeners[place]);
        let news = News {
            before: listener.before.view(viewer),
            events: scene.events_from(listener.told).collect(),
            detail,
        };
        let mut page = Page::default();
        for &seat in &listener.undone {
            page.say(format!("{} took a move back.", scene.subject(seat)));
        }
        if !news.events.is_empty() {
            G::talk().tell(&scene, &news, &mut page);
        }
        let is_news = !(news.events.is_empty() && listener.undone.is_empty());
        drop((scene, news));
        let listener = &mut self.conversation.listeners[place];
        listener.undone.clear();
        listener.catch_up(&self.engine);
        is_news.then_some(page)
    }

    fn take_is_new(&mut self, viewer: Viewer) -> bool {
        std::mem::take(&mut self.listener(viewer).is_new)
    }

    fn hear(&mut self, seat: Seat, line: &str) -> Result<Reply, TableError> {
        if let Some(page) = self.answer(seat, line)? {
            return Ok(Reply::Answered(page));
        }
        let (verb, rest) = verb_and_rest(line);
        let mut stand_in = None;
        match (verb.as_str(), rest) {
            ("resign", "") => self.apply(seat, G::RESIGN)?,
            ("undo", "") => self.undo(seat)?,
            ("auto", span) => stand_in = Some(StandIn::new(&self.engine, seat, Span::read(span)?)?),
            _ => match self.obey(seat, line)? {
                Reply::Moved => {}
                answered => return Ok(answered),
            },
        }
        let listener = self.listener(seat);
        (listener.begun, listener.stand_in) = (None, stand_in);
        Ok(Reply::Moved)
    }

    fn play_stand_in(&mut self) -> Result<bool, TableError> {
        if self.players.seats().any(|seat| self.play_routine(seat)) {
            return Ok(true);
        }
        for (seat, listener) in self.players.seats().zip(&mut self.conversation.listeners) {
            if listener.stand_in.is_some() && self.engine.game().may_act(seat) {
                listener.stand_in.take_if(|it| it.is_done(&self.engine));
                if let Some(stand_in) = &mut listener.stand_in {
                    let command = stand_in.choose(&self.engine);
                    return self.apply(seat, command).map(|()| true);
                }
            }
        }
        Ok(false)
    }
}
