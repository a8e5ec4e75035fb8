//! The typed side of a table, and the trait that hides its type.

use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serde_json::Value;

use super::error::{WRITABLE, from_json, to_json};
use super::{Hosted, Players, TableError, undo};
#[cfg(feature = "talk")]
use crate::talk::{Conversation, Converse};
use crate::{Choice, Engine, Seat, Seed, Status, Viewer};

/// An engine, with those who play at it.
#[derive(Clone)]
pub(crate) struct Hosting<G: Hosted> {
    pub(crate) engine: Engine<G>,
    pub(crate) players: Players,
    /// The bot that last moved for each seat, which may have a plan.
    bots: Vec<Option<(&'static str, G::Bot)>>,
    #[cfg(feature = "talk")]
    pub(crate) conversation: Conversation<G>,
}

/// What a viewer may do, and what a screen shows beside its view.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Choices<C, P, F> {
    /// Each kind of move that the viewer may make, with its source and its target.
    choices: Vec<Offer<C, P>>,
    /// What the view does not say, and could be worked out only from the rules.
    facts: F,
}

/// The legal commands that differ only in how many units go.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Choice"))]
struct Offer<C, P> {
    #[serde(flatten)]
    choice: Choice<C, P>,
    /// The command in the game's notation.
    text: String,
}

impl<G: Hosted> Hosting<G> {
    pub(super) fn new(engine: Engine<G>) -> Self {
        let seats = engine.game().seat_count();
        let tagged = engine.record().tag(Players::TAG);
        let players = tagged.and_then(|list| Self::read_players(list, seats).ok());
        Self {
            players: players.unwrap_or_else(|| Players::people_only(seats)),
            bots: vec![None; seats],
            #[cfg(feature = "talk")]
            conversation: Conversation::new(&engine),
            engine,
        }
    }

    fn read_players(list: &str, seats: usize) -> Result<Players, TableError> {
        let bots: Vec<_> = G::BOTS.iter().map(|&(name, _)| name).collect();
        Players::read(list, &bots, seats)
    }

    pub(crate) fn apply(&mut self, seat: Seat, command: G::Command) -> Result<(), TableError> {
        match self.engine.apply(seat, command) {
            Ok(_) => Ok(()),
            Err(error) => Err(TableError::Refused {
                reason: self.engine.show(&error).to_string(),
                error: to_json(&error),
            }),
        }
    }
}

/// What a [`Table`](super::Table) needs of a game whose type it does not know.
pub(crate) trait AnyHosting: Send + Sync {
    fn boxed_clone(&self) -> Box<dyn AnyHosting>;
    fn engine(&self) -> &dyn Any;
    fn name(&self) -> String;
    fn status(&self) -> Status;
    fn turn(&self) -> u32;
    fn may_act(&self, seat: Seat) -> bool;
    fn move_count(&self) -> usize;
    fn seed(&self) -> Seed;
    fn tag(&self, key: &str) -> Option<&str>;
    fn set_tag(&mut self, key: &str, value: String);
    fn save(&self) -> String;
    fn save_json(&self) -> Value;

    fn view(&self, viewer: Viewer) -> Value;
    #[cfg(feature = "svg")]
    fn picture(&self, viewer: Viewer) -> Option<crate::svg::Element>;
    #[cfg(feature = "svg")]
    fn replay_html(&self, viewer: Viewer) -> String;
    fn choices(&self, viewer: Viewer) -> Value;
    fn choices_from(&self, viewer: Viewer, source: Value) -> Result<Value, TableError>;
    fn events(&self, viewer: Viewer, since: usize) -> Vec<Value>;
    fn sentences(&self, viewer: Viewer, since: usize) -> Vec<String>;
    /// The latest dice among those events, after the viewer's own latest if they are not its.
    fn dice(&self, viewer: Viewer, since: usize) -> Vec<(Seat, Vec<u32>)>;
    fn event_count(&self, viewer: Viewer) -> usize;
    /// A hash of the first so many events that the viewer may see.
    fn digest(&self, viewer: Viewer, events: usize) -> u64;

    fn send(&mut self, seat: Seat, command: Value) -> Result<(), TableError>;
    fn send_text(&mut self, seat: Seat, command: &str) -> Result<(), TableError>;
    fn undo(&mut self, seat: Seat) -> Result<(), TableError>;

    fn players(&self) -> &Players;
    fn set_players(&mut self, list: &str) -> Result<(), TableError>;
    fn play_bot(&mut self, name: &str) -> Result<(), TableError>;
    fn resume_bots(&mut self);

    #[cfg(feature = "talk")]
    fn talk(&self) -> &dyn Converse;
    #[cfg(feature = "talk")]
    fn talk_mut(&mut self) -> &mut dyn Converse;
}

impl<G: Hosted> AnyHosting for Hosting<G> {
    fn boxed_clone(&self) -> Box<dyn AnyHosting> {
        Box::new(self.clone())
    }

    fn engine(&self) -> &dyn Any {
        &self.engine
    }

    fn name(&self) -> String {
        format!("{}/{}", G::GAME, G::RULE_SET)
    }

    fn status(&self) -> Status {
        self.engine.status()
    }

    fn turn(&self) -> u32 {
        self.engine.game().turn()
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.engine.game().may_act(seat)
    }

    fn move_count(&self) -> usize {
        self.engine.record().moves().len()
    }

    fn seed(&self) -> Seed {
        self.engine.record().seed()
    }

    fn tag(&self, key: &str) -> Option<&str> {
        self.engine.record().tag(key)
    }

    fn set_tag(&mut self, key: &str, value: String) {
        self.engine.set_tag(key, value);
    }

    fn save(&self) -> String {
        self.engine.record().to_string()
    }

    fn save_json(&self) -> Value {
        to_json(self.engine.record())
    }

    fn view(&self, viewer: Viewer) -> Value {
        G::view_json(&self.engine.view(viewer)).expect(WRITABLE)
    }

    #[cfg(feature = "svg")]
    fn picture(&self, viewer: Viewer) -> Option<crate::svg::Element> {
        G::picture(&self.engine.view(viewer))
    }

    #[cfg(feature = "svg")]
    fn replay_html(&self, viewer: Viewer) -> String {
        crate::svg::replay_html(self.engine.record(), Some(viewer), G::picture)
    }

    fn choices(&self, viewer: Viewer) -> Value {
        let view = self.engine.view(viewer);
        let offer = |choice: Choice<G::Command, G::Place>| {
            let text = self.engine.show(&choice.command).to_string();
            Offer { choice, text }
        };
        to_json(Choices {
            choices: G::choices(&view).into_iter().map(offer).collect(),
            facts: G::facts(&view),
        })
    }

    fn choices_from(&self, viewer: Viewer, source: Value) -> Result<Value, TableError> {
        let source = from_json(source, TableError::bad_json)?;
        let offer = |choice: Choice<G::Command, G::Place>| {
            let text = self.engine.show(&choice.command).to_string();
            to_json(Offer { choice, text })
        };
        Ok(G::choices_from(&self.engine.view(viewer), source)
            .into_iter()
            .map(offer)
            .collect())
    }

    fn events(&self, viewer: Viewer, since: usize) -> Vec<Value> {
        let events = self.engine.events_for(viewer).skip(since);
        events.map(to_json).collect()
    }

    fn sentences(&self, viewer: Viewer, since: usize) -> Vec<String> {
        let events = self.engine.events_for(viewer).skip(since);
        let sentence = |event| self.engine.show(&event).to_string();
        events.map(sentence).collect()
    }

    fn dice(&self, viewer: Viewer, since: usize) -> Vec<(Seat, Vec<u32>)> {
        let events = self.engine.events_for(viewer).skip(since);
        let mut rolls: Vec<_> = events.map(|event| G::dice(&event)).collect();
        rolls.retain(|dice| !dice.is_empty());
        let mut latest = rolls.pop().unwrap_or_default();
        let is_own = |(seat, _): &(Seat, _)| viewer == Viewer::Seat(*seat);
        if !latest.iter().any(is_own) {
            latest.splice(..0, rolls.into_iter().flatten().rfind(is_own));
        }
        latest
    }

    fn event_count(&self, viewer: Viewer) -> usize {
        self.engine.events_for(viewer).count()
    }

    fn digest(&self, viewer: Viewer, events: usize) -> u64 {
        let mut hasher = DefaultHasher::new();
        for event in self.engine.events_for(viewer).take(events) {
            event.hash(&mut hasher);
        }
        hasher.finish()
    }

    fn send(&mut self, seat: Seat, command: Value) -> Result<(), TableError> {
        self.apply(seat, from_json(command, TableError::bad_json)?)
    }

    fn send_text(&mut self, seat: Seat, command: &str) -> Result<(), TableError> {
        self.apply(seat, self.engine.parse(command)?)
    }

    fn undo(&mut self, seat: Seat) -> Result<(), TableError> {
        let (undone, _events) = undo::without_last_move(&self.engine, seat)?;
        #[cfg(feature = "talk")]
        self.conversation
            .take_back(seat, &self.engine, _events, &undone);
        self.engine = undone;
        self.bots.fill(None);
        Ok(())
    }

    fn players(&self) -> &Players {
        &self.players
    }

    fn set_players(&mut self, list: &str) -> Result<(), TableError> {
        self.players = Self::read_players(list, self.bots.len())?;
        self.engine.set_tag(Players::TAG, self.players.to_string());
        Ok(())
    }

    fn play_bot(&mut self, name: &str) -> Result<(), TableError> {
        let (name, make) = crate::bot::find::<G>(name)?;
        let seat = self.status().seat().ok_or(TableError::GameOver)?;
        let seated = &mut self.bots[seat.index()];
        seated.take_if(|(seated, _)| *seated != name);
        let (_, bot) = seated.get_or_insert_with(|| (name, make()));
        let (_, command) = self.engine.ask(bot).ok_or(TableError::GameOver)?;
        self.apply(seat, command)
    }

    fn resume_bots(&mut self) {
        let names = self.players.seats().map(|seat| self.players.bot(seat));
        let mut bots: Vec<_> = names.clone().map(|name| G::bot(name?).ok()).collect();
        self.engine = Engine::resume(self.engine.record(), &mut bots);
        self.bots = names.zip(bots).map(|(name, bot)| name.zip(bot)).collect();
    }

    #[cfg(feature = "talk")]
    fn talk(&self) -> &dyn Converse {
        self
    }

    #[cfg(feature = "talk")]
    fn talk_mut(&mut self) -> &mut dyn Converse {
        self
    }
}
