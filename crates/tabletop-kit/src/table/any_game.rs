//! The few things that a table needs of a game whose type it does not know. All else is written
//! once on top of them, with commands as their notation or their JSON.

use std::any::Any;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use serde_json::Value;

use super::error::{TableError, WRITABLE, from_json, to_json};
use super::hosted::Hosted;
use super::messages::{Choices, Offer};
use super::undo;
use crate::{Choice, Engine, Seat, Seed, Status, Viewer};

pub(super) trait AnyGame: Send + Sync {
    fn boxed_clone(&self) -> Box<dyn AnyGame>;
    fn engine(&self) -> &dyn Any;
    fn state(&self) -> State<'_>;
    fn may_act(&self, seat: Seat) -> bool;
    fn set_tag(&mut self, key: &str, value: String);
    fn record(&self) -> String;
    fn record_json(&self) -> Value;

    fn view(&self, viewer: Viewer) -> Value;
    fn choices(&self, viewer: Viewer, source: Option<Value>) -> Result<Value, TableError>;
    /// The index of each event that the viewer may see, with a hash of those up to it.
    fn seen(&self, viewer: Viewer) -> Box<dyn Iterator<Item = (usize, u64)> + '_>;
    fn event(&self, index: usize) -> Told;

    fn send(&mut self, seat: Seat, command: Sent<'_>) -> Result<(), TableError>;
    /// The game without the seat's last move, and the indices that the move's events have in this one.
    fn without_last_move(&self, seat: Seat)
    -> Result<(Box<dyn AnyGame>, Range<usize>), TableError>;

    /// The command that the bot of this name would send for the seat.
    fn ask_bot(&mut self, seat: Seat, name: &str) -> Result<String, TableError>;
    /// Makes the seat's next bot a fresh one, whose luck depends only on what the seat has seen.
    #[cfg(feature = "talk")]
    fn renew_bot(&mut self, seat: Seat);
    fn resume_bots(&mut self, names: &[Option<&'static str>]);

    #[cfg(feature = "svg")]
    fn picture(&self, viewer: Viewer) -> Option<crate::svg::Element>;
    #[cfg(feature = "svg")]
    fn replay_html(&self, viewer: Viewer) -> String;
    #[cfg(feature = "talk")]
    fn scene(
        &self,
        viewer: Viewer,
        players: &super::players::Players,
        columns: usize,
    ) -> Box<dyn super::any_scene::AnyScene + '_>;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// How a game stands.
pub(super) struct State<'a> {
    pub(super) status: Status,
    pub(super) turn: u32,
    pub(super) moves: usize,
    pub(super) seed: Seed,
    pub(super) tags: &'a BTreeMap<String, String>,
}

/// An event in each form that a client is sent.
pub(super) struct Told {
    pub(super) json: Value,
    pub(super) sentence: String,
    pub(super) dice: Vec<(Seat, Vec<u32>)>,
}

pub(super) enum Sent<'a> {
    Json(Value),
    Text(&'a str),
    #[cfg(feature = "talk")]
    Resign,
}

/// The typed side of a table.
#[derive(Clone)]
pub(super) struct Typed<G: Hosted> {
    engine: Engine<G>,
    /// The bot that last moved for each seat, which may have a plan.
    bots: Vec<Option<(&'static str, G::Bot)>>,
}

impl<G: Hosted> Typed<G> {
    pub(super) fn boxed(engine: Engine<G>) -> Box<dyn AnyGame> {
        let bots = vec![None; engine.game().seat_count()];
        Box::new(Self { engine, bots })
    }
}

impl<G: Hosted> AnyGame for Typed<G> {
    fn boxed_clone(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn engine(&self) -> &dyn Any {
        &self.engine
    }

    fn state(&self) -> State<'_> {
        let record = self.engine.record();
        State {
            status: self.engine.status(),
            turn: self.engine.game().turn(),
            moves: record.moves.len(),
            seed: record.seed,
            tags: &record.tags,
        }
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.engine.game().may_act(seat)
    }

    fn set_tag(&mut self, key: &str, value: String) {
        self.engine.set_tag(key, value);
    }

    fn record(&self) -> String {
        self.engine.record().to_string()
    }

    fn record_json(&self) -> Value {
        to_json(self.engine.record())
    }

    fn view(&self, viewer: Viewer) -> Value {
        G::view_json(&self.engine.view(viewer)).expect(WRITABLE)
    }

    fn choices(&self, viewer: Viewer, source: Option<Value>) -> Result<Value, TableError> {
        let view = self.engine.view(viewer);
        let choices = match source {
            Some(source) => G::choices_from(&view, from_json(&source, TableError::bad_json)?),
            None => G::choices(&view),
        };
        let offer = |choice: Choice<G::Command, G::Place>| {
            let text = self.engine.show(&choice.command).to_string();
            Offer { choice, text }
        };
        Ok(to_json(Choices {
            choices: choices.into_iter().map(offer).collect(),
            facts: G::facts(&view),
        }))
    }

    fn seen(&self, viewer: Viewer) -> Box<dyn Iterator<Item = (usize, u64)> + '_> {
        let (events, mut hasher) = (self.engine.events().iter(), DefaultHasher::new());
        let seen =
            (events.enumerate()).filter(move |(_, event)| G::audience(event).includes(viewer));
        Box::new(seen.map(move |(index, event)| {
            event.hash(&mut hasher);
            (index, hasher.finish())
        }))
    }

    fn event(&self, index: usize) -> Told {
        let event = &self.engine.events()[index];
        Told {
            json: to_json(event),
            sentence: self.engine.show(event).to_string(),
            dice: G::dice(event),
        }
    }

    fn send(&mut self, seat: Seat, command: Sent<'_>) -> Result<(), TableError> {
        let command = match command {
            Sent::Json(json) => from_json(&json, TableError::bad_json)?,
            Sent::Text(text) => self.engine.parse(text)?,
            #[cfg(feature = "talk")]
            Sent::Resign => G::RESIGN,
        };
        match self.engine.apply(seat, command) {
            Ok(_) => Ok(()),
            Err(error) => Err(TableError::Refused {
                reason: self.engine.show(&error).to_string(),
                error: to_json(&error),
            }),
        }
    }

    fn without_last_move(
        &self,
        seat: Seat,
    ) -> Result<(Box<dyn AnyGame>, Range<usize>), TableError> {
        let (engine, events) = undo::without_last_move(&self.engine, seat, G::reveals)?;
        Ok((Self::boxed(engine), events))
    }

    fn ask_bot(&mut self, seat: Seat, name: &str) -> Result<String, TableError> {
        let (name, make) = crate::bot::find::<G>(name)?;
        let seated = &mut self.bots[seat.index()];
        seated.take_if(|(seated, _)| *seated != name);
        let (_, bot) = seated.get_or_insert_with(|| (name, make()));
        let command = self.engine.ask_seat(seat, bot);
        Ok(self.engine.show(&command).to_string())
    }

    #[cfg(feature = "talk")]
    fn renew_bot(&mut self, seat: Seat) {
        self.bots[seat.index()] = None;
        self.engine.renew_seat(seat);
    }

    fn resume_bots(&mut self, names: &[Option<&'static str>]) {
        let mut bots = Vec::from_iter(names.iter().map(|&name| G::bot(name?).ok()));
        self.engine = Engine::resume(self.engine.record(), &mut bots);
        self.bots = Vec::from_iter(names.iter().zip(bots).map(|(name, bot)| name.zip(bot)));
    }

    #[cfg(feature = "svg")]
    fn picture(&self, viewer: Viewer) -> Option<crate::svg::Element> {
        G::picture(&self.engine.view(viewer))
    }

    #[cfg(feature = "svg")]
    fn replay_html(&self, viewer: Viewer) -> String {
        crate::svg::replay_html(self.engine.record(), Some(viewer), G::picture)
    }

    #[cfg(feature = "talk")]
    fn scene(
        &self,
        viewer: Viewer,
        players: &super::players::Players,
        columns: usize,
    ) -> Box<dyn super::any_scene::AnyScene + '_> {
        let mut scene = crate::talk::Scene::new(&self.engine, viewer);
        (scene.players, scene.columns) = (players.clone(), columns);
        Box::new(super::any_scene::TypedScene {
            scene,
            engine: &self.engine,
        })
    }
}
