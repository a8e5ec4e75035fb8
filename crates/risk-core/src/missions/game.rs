//! The rule set as a [`Game`]: which rule each command goes to, and which commands are legal.

use std::ops::ControlFlow::{self, Continue};

use tabletop_kit::config::FromPosition;
use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::{Command, Config, Error, Event, Missions, Phase, Position, PositionError, Rules, View};
use crate::sink::{Sink, Visitor};
use crate::{Army, Territory};

impl Missions {
    /// The game as it stands, every mission included, for a config to start from.
    pub fn position(&self) -> Position {
        Position::of(&self.state, |seat| Some(self.missions[seat]))
    }
}

impl FromPosition for Missions {
    type Position = Position;
    type PositionError = PositionError;

    fn from_position(rules: &Rules, position: &Position) -> Result<Self, PositionError> {
        position.check(rules)
    }

    fn to_position(&self) -> Position {
        self.position()
    }

    fn rules(&self) -> &Rules {
        &self.state.rules
    }
}

impl Game for Missions {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Error;
    type View<'a> = View<'a>;

    const RESIGN: Command = Command::Resign;

    fn start<C: Chance + ?Sized>(
        config: &Config,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Self {
        match config.0.game() {
            Some(game) => game.clone(),
            None => Self::deal(config.rules(), chance, events),
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.state.board.status()
    }

    #[inline]
    fn has_lost(&self, seat: Seat) -> bool {
        !self.state.board.is_in_play(seat)
    }

    #[inline]
    fn seat_count(&self) -> usize {
        self.state.rules.seat_count()
    }

    #[inline]
    fn turn(&self) -> u32 {
        self.state.board.turn()
    }

    fn owned_view(view: View<'_>) -> View<'static> {
        view.into_owned()
    }

    fn legal_commands(view: &View<'_>, out: &mut Vec<Command>) {
        let Continue(()) = view.list_commands(out);
    }

    fn visit_legal_commands<B>(
        view: &View<'_>,
        visit: impl FnMut(Command) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        view.list_commands(&mut Visitor(visit))
    }

    fn unshared(config: &Config) -> Config {
        Config(config.0.unshared(config.rules().unshared()))
    }

    #[inline(always)]
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Error> {
        // Most commands concern only soldiers, and are worth code of their own that knows it.
        match command {
            Command::Attack { from, to, squad } => {
                let garrison = self.state.stacks.army(to);
                match (squad.only_soldiers(), garrison.only_soldiers()) {
                    (Some(squad), Some(garrison)) => {
                        let sides = (Army::soldiers(squad), Army::soldiers(garrison));
                        self.attack(seat, (from, to), sides, chance, events)
                    }
                    _ => apart(move || {
                        self.attack(seat, (from, to), (squad, garrison), chance, events)
                    }),
                }
            }
            Command::Move { from, to, units } => match units.only_soldiers() {
                Some(count) => self.move_units(seat, (from, to), Army::soldiers(count), events),
                None => apart(move || self.move_units(seat, (from, to), units, events)),
            },
            Command::Place { territory, units } => {
                self.place(seat, territory, units, chance, events)
            }
            Command::EndTurn => self.end_turn(seat, chance, events),
            Command::Resign => self.resign(seat, chance, events),
        }
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> View<'_> {
        View::new(&self.state, viewer, &self.missions)
    }

    #[inline]
    fn audience(event: &Event) -> Audience {
        match *event {
            Event::MissionDealt { seat, .. } => Audience::Only(seat),
            // Each is named, so that a new event is not public by oversight.
            Event::TerritoryDealt { .. }
            | Event::Supplied { .. }
            | Event::TurnStarted { .. }
            | Event::Reinforced { .. }
            | Event::Placed { .. }
            | Event::Moved { .. }
            | Event::Fought { .. }
            | Event::Captured { .. }
            | Event::Eliminated { .. }
            | Event::TurnEnded { .. }
            | Event::Resigned { .. }
            | Event::MissionRevealed { .. }
            | Event::LastRoundEnded { .. }
            | Event::FirstChosen { .. }
            | Event::GameOver { .. } => Audience::Everyone,
        }
    }
}

/// Keeps work out of line, so that the loop of a playout holds little but the commonest commands.
#[inline(never)]
fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// The legal commands.
impl View<'_> {
    fn list_commands<S: Sink<Command>>(&self, out: &mut S) -> ControlFlow<S::Break> {
        let Some(seat) = self.seat_to_act() else {
            return Continue(());
        };
        if self.phase() == Phase::Attack {
            for from in self.board().territories(seat) {
                self.list_crossings(seat, from, out)?;
            }
            out.take([Command::EndTurn])?;
            return Continue(());
        }
        for territory in self.board().territories(seat) {
            let units = self.affordable(seat).map(|unit| Army::of(unit, 1));
            out.take(units.map(|units| Command::Place { territory, units }))?;
        }
        Continue(())
    }

    fn list_crossings<S: Sink<Command>>(
        &self,
        seat: Seat,
        from: Territory,
        out: &mut S,
    ) -> ControlFlow<S::Break> {
        if self.army(from).total() == 1 {
            return Continue(());
        }
        for &to in self.map().neighbours(from) {
            if self.owner(to).is_some_and(|owner| owner != seat) {
                out.take(
                    self.squads(from)
                        .map(|squad| Command::Attack { from, to, squad }),
                )?;
            } else {
                let alone = self
                    .movable(from)
                    .kinds()
                    .map(|(unit, _)| Army::of(unit, 1));
                out.take(alone.map(|units| Command::Move { from, to, units }))?;
            }
        }
        Continue(())
    }
}
