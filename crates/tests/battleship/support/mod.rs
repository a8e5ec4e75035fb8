//! What the tests share.

pub(crate) mod brute_force;
pub(crate) mod games;
pub(crate) mod properties;
pub(crate) mod table;

use battleship_core::classic::{self, ConfigBuilder};
use battleship_core::kit::text::Lines;
use battleship_core::{
    Cell, Game, Notation, ParseError, Script, Seat, Seed, ShipId, Viewer, chance, shared_sea,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) const ONE: Seat = Seat::FIRST;
pub(crate) const TWO: Seat = Seat::SECOND;
pub(crate) const THREE: Seat = Seat::THIRD;

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

pub(crate) fn ship(number: u8) -> ShipId {
    ShipId::new(number).unwrap()
}

pub(crate) fn board(size: &str, fleet: &str) -> ConfigBuilder {
    classic::Config::builder()
        .size(size.parse().unwrap())
        .fleet(fleet.parse().unwrap())
}

/// Sets what a position says of the turn, in the middle of a chain of calls.
pub(crate) trait Turn: Sized {
    fn fields(&mut self) -> (&mut Option<Seat>, &mut Option<u32>, &mut Option<Seat>);

    fn with_seat(mut self, seat: Seat) -> Self {
        *self.fields().0 = Some(seat);
        self
    }

    fn with_turn(mut self, turn: u32) -> Self {
        *self.fields().1 = Some(turn);
        self
    }

    fn with_resigned(mut self, seat: Seat) -> Self {
        *self.fields().2 = Some(seat);
        self
    }
}

impl Turn for classic::Position {
    fn fields(&mut self) -> (&mut Option<Seat>, &mut Option<u32>, &mut Option<Seat>) {
        (&mut self.to_play, &mut self.turn, &mut self.resigned)
    }
}

impl Turn for shared_sea::Position {
    fn fields(&mut self) -> (&mut Option<Seat>, &mut Option<u32>, &mut Option<Seat>) {
        (&mut self.to_play, &mut self.turn, &mut self.resigned)
    }
}

/// Starts a game, which must draw nothing and report nothing.
pub(crate) fn start<G: Game>(config: &G::Config) -> G {
    let mut events = Vec::new();
    let game = G::start(
        config,
        &mut chance::from_fn(|_| panic!("starting drew")),
        &mut events,
    );
    assert_eq!(events, []);
    game
}

/// Ways to try a game.
pub(crate) trait Play: Game {
    /// Applies a command that must be accepted, and gives its events.
    fn accept(&mut self, seat: Seat, command: Self::Command) -> Vec<Self::Event> {
        let mut events = Vec::new();
        self.apply(seat, command, &mut Seed::from(7).chance(), &mut events)
            .unwrap();
        events
    }

    /// The same, for a command that must use up exactly these draws.
    fn accept_drawing(
        &mut self,
        seat: Seat,
        command: Self::Command,
        draws: &[u32],
    ) -> Vec<Self::Event> {
        let (mut script, mut events) = (Script::new(draws.iter().copied()), Vec::new());
        self.apply(seat, command, &mut script, &mut events).unwrap();
        script.finish().unwrap();
        events
    }

    /// Gives the refusal of a command, which must not change, report or draw anything.
    fn refuse(&self, seat: Seat, command: Self::Command) -> Self::Error {
        let (mut after, mut events) = (self.clone(), Vec::new());
        let mut no_luck = chance::from_fn(|_| panic!("a refused command drew"));
        let error = after
            .apply(seat, command, &mut no_luck, &mut events)
            .unwrap_err();
        assert_eq!((&after, events), (self, vec![]));
        error
    }

    fn seen_by(&self, viewer: impl Into<Viewer>) -> Self::View<'_> {
        self.view(viewer.into())
    }

    fn listed(&self, viewer: impl Into<Viewer>) -> Vec<Self::Command> {
        let mut commands = Vec::new();
        Self::legal_commands(&self.seen_by(viewer), &mut commands);
        commands
    }
}

impl<G: Game> Play for G {}

pub(crate) fn write_config<G: Notation>(config: &G::Config) -> String {
    let mut text = String::new();
    G::write_config(config, &mut text).unwrap();
    text
}

/// A config from its text, or the line at fault and the cause.
pub(crate) fn read_config<G: Notation>(text: &str) -> Result<G::Config, (usize, ParseError)> {
    let mut lines = Lines::new(text);
    G::read_config(1, &mut lines).map_err(|error| (lines.number(), error))
}

/// Reads a value back from its JSON, after putting other values at some JSON pointers.
pub(crate) fn tampered<T: DeserializeOwned>(
    value: &impl Serialize,
    edits: &[(&str, Value)],
) -> Result<T, String> {
    let mut json = serde_json::to_value(value).unwrap();
    for (pointer, new) in edits {
        *json.pointer_mut(pointer).unwrap() = new.clone();
    }
    serde_json::from_value(json).map_err(|error| error.to_string())
}
