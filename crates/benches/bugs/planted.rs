//! A real game with some of its functions swapped for faulty ones.

use std::any::Any;
use std::cell::Cell;
use std::fmt;

use tabletop_kit::laws::Lawful;
use tabletop_kit::proptest::strategy::BoxedStrategy;
use tabletop_kit::text::{Lines, Words};
use tabletop_kit::{
    Audience, Bot, Chance, Game, GameView, Notation, ParseError, SampleError, SampleWorld, Seat,
    Status, Viewer,
};

/// One command on its way through a game.
pub(crate) struct Play<'a, G: Game> {
    pub(crate) game: &'a mut G,
    pub(crate) seat: Seat,
    pub(crate) command: G::Command,
    pub(crate) chance: &'a mut dyn Chance,
    pub(crate) events: Vec<G::Event>,
}

impl<G: Game> Play<'_, G> {
    /// Applies the command by the true rules.
    pub(crate) fn truly(&mut self) -> Result<(), G::Error> {
        (self.game).apply(self.seat, self.command, self.chance, &mut self.events)
    }
}

type Sampled<G> = Result<G, SampleError>;

/// The functions that can be swapped.
pub(crate) struct Parts<G: Lawful> {
    pub(crate) apply: fn(&mut Play<'_, G>) -> Result<(), G::Error>,
    pub(crate) audience: fn(&G::Event) -> Audience,
    pub(crate) list: fn(&G::View<'_>, &mut Vec<G::Command>),
    pub(crate) sample: fn(&G::View<'_>, &mut dyn Chance) -> Sampled<G>,
    pub(crate) position: fn(&G) -> Result<G::Config, String>,
    pub(crate) seats: fn(&G) -> usize,
    /// Whether a line of a config is written.
    pub(crate) writes: fn(&str) -> bool,
    /// Whether this viewer's view holds the whole game.
    pub(crate) peeks: fn(&G, Viewer) -> bool,
    /// A number that every view holds, where comparing views does not notice it.
    pub(crate) smuggles: fn(&G) -> usize,
}

thread_local! {
    /// A type for each bug would compile the checker once for each.
    static PARTS: Cell<&'static dyn Any> = const { Cell::new(&()) };
}

impl<G: Lawful> Parts<G> {
    pub(crate) const SOUND: Self = Self {
        apply: |play| play.truly(),
        audience: G::audience,
        list: |view, out| G::legal_commands(view, out),
        sample: |view, chance| G::sample_world(view, chance),
        position: G::as_config,
        seats: G::seat_count,
        writes: |_| true,
        peeks: |_, _| false,
        smuggles: |_| 0,
    };

    /// From now on, this thread's [`Planted`] games have these parts.
    pub(crate) fn plant(&'static self) {
        PARTS.set(self);
    }

    fn planted() -> &'static Self {
        PARTS.get().downcast_ref().expect("parts were planted")
    }

    pub(crate) fn play(
        &self,
        game: &mut G,
        (seat, command): (Seat, G::Command),
        chance: &mut dyn Chance,
    ) -> (Result<(), G::Error>, Vec<G::Event>) {
        let events = Vec::new();
        let mut play = Play {
            game,
            seat,
            command,
            chance,
            events,
        };
        ((self.apply)(&mut play), play.events)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Planted<G>(pub(crate) G);

#[derive(Clone, Debug, Eq)]
pub(crate) struct View<V, G> {
    pub(crate) view: V,
    peek: Option<G>,
    pub(crate) smuggled: usize,
}

impl<V: PartialEq, G: PartialEq> PartialEq for View<V, G> {
    fn eq(&self, other: &Self) -> bool {
        self.view == other.view && self.peek == other.peek
    }
}

impl<V: GameView, G: Game> GameView for View<V, G> {
    fn viewer(&self) -> Viewer {
        self.view.viewer()
    }

    fn status(&self) -> Status {
        self.view.status()
    }

    fn turn(&self) -> u32 {
        self.view.turn()
    }
}

impl<G: Lawful> Game for Planted<G> {
    type Config = G::Config;
    type Command = G::Command;
    type Event = G::Event;
    type Error = G::Error;
    type View<'a> = View<G::View<'a>, G>;

    const RESIGN: G::Command = G::RESIGN;
    const ALWAYS_TWO_SEATS: bool = G::ALWAYS_TWO_SEATS;

    fn start<C: Chance + ?Sized>(
        config: &G::Config,
        mut chance: &mut C,
        events: &mut impl Extend<G::Event>,
    ) -> Self {
        let mut opening = Vec::new();
        let game = G::start(config, &mut chance as &mut dyn Chance, &mut opening);
        events.extend(opening);
        Self(game)
    }

    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: G::Command,
        mut chance: &mut C,
        events: &mut impl Extend<G::Event>,
    ) -> Result<(), G::Error> {
        let (result, reported) = Parts::planted().play(&mut self.0, (seat, command), &mut chance);
        events.extend(reported);
        result
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.0.may_act(seat)
    }

    fn has_lost(&self, seat: Seat) -> bool {
        self.0.has_lost(seat)
    }

    fn are_partners(&self, a: Seat, b: Seat) -> bool {
        self.0.are_partners(a, b)
    }

    fn seat_count(&self) -> usize {
        (Parts::planted().seats)(&self.0)
    }

    fn turn(&self) -> u32 {
        self.0.turn()
    }

    fn view(&self, viewer: Viewer) -> Self::View<'_> {
        let peeks = (Parts::planted().peeks)(&self.0, viewer);
        let (view, peek) = (self.0.view(viewer), peeks.then(|| self.0.clone()));
        let smuggled = (Parts::planted().smuggles)(&self.0);
        View {
            view,
            peek,
            smuggled,
        }
    }

    fn owned_view(
        View {
            view,
            peek,
            smuggled,
        }: Self::View<'_>,
    ) -> Self::View<'static> {
        let view = G::owned_view(view);
        View {
            view,
            peek,
            smuggled,
        }
    }

    fn legal_commands(view: &Self::View<'_>, out: &mut Vec<G::Command>) {
        (Parts::<G>::planted().list)(&view.view, out);
    }

    fn audience(event: &G::Event) -> Audience {
        (Parts::<G>::planted().audience)(event)
    }

    fn as_seen_by(event: &G::Event, viewer: Viewer) -> Option<G::Event> {
        let told = G::as_seen_by(event, viewer).unwrap_or(*event);
        Self::audience(event).includes(viewer).then_some(told)
    }

    fn as_it_happened(event: &G::Event) -> Option<G::Event> {
        G::as_it_happened(event)
    }
}

impl<G: Lawful> Notation for Planted<G> {
    type Rules = G::Rules;

    const GAME: &'static str = G::GAME;
    const RULE_SET: &'static str = G::RULE_SET;
    const RULES_VERSION: u32 = G::RULES_VERSION;

    fn rules_of(config: &G::Config) -> &G::Rules {
        G::rules_of(config)
    }

    fn read_command(rules: &G::Rules, words: &mut Words<'_>) -> Result<G::Command, ParseError> {
        G::read_command(rules, words)
    }

    fn write_config(config: &G::Config, out: &mut dyn fmt::Write) -> fmt::Result {
        let mut text = String::new();
        G::write_config(config, &mut text)?;
        let mut lines = text.lines().filter(|it| (Parts::<G>::planted().writes)(it));
        lines.try_for_each(|line| writeln!(out, "{line}"))
    }

    fn read_config(version: u32, lines: &mut Lines<'_>) -> Result<G::Config, ParseError> {
        G::read_config(version, lines)
    }
}

impl<G: Lawful> SampleWorld for Planted<G> {
    fn sample_world<C: Chance + ?Sized>(
        view: &Self::View<'_>,
        mut chance: &mut C,
    ) -> Sampled<Self> {
        match &view.peek {
            Some(game) => Ok(Self(game.clone())),
            None => (Parts::planted().sample)(&view.view, &mut chance).map(Self),
        }
    }
}

impl<G: Lawful> Lawful for Planted<G> {
    const LONG_GAME: usize = G::LONG_GAME;
    const RARE: &'static [fn(&[G::Event]) -> bool] = G::RARE;

    fn configs() -> BoxedStrategy<G::Config> {
        G::configs()
    }

    fn commands() -> BoxedStrategy<G::Command> {
        G::commands()
    }

    fn as_config(&self) -> Result<G::Config, String> {
        (Parts::planted().position)(&self.0)
    }

    fn guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(Guide(G::guide()?)))
    }

    fn slow_guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(Guide(G::slow_guide()?)))
    }

    fn expand(view: &Self::View<'_>, command: G::Command) -> Option<Vec<G::Command>> {
        G::expand(&view.view, command)
    }

    fn depends_on_secret(event: &G::Event) -> bool {
        G::depends_on_secret(event)
    }

    fn depends_on_secret_here(&self, event: &G::Event) -> bool {
        self.0.depends_on_secret_here(event)
    }

    fn depends_on_sight(event: &G::Event) -> bool {
        G::depends_on_sight(event)
    }

    fn twin(&self, viewer: Viewer, chance: &mut dyn Chance) -> Option<Self> {
        self.0.twin(viewer, chance).map(Self)
    }
}

struct Guide<G>(Box<dyn Bot<G>>);

impl<G: Lawful> Bot<Planted<G>> for Guide<G> {
    fn choose(&mut self, view: &View<G::View<'_>, G>, chance: &mut dyn Chance) -> G::Command {
        self.0.choose(&view.view, chance)
    }

    fn observe(&mut self, event: &G::Event) {
        self.0.observe(event);
    }
}
