//! The game itself.

use std::num::NonZeroU32;
use std::ops::ControlFlow;

use tabletop_kit::config::FromPosition;
use tabletop_kit::{Audience, Chance, Game, Seat, Status, Viewer};

use super::state::State;
use super::{Command, Config, Error, Event, Mission, Position, PositionError, Rules, View};
use crate::Army;
use crate::board::Holdings;
use crate::by_seat::BySeat;
use crate::sink::Visitor;

/// A game of Risk with secret missions and three kinds of unit. See [the module](super).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Missions {
    /// The territories that have the units which their owner's mission asks for. It follows from
    /// the rest, and is kept so that checking a mission never costs a pass over the map.
    pub(super) garrisons: Holdings,
    /// The units that each seat's mission asks for on a territory, which every move looks up.
    pub(super) garrison_sizes: BySeat<Option<NonZeroU32>>,
    // Late, so that `clone` builds the bulk in place.
    pub(super) state: State,
    pub(super) missions: BySeat<Mission>,
}

impl Missions {
    pub(super) fn new(state: State, missions: BySeat<Mission>) -> Self {
        let mut garrisons = Holdings::empty(state.rules.map());
        let mut garrison_sizes = BySeat::default();
        for seat in state.rules.arena().seats() {
            garrison_sizes[seat] = missions[seat].garrison().and_then(NonZeroU32::new);
            state.find_garrisons(seat, missions[seat], &mut garrisons);
        }
        Self {
            state,
            missions,
            garrisons,
            garrison_sizes,
        }
    }

    /// The settings of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    /// The game as it stands, every mission included, for a config to start from.
    pub fn position(&self) -> Position {
        Position::of(&self.state, |seat| Some(self.missions[seat]))
    }
}

impl FromPosition for Missions {
    type Position = Position;
    type PositionError = PositionError;

    fn from_position(rules: &Rules, position: &Position) -> Result<Self, PositionError> {
        position.game(rules)
    }

    fn to_position(&self) -> Position {
        self.position()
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
        let ControlFlow::Continue(()) = view.list_commands(out);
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
            _ => Audience::Everyone,
        }
    }
}

/// Keeps work out of line, so that the loop of a playout holds little but the commonest commands.
#[inline(never)]
fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}
