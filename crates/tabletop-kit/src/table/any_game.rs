//! The few things that a table needs of a game whose type it does not know. All else is written
//! once on top of them, with commands as their notation or their JSON.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;

use serde_json::Value;

use super::error::{TableError, WRITABLE, from_json, to_json};
use super::explain::{Exit, Figure};
use super::hosted::Hosted;
use super::offers::Offers;
use super::players::Players;
use super::screen::Highlight;
use super::undo;
use crate::hash::key_of;
use crate::{Chance, Engine, Message, Seat, Seed, Show, Status, Viewer, Wording};

pub(super) trait AnyGame: Send + Sync {
    fn boxed_clone(&self) -> Box<dyn AnyGame>;
    fn engine(&self) -> &dyn Any;
    fn state(&self) -> State<'_>;
    fn may_act(&self, seat: Seat) -> bool;
    fn are_partners(&self, one: Seat, other: Seat) -> bool;
    /// The seat that made the move with this number, from 1.
    fn mover(&self, number: usize) -> Option<Seat>;
    fn set_tag(&mut self, key: &str, value: Option<String>);
    fn record(&self) -> &dyn Display;
    fn record_json(&self) -> Value;

    fn view(&self, viewer: Viewer) -> Value;
    fn choices(
        &self,
        viewer: Viewer,
        source: Option<Value>,
        wording: &Wording,
    ) -> Result<Value, TableError>;
    /// The choice that a command of the seat's belongs to.
    fn choice_of(&self, seat: Seat, command: &str, wording: &Wording) -> Result<Value, TableError>;
    /// The index of each event that the viewer may see, with a hash of those up to it.
    fn seen(&self, viewer: Viewer) -> Box<dyn Iterator<Item = (usize, u64)> + '_>;
    fn event(&self, index: usize) -> Value;
    fn sentence(&self, index: usize) -> Message;
    fn highlight(&self, index: usize) -> Highlight;

    // These come from the game's `Explain`.
    fn longest_name(&self) -> usize;
    fn seat_name(&self, players: &Players, seat: Seat) -> Option<Message>;
    fn wanted(&self, viewer: Viewer, seat: Seat) -> Message;
    /// The game's own least move, and then the plain one, in case a house rule forbids that.
    fn least_moves(&self, seat: Seat) -> Vec<String>;
    fn scores(&self, viewer: Viewer) -> Vec<i64>;
    fn exits(&self, viewer: Viewer) -> Vec<(Seat, Exit)>;
    fn figures(&self, viewer: Viewer) -> Vec<Figure>;

    /// It fails outside if this is no command, and inside if the rules refuse it.
    fn send(&mut self, seat: Seat, command: Sent<'_>) -> Result<Result<(), Refusal>, TableError>;
    /// The game as it was after so many moves.
    #[cfg(feature = "talk")]
    fn after(&self, moves: usize) -> Box<dyn AnyGame>;
    /// The game without the seat's last move, and the indices that the move's events have in this one.
    fn without_last_move(&self, seat: Seat)
    -> Result<(Box<dyn AnyGame>, Range<usize>), TableError>;

    /// A bot's name as the game spells it.
    fn find_bot(&self, name: &str) -> Result<&'static str, TableError>;
    /// The command that the bot of this name would send for the seat.
    fn ask_bot(&mut self, seat: Seat, name: &str) -> Result<String, TableError>;
    /// Makes the seat's next bot a fresh one, whose luck depends only on what the seat has seen.
    fn renew_bot(&mut self, seat: Seat);
    fn resume_bots(&mut self, names: &[Option<&'static str>]);

    #[cfg(feature = "svg")]
    fn picture(&self, viewer: Viewer) -> Option<crate::svg::Element>;
    #[cfg(feature = "svg")]
    fn replay_html(&self, viewer: Viewer, wording: &Wording) -> String;
    #[cfg(feature = "talk")]
    fn scene(
        &self,
        viewer: Viewer,
        players: &Players,
        wording: Wording,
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

/// The game's error, as JSON and in words.
pub(super) type Refusal = (Value, Message);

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
    /// An event as its audience is told it.
    fn told(&self, index: usize) -> G::Event {
        let event = self.engine.events()[index];
        match G::audience(&event) {
            crate::Audience::Only(seat) => G::as_seen_by(&event, seat.into()).unwrap_or(event),
            crate::Audience::Everyone => event,
        }
    }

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

    fn are_partners(&self, one: Seat, other: Seat) -> bool {
        self.engine.game().are_partners(one, other)
    }

    fn mover(&self, number: usize) -> Option<Seat> {
        Some(self.engine.record().moves.get(number.checked_sub(1)?)?.seat)
    }

    fn set_tag(&mut self, key: &str, value: Option<String>) {
        match value {
            Some(value) => self.engine.set_tag(key, value),
            None => self.engine.remove_tag(key),
        }
    }

    fn record(&self) -> &dyn Display {
        self.engine.record()
    }

    fn record_json(&self) -> Value {
        to_json(self.engine.record())
    }

    fn view(&self, viewer: Viewer) -> Value {
        G::view_json(&self.engine.view(viewer)).expect(WRITABLE)
    }

    fn choices(
        &self,
        viewer: Viewer,
        source: Option<Value>,
        wording: &Wording,
    ) -> Result<Value, TableError> {
        let offers = Offers::new(&self.engine, viewer, wording);
        Ok(offers.list(match source {
            Some(source) => {
                G::choices_from(&offers.view, from_json(&source, TableError::bad_json)?)
            }
            None => G::choices(&offers.view),
        }))
    }

    fn choice_of(&self, seat: Seat, command: &str, wording: &Wording) -> Result<Value, TableError> {
        let offers = Offers::new(&self.engine, seat.into(), wording);
        Ok(offers.of_command(self.engine.parse(command)?))
    }

    fn seen(&self, viewer: Viewer) -> Box<dyn Iterator<Item = (usize, u64)> + '_> {
        let events = self.engine.events().iter().enumerate();
        let seen = events.filter(move |(_, event)| G::audience(event).includes(viewer));
        Box::new(seen.scan(0, |hash, (index, event)| {
            *hash = key_of((*hash, event));
            Some((index, *hash))
        }))
    }

    fn event(&self, index: usize) -> Value {
        to_json(self.told(index))
    }

    fn sentence(&self, index: usize) -> Message {
        self.told(index).message(self.engine.rules())
    }

    fn highlight(&self, index: usize) -> Highlight {
        G::explain().highlight(&self.told(index))
    }

    fn longest_name(&self) -> usize {
        G::explain().longest_name()
    }

    fn seat_name(&self, players: &Players, seat: Seat) -> Option<Message> {
        G::explain().seat_name(self.engine.rules(), players, seat)
    }

    fn wanted(&self, viewer: Viewer, seat: Seat) -> Message {
        G::explain().wanted(&self.engine.view(viewer), seat)
    }

    fn least_moves(&self, seat: Seat) -> Vec<String> {
        let (view, record) = (self.engine.view(seat), self.engine.record());
        let mut choices = G::choices(&view);
        let mut chance = record.seed.bot_chance_after(seat, record.moves.len());
        for last in 1..choices.len() {
            choices.swap(last, chance.below(last as u32 + 1) as usize);
        }
        let ending = choices.iter().find(|it| G::explain().ends_turn(&view, it));
        let plain = ending.or(choices.first()).map(|choice| choice.command);
        let commands = G::explain()
            .least_move(&view, &choices)
            .into_iter()
            .chain(plain);
        commands
            .map(|it| self.engine.show(&it).to_string())
            .collect()
    }

    fn scores(&self, viewer: Viewer) -> Vec<i64> {
        let (view, seats) = (self.engine.view(viewer), Seat::all(self.bots.len()));
        seats.map(|seat| G::explain().score(&view, seat)).collect()
    }

    fn exits(&self, viewer: Viewer) -> Vec<(Seat, Exit)> {
        let events = Vec::from_iter(self.engine.events_for(viewer));
        G::explain().exits(&self.engine.view(viewer), &events)
    }

    fn figures(&self, viewer: Viewer) -> Vec<Figure> {
        let (view, engine) = (self.engine.view(viewer), &self.engine);
        match engine.status().is_over() {
            true => {
                let events = engine.events().iter().filter_map(G::as_it_happened);
                G::explain().figures(&view, &Vec::from_iter(events))
            }
            false => G::explain().figures(&view, &Vec::from_iter(engine.events_for(viewer))),
        }
    }

    #[cfg(feature = "talk")]
    fn after(&self, moves: usize) -> Box<dyn AnyGame> {
        Self::boxed(Engine::from_record(self.engine.record().prefix(moves)))
    }

    fn send(&mut self, seat: Seat, command: Sent<'_>) -> Result<Result<(), Refusal>, TableError> {
        let command = match command {
            Sent::Json(json) => from_json(&json, TableError::bad_json)?,
            Sent::Text(text) => self.engine.parse(text)?,
            #[cfg(feature = "talk")]
            Sent::Resign => G::RESIGN,
        };
        let applied = self.engine.apply(seat, command).map(drop);
        Ok(applied.map_err(|error| (to_json(&error), error.message(self.engine.rules()))))
    }

    fn without_last_move(
        &self,
        seat: Seat,
    ) -> Result<(Box<dyn AnyGame>, Range<usize>), TableError> {
        let (engine, events) = undo::without_last_move(&self.engine, seat, G::reveals)?;
        Ok((Self::boxed(engine), events))
    }

    fn find_bot(&self, name: &str) -> Result<&'static str, TableError> {
        Ok(crate::bot::find::<G>(name)?.0)
    }

    fn ask_bot(&mut self, seat: Seat, name: &str) -> Result<String, TableError> {
        let (name, make) = crate::bot::find::<G>(name)?;
        let seated = &mut self.bots[seat.index()];
        seated.take_if(|(seated, _)| *seated != name);
        let (_, bot) = seated.get_or_insert_with(|| (name, make()));
        let command = self.engine.ask_seat(seat, bot);
        Ok(self.engine.show(&command).to_string())
    }

    fn renew_bot(&mut self, seat: Seat) {
        self.bots[seat.index()] = None;
        self.engine.renew_seat(seat);
    }

    fn resume_bots(&mut self, names: &[Option<&'static str>]) {
        let mut bots = Vec::from_iter(names.iter().map(|&name| G::bot(name?).ok()));
        self.engine.resume_bots(&mut bots);
        self.bots = Vec::from_iter(names.iter().zip(bots).map(|(name, bot)| name.zip(bot)));
    }

    #[cfg(feature = "svg")]
    fn picture(&self, viewer: Viewer) -> Option<crate::svg::Element> {
        G::picture(&self.engine.view(viewer))
    }

    #[cfg(feature = "svg")]
    fn replay_html(&self, viewer: Viewer, wording: &Wording) -> String {
        crate::svg::worded_replay_html(self.engine.record(), Some(viewer), G::picture, wording)
    }

    #[cfg(feature = "talk")]
    fn scene(
        &self,
        viewer: Viewer,
        players: &Players,
        wording: Wording,
        columns: usize,
    ) -> Box<dyn super::any_scene::AnyScene + '_> {
        let mut scene = crate::talk::Scene::new(&self.engine, viewer);
        (scene.players, scene.wording, scene.columns) = (players.clone(), wording, columns);
        Box::new(super::any_scene::TypedScene {
            scene,
            engine: &self.engine,
        })
    }
}
