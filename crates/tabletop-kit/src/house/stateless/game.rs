//! What a user implements, and the game that it makes.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::ControlFlow;

use crate::house::HouseError;
use crate::house::on_top::{self, OnTop};
use crate::{Audience, Chance, Game, Seat, Status, Viewer};

type View<'a, R> = <<R as HouseRule>::Base as Game>::View<'a>;
type Command<R> = <<R as HouseRule>::Base as Game>::Command;
type Event<R> = <<R as HouseRule>::Base as Game>::Event;
type Error<R> = <<R as HouseRule>::Base as Game>::Error;

/// A change to the rules of a game: commands that it forbids, or more that a command does.
///
/// It keeps no state of its own, so it has the base game's own configs, commands, events and views.
///
/// ```
/// use battleship_core::classic::{Classic, Command, View};
/// use battleship_core::house::{House, HouseRule};
/// use battleship_core::{Engine, Seat};
///
/// struct NoSecondThoughts;
///
/// impl HouseRule for NoSecondThoughts {
///     type Base = Classic;
///     const NAME: &'static str = "no-second-thoughts";
///
///     fn forbids(_: &View<'_>, command: Command) -> Option<&'static str> {
///         (command == Command::Clear).then_some("a ship that is down stays down")
///     }
/// }
///
/// let mut engine = Engine::<House<NoSecondThoughts>>::new(Default::default(), 42);
/// assert!(engine.apply(Seat::FIRST, Command::Clear).is_err());
/// ```
pub trait HouseRule: 'static {
    /// The game that is changed. It may have a house rule itself.
    type Base: Game;

    /// The rule set's name in a record's header: one lower-case word. A change to the rule that
    /// would alter a replay needs a new name.
    const NAME: &'static str;

    /// Why the viewer may not send this command, if the rule forbids it. Since it has only the
    /// view, it cannot give a secret away.
    ///
    /// It is asked of any command but resigning, even one that the base game would refuse. It must
    /// leave a seat that is to act some command.
    fn forbids(_view: &View<'_, Self>, _command: Command<Self>) -> Option<&'static str> {
        None
    }

    /// Carries out a command that is not forbidden. It may load the dice, send further commands or
    /// put the game in another position.
    ///
    /// # Errors
    ///
    /// Just those of the base game, with nothing changed.
    fn apply<C: Chance + ?Sized>(
        game: &mut Self::Base,
        seat: Seat,
        command: Command<Self>,
        chance: &mut C,
        events: &mut impl Extend<Event<Self>>,
    ) -> Result<(), Error<Self>> {
        game.apply(seat, command, chance, events)
    }
}

/// The game that a [`HouseRule`] makes of its base game.
pub struct House<R: HouseRule> {
    pub(super) base: R::Base,
    rule: PhantomData<fn() -> R>,
}

impl<R: HouseRule> House<R> {
    pub(super) fn new(base: R::Base) -> Self {
        let rule = PhantomData;
        Self { base, rule }
    }

    /// The state, as the base game's type.
    pub fn base(&self) -> &R::Base {
        &self.base
    }
}

impl<R: HouseRule> Game for House<R> {
    type Config = <R::Base as Game>::Config;
    type Command = Command<R>;
    type Event = Event<R>;
    type Error = HouseError<Error<R>>;
    type View<'a> = View<'a, R>;

    const RESIGN: Self::Command = R::Base::RESIGN;
    const ALWAYS_TWO_SEATS: bool = R::Base::ALWAYS_TWO_SEATS;

    fn start<C: Chance + ?Sized>(
        config: &Self::Config,
        chance: &mut C,
        events: &mut impl Extend<Self::Event>,
    ) -> Self {
        Self::new(R::Base::start(config, chance, events))
    }

    #[inline]
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Self::Command,
        chance: &mut C,
        events: &mut impl Extend<Self::Event>,
    ) -> Result<(), Self::Error> {
        let objection = on_top::objection::<Self>(&self.view(seat.into()), command);
        match objection {
            Some(reason) => Err(on_top::refusal(&self.base, seat, command, reason)),
            None => {
                R::apply(&mut self.base, seat, command, chance, events).map_err(HouseError::Base)
            }
        }
    }

    #[inline]
    fn status(&self) -> Status {
        self.base.status()
    }

    #[inline]
    fn may_act(&self, seat: Seat) -> bool {
        self.base.may_act(seat)
    }

    #[inline]
    fn has_lost(&self, seat: Seat) -> bool {
        self.base.has_lost(seat)
    }

    fn are_partners(&self, a: Seat, b: Seat) -> bool {
        self.base.are_partners(a, b)
    }

    #[inline]
    fn seat_count(&self) -> usize {
        self.base.seat_count()
    }

    #[inline]
    fn turn(&self) -> u32 {
        self.base.turn()
    }

    #[inline]
    fn view(&self, viewer: Viewer) -> Self::View<'_> {
        self.base.view(viewer)
    }

    fn owned_view(view: Self::View<'_>) -> Self::View<'static> {
        R::Base::owned_view(view)
    }

    fn legal_commands(view: &Self::View<'_>, out: &mut Vec<Self::Command>) {
        on_top::list_commands::<Self>(view, out);
    }

    fn visit_legal_commands<B>(
        view: &Self::View<'_>,
        visit: impl FnMut(Self::Command) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        on_top::visit_allowed::<Self, B>(view, visit)
    }

    #[inline]
    fn audience(event: &Self::Event) -> Audience {
        R::Base::audience(event)
    }

    #[inline]
    fn as_seen_by(event: &Self::Event, viewer: Viewer) -> Option<Self::Event> {
        R::Base::as_seen_by(event, viewer)
    }

    #[inline]
    fn as_it_happened(event: &Self::Event) -> Option<Self::Event> {
        R::Base::as_it_happened(event)
    }

    fn kind(command: &Self::Command) -> u64 {
        R::Base::kind(command)
    }

    fn unshared(config: &Self::Config) -> Self::Config {
        R::Base::unshared(config)
    }
}

impl<R: HouseRule> OnTop for House<R> {
    type Base = R::Base;

    const NAME: &'static str = R::NAME;

    fn base_view<'v, 'a>(view: &'v View<'a, R>) -> &'v View<'a, R> {
        view
    }

    fn from_base(command: Command<R>) -> Command<R> {
        command
    }

    fn base_command(command: Command<R>) -> Option<Command<R>> {
        Some(command)
    }

    fn base_event(event: &Event<R>) -> Option<&Event<R>> {
        Some(event)
    }

    fn forbids(view: &View<'_, R>, command: Command<R>) -> Option<&'static str> {
        R::forbids(view, command)
    }
}

// Deriving these four would ask them of the rule too.
impl<R: HouseRule> Clone for House<R> {
    fn clone(&self) -> Self {
        Self::new(self.base.clone())
    }
}

impl<R: HouseRule> PartialEq for House<R> {
    fn eq(&self, other: &Self) -> bool {
        self.base == other.base
    }
}

impl<R: HouseRule> Eq for House<R> {}

impl<R: HouseRule> Hash for House<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.base.hash(state);
    }
}

impl<R: HouseRule> fmt::Debug for House<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(R::NAME).field(&self.base).finish()
    }
}
