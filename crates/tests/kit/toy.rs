//! A toy game with a secret, dice and a bulk form, which a test can give one deliberate flaw.
//!
//! Each of two seats has a secret goal from 6 to 9. In a turn a seat takes one or more steps, three
//! at most, or leaps by a die; then it passes. The first to reach its goal wins.

use std::cell::Cell;
use std::fmt;
use std::sync::atomic::{AtomicU8, Ordering};

use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use tabletop_kit::laws::Lawful;
use tabletop_kit::text::{Lines, Words};
use tabletop_kit::{
    Audience, Bot, Chance, Game, Notation, Outcome, ParseError, SampleError, SampleWorld, Seat,
    Show, Status, Viewer,
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flaw {
    None,
    ListsTooMuch,
    ListsTooLittle,
    BulkDiffers,
    RefusalChanges,
    RefusalEmits,
    RefusalDraws,
    Panics,
    ListsOutOfTurn,
    ActsAfterLosing,
    PlaysOn,
    OutsideLuck,
    WorldForgets,
    WorldInvalid,
    EventLeaks,
    ErrorLeaks,
    CommandMisprints,
    ConfigMisprints,
}

thread_local! {
    /// A type for each flaw would compile the checker once for each.
    pub(crate) static PLANTED: Cell<Flaw> = const { Cell::new(Flaw::None) };
}

fn has(flaw: Flaw) -> bool {
    PLANTED.get() == flaw
}

/// The toy, on a thread that has planted no flaw.
pub(crate) type Sound = Toy;

/// The goals, the places, the steps taken in this turn, and the turn: a whole position.
type Numbers = [u8; 6];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Toy {
    goals: [u8; 2],
    public: Public,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Public {
    pub(crate) places: [u8; 2],
    steps: u8,
    turn: u8,
    status: Status,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) public: Public,
    viewer: Viewer,
    own: Option<(Seat, u8)>,
}

impl tabletop_kit::GameView for View {
    fn viewer(&self) -> Viewer {
        self.viewer
    }

    fn status(&self) -> Status {
        self.public.status
    }

    fn turn(&self) -> u32 {
        self.public.turn.into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Config(Option<(Numbers, Status)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Command {
    Step(u8),
    Leap,
    Pass,
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Event {
    Dealt(Seat, u8),
    Went(Seat, u8),
    Over(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not now ({0})")]
pub(crate) struct Refused(u8);

impl Toy {
    fn allows(&self, seat: Seat, command: Command) -> bool {
        let Public { steps, status, .. } = self.public;
        match command {
            Command::Resign => seat <= Seat::SECOND && (!status.is_over() || has(Flaw::PlaysOn)),
            _ if status != Status::Turn(seat) => false,
            Command::Step(count) if has(Flaw::Panics) => {
                (1..=3).contains(&(steps + count)) && count > 0
            }
            Command::Step(count) => (1..=3 - steps).contains(&count),
            Command::Leap => steps == 0,
            Command::Pass => true,
        }
    }

    fn go(&mut self, seat: Seat, cells: u8, events: &mut impl Extend<Event>) {
        let (goal, place) = (
            self.goals[seat.index()],
            &mut self.public.places[seat.index()],
        );
        *place += cells;
        events.extend([Event::Went(
            seat,
            if has(Flaw::EventLeaks) { goal } else { cells },
        )]);
        if *place >= goal {
            self.end(seat, events);
        }
    }

    fn end(&mut self, winner: Seat, events: &mut impl Extend<Event>) {
        self.public.status = Status::Over(Outcome::Win(winner));
        events.extend([Event::Over(Outcome::Win(winner))]);
    }
}

impl Game for Toy {
    type Config = Config;
    type Command = Command;
    type Event = Event;
    type Error = Refused;
    type View<'a> = View;

    const RESIGN: Command = Command::Resign;

    fn start<C: Chance + ?Sized>(
        config: &Config,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Self {
        let mut deal = || 6 + chance.below(4) as u8;
        let ([a, b, x, y, steps, turn], status) = config
            .0
            .unwrap_or_else(|| ([deal(), deal(), 0, 0, 0, 1], Status::Turn(Seat::FIRST)));
        events.extend([Event::Dealt(Seat::FIRST, a), Event::Dealt(Seat::SECOND, b)]);
        Self {
            goals: [a, b],
            public: Public {
                places: [x, y],
                steps,
                turn,
                status,
            },
        }
    }

    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Command,
        chance: &mut C,
        events: &mut impl Extend<Event>,
    ) -> Result<(), Refused> {
        static OUTSIDE: AtomicU8 = AtomicU8::new(0);
        if !self.allows(seat, command) {
            match PLANTED.get() {
                Flaw::RefusalChanges => self.public.turn ^= 1,
                Flaw::RefusalEmits => events.extend([Event::Went(seat, 0)]),
                Flaw::RefusalDraws => _ = chance.below(2),
                Flaw::ErrorLeaks => return Err(Refused(self.goals[0])),
                _ => {}
            }
            return Err(Refused(0));
        }
        match command {
            Command::Step(count) => {
                for _ in 0..if has(Flaw::BulkDiffers) { 1 } else { count } {
                    if !self.public.status.is_over() {
                        self.public.steps += 1;
                        self.go(seat, 1, events);
                    }
                }
            }
            Command::Leap => {
                self.public.steps = 3;
                self.go(seat, 1 + chance.below(4) as u8, events);
            }
            Command::Pass => {
                let (turn, status) = (
                    self.public.turn.saturating_add(1),
                    Status::Turn(seat.opponent()),
                );
                self.public = Public {
                    steps: 0,
                    turn,
                    status,
                    ..self.public
                };
            }
            Command::Resign if has(Flaw::OutsideLuck) => {
                self.public.turn = OUTSIDE.fetch_add(1, Ordering::Relaxed);
                self.end(seat.opponent(), events);
            }
            Command::Resign => self.end(seat.opponent(), events),
        }
        Ok(())
    }

    fn status(&self) -> Status {
        self.public.status
    }

    fn has_lost(&self, seat: Seat) -> bool {
        has(Flaw::ActsAfterLosing) && self.public.places.get(seat.index()) == Some(&3)
    }

    fn seat_count(&self) -> usize {
        2
    }

    fn turn(&self) -> u32 {
        self.public.turn.into()
    }

    fn view(&self, viewer: Viewer) -> View {
        let own = viewer
            .seat()
            .and_then(|seat| Some((seat, *self.goals.get(seat.index())?)));
        View {
            public: self.public,
            viewer,
            own,
        }
    }

    fn owned_view(view: Self::View<'_>) -> View {
        view
    }

    fn legal_commands(view: &View, out: &mut Vec<Command>) {
        let Some((seat, _)) = view.own else { return };
        let game = Self {
            goals: [0; 2],
            public: view.public,
        };
        let is_listed = |&command: &Command| match (PLANTED.get(), command) {
            (Flaw::ListsTooMuch, Command::Leap) => game.allows(seat, Command::Pass),
            (Flaw::ListsTooLittle, Command::Leap) => false,
            (Flaw::ListsOutOfTurn, Command::Pass) => true,
            _ => game.allows(seat, command),
        };
        out.extend(
            [Command::Step(1), Command::Leap, Command::Pass]
                .into_iter()
                .filter(is_listed),
        );
    }

    fn audience(event: &Event) -> Audience {
        match *event {
            Event::Dealt(seat, _) => Audience::Only(seat),
            _ => Audience::Everyone,
        }
    }
}

impl SampleWorld for Toy {
    fn sample_world<C: Chance + ?Sized>(view: &View, chance: &mut C) -> Result<Self, SampleError> {
        let mut public = view.public;
        let mut goals = public.places.map(|place| {
            let least = if has(Flaw::WorldInvalid) {
                0
            } else {
                (place + 1).clamp(6, 9)
            };
            least + chance.below(u32::from(10 - least)) as u8
        });
        if let Some((seat, goal)) = view.own {
            goals[seat.index()] = goal;
        }
        if has(Flaw::WorldForgets) {
            public.steps = 0;
        }
        Ok(Self { goals, public })
    }
}

impl Show<()> for Command {
    fn write(&self, _: &(), f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(count) => write!(f, "step {count}"),
            Self::Leap if has(Flaw::CommandMisprints) => f.write_str("pass"),
            other => f.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}

impl Show<()> for Event {
    fn write(&self, _: &(), f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl Show<()> for Refused {
    fn write(&self, _: &(), f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl Notation for Toy {
    type Rules = ();

    const GAME: &'static str = "toy";
    const RULE_SET: &'static str = "plain";
    const RULES_VERSION: u32 = 1;

    fn rules_of(_: &Config) -> &() {
        &()
    }

    fn read_command(_: &(), words: &mut Words<'_>) -> Result<Command, ParseError> {
        if words.take("step") {
            return words.value("a count").map(Command::Step);
        }
        words.choice(&[
            ("leap", Command::Leap),
            ("pass", Command::Pass),
            ("resign", Command::Resign),
        ])
    }

    fn write_config(config: &Config, out: &mut dyn fmt::Write) -> fmt::Result {
        match config.0.filter(|_| !has(Flaw::ConfigMisprints)) {
            Some(position) => {
                let json = serde_json::to_string(&position).map_err(|_| fmt::Error)?;
                writeln!(out, "position {}", tabletop_kit::text::Quoted(&json))
            }
            None => Ok(()),
        }
    }

    fn read_config(_: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let read = |words: &mut Words<'_>| {
            serde_json::from_str(&words.name("a position")?).map_err(ParseError::invalid)
        };
        lines.optional("position", read).map(Config)
    }
}

impl Lawful for Toy {
    const LONG_GAME: usize = 40;

    fn configs() -> BoxedStrategy<Config> {
        Just(Config::default()).boxed()
    }

    fn commands() -> BoxedStrategy<Command> {
        let steps = prop_oneof![0..5u8, Just(u8::MAX)].prop_map(Command::Step);
        prop_oneof![3 => steps, 1 => Just(Command::Leap), 1 => Just(Command::Pass)].boxed()
    }

    fn as_config(&self) -> Result<Config, String> {
        let (
            [a, b],
            Public {
                places: [x, y],
                steps,
                turn,
                status,
            },
        ) = (self.goals, self.public);
        if a.min(b) < 6 {
            return Err("a goal is below 6".to_owned());
        }
        Ok(Config(Some(([a, b, x, y, steps, turn], status))))
    }

    fn expand(_: &View, command: Command) -> Option<Vec<Command>> {
        let Command::Step(count) = command else {
            return None;
        };
        Some(vec![Command::Step(1); count.into()])
    }

    fn depends_on_secret(event: &Event) -> bool {
        matches!(event, Event::Over(_))
    }
}

/// Picks among the legal commands, and keeps what it is shown.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dabbler(pub(crate) Vec<Event>);

impl Bot<Sound> for Dabbler {
    fn choose(&mut self, view: &View, chance: &mut dyn Chance) -> Command {
        let mut commands = Vec::new();
        Sound::legal_commands(view, &mut commands);
        // What it has seen sways it, so that a bot shown other events plays another game.
        commands[(chance.below(60) as usize + self.0.len()) % commands.len()]
    }

    fn observe(&mut self, event: &Event) {
        self.0.push(*event);
    }
}

/// Always sends the same command.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stubborn(pub(crate) Command);

impl Bot<Sound> for Stubborn {
    fn choose(&mut self, _: &View, _: &mut dyn Chance) -> Command {
        self.0
    }
}
