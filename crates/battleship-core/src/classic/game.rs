//! The rule set as a [`Game`].

use std::borrow::Cow;

use tabletop_kit::config::FromPosition;
use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::{Classic, Command, Config, Error, Event, Position, PositionError, Rules, View};
use crate::by_seat::SEATS;

impl FromPosition for Classic {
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

impl Game for Classic {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Error;
    type View<'a> = View<'a>;

    const RESIGN: Command = Command::Resign;
    const ALWAYS_TWO_SEATS: bool = true;

    #[inline]
    fn start<C: Chance + ?Sized>(
        config: &Config,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Self {
        if let Some(set_up) = config.0.game() {
            return set_up.clone();
        }
        let mut game = Self::new(config.rules().clone());
        if let Some(seat) = config.rules().settings().first.draw(SEATS.len(), chance) {
            game.public.start_with(seat);
            events.extend([Event::FirstChosen { seat }]);
        }
        game
    }

    #[inline(always)]
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        if let Command::Fire { cell } = command
            && let Some(answer) = self.fire_plainly(seat, cell)
        {
            events.extend([Event::ShotFired {
                seat,
                cell,
                answer,
                shots_left: 0,
            }]);
            return Ok(());
        }
        self.carry_out(seat, command, chance, events)
    }

    #[inline]
    fn status(&self) -> Status {
        self.public.progress.status()
    }

    #[inline]
    fn may_act(&self, seat: Seat) -> bool {
        self.public.may_act(seat)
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
        let own = viewer.seat().and_then(|seat| self.hidden.get(seat));
        let own = own.map(|hidden| Cow::Borrowed(hidden.layout()));
        View {
            public: Cow::Borrowed(&self.public),
            viewer,
            own,
        }
    }

    fn owned_view(view: View<'_>) -> View<'static> {
        view.into_owned()
    }

    #[inline]
    fn legal_commands(view: &View<'_>, out: &mut Vec<Command>) {
        if let Some(chart) = view.target() {
            out.reserve(chart.untried_count().into());
            (chart.untried().iter()).for_each(|cell| out.push(Command::Fire { cell }));
        } else if let Some(free) = view.free_berths() {
            out.extend(free.iter().map(|berth| Command::Place {
                cell: berth.cell(),
                direction: berth.direction(),
            }));
            out.extend(view.can_place_rest().then_some(Command::PlaceRest));
            out.push(Command::Clear);
        }
    }

    #[inline]
    fn audience(event: &Event) -> Audience {
        match *event {
            Event::ShipPlaced { seat, .. } | Event::BoardCleared { seat } => Audience::Only(seat),
            // Each is named, so that a new event is not public by oversight.
            Event::FleetDeployed { .. }
            | Event::ShotFired { .. }
            | Event::Resigned { .. }
            | Event::ShipRevealed { .. }
            | Event::GameOver { .. }
            | Event::ShotCalled { .. }
            | Event::FirstChosen { .. }
            | Event::HitNamed { .. } => Audience::Everyone,
        }
    }

    fn unshared(config: &Config) -> Config {
        Config(config.0.unshared(config.rules().unshared()))
    }
}
