//! The rule set as a [`Game`].

use std::borrow::Cow;

use tabletop_kit::config::FromPosition;
use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::{Command, Config, Error, Event, Position, PositionError, Rules, SharedSea, View};
use crate::by_seat::{BySeat, SEATS};

impl FromPosition for SharedSea {
    type Position = Position;
    type PositionError = PositionError;

    fn from_position(rules: &Rules, position: &Position) -> Result<Self, PositionError> {
        Self::at(rules, position)
    }

    fn to_position(&self) -> Position {
        self.position()
    }

    fn rules(&self) -> &Rules {
        &self.public.rules
    }
}

impl Game for SharedSea {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Error;
    type View<'a> = View<'a>;

    const RESIGN: Command = Command::Resign;
    const ALWAYS_TWO_SEATS: bool = true;

    #[inline]
    fn start<C: Chance + ?Sized>(config: &Config, _: &mut C, _: &mut impl Extend<Event>) -> Self {
        let set_up = config.0.game().cloned();
        set_up.unwrap_or_else(|| Self::new(config.rules().clone()))
    }

    #[inline]
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        match command {
            Command::Place { cell } => self.place(seat, cell, chance, events),
            Command::PlaceRest => self.place_rest(seat, chance, events),
            Command::Fire { cell } => self.fire(seat, cell, events),
            Command::Resign => self.resign(seat, events),
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.public.progress.status()
    }

    #[inline]
    fn seat_count(&self) -> usize {
        SEATS.len()
    }

    #[inline]
    fn turn(&self) -> u32 {
        self.public.progress.turn()
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> View<'_> {
        let seen = |seat| {
            self.public
                .reveals(seat, viewer)
                .then_some(self.ships[seat])
        };
        View {
            public: Cow::Borrowed(&self.public),
            viewer,
            ships: BySeat::from_fn(seen),
        }
    }

    fn owned_view(view: View<'_>) -> View<'static> {
        view.into_owned()
    }

    #[inline]
    fn legal_commands(view: &View<'_>, out: &mut Vec<Command>) {
        out.extend(view.targets().iter().map(|cell| Command::Fire { cell }));
        if let Some(cells) = view.room() {
            out.extend(cells.iter().map(|cell| Command::Place { cell }));
            out.push(Command::PlaceRest);
        }
    }

    #[inline]
    fn audience(event: &Event) -> Audience {
        match *event {
            Event::ShipHidden { seat, .. } => Audience::Only(seat),
            // Each is named, so that a new event is not public by oversight.
            Event::ShipDeployed { .. }
            | Event::FleetDeployed { .. }
            | Event::ShotFired { .. }
            | Event::Resigned { .. }
            | Event::ShipRevealed { .. }
            | Event::GameOver { .. } => Audience::Everyone,
        }
    }
}
