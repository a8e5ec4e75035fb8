//! A rule of your own on top of any game.
//!
//! Implement [`HouseRule`], and [`House`] is a game with the base game's configs, commands, events
//! and views. It has records, sampled worlds, the base game's bots, strategies and the checker,
//! wherever the base game has them.
//!
//! ```
//! use tabletop_kit::house::HouseRule;
//! use tabletop_kit::{Game, GameView};
//!
//! /// Whatever the game, its first turn is played with the first listed command.
//! struct BookOpening<G>(G);
//!
//! impl<G: Game> HouseRule for BookOpening<G> {
//!     type Base = G;
//!     const NAME: &'static str = "book-opening";
//!
//!     fn forbids(view: &G::View<'_>, command: G::Command) -> Option<&'static str> {
//!         let first = G::visit_legal_commands(view, std::ops::ControlFlow::Break).break_value();
//!         (view.turn() == 1 && first != Some(command)).then_some("open by the book")
//!     }
//! }
//! ```

mod agents;
mod bot;
mod forward;

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::ControlFlow;

pub use bot::HouseBot;

use crate::{Audience, Chance, Discard, Game, Seat, Seed, Show, Status, Viewer};

type View<'a, R> = <<R as HouseRule>::Base as Game>::View<'a>;
type Command<R> = <<R as HouseRule>::Base as Game>::Command;
type Event<R> = <<R as HouseRule>::Base as Game>::Event;
type Error<R> = <<R as HouseRule>::Base as Game>::Error;

/// A change to the rules of a game: commands that it forbids, or more that a command does.
///
/// It keeps no state of its own, so the base game's positions are its positions.
pub trait HouseRule: 'static {
    /// The game that is changed. It may be a [`House`] itself.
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
    base: R::Base,
    rule: PhantomData<fn() -> R>,
}

impl<R: HouseRule> House<R> {
    fn new(base: R::Base) -> Self {
        let rule = PhantomData;
        Self { base, rule }
    }

    /// The state, as the base game's type.
    pub fn base(&self) -> &R::Base {
        &self.base
    }

    fn forbids(view: &View<'_, R>, command: Command<R>) -> Option<&'static str> {
        (command != Self::RESIGN).then(|| R::forbids(view, command))?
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
        let Some(reason) = Self::forbids(&self.view(seat.into()), command) else {
            return R::apply(&mut self.base, seat, command, chance, events)
                .map_err(HouseError::Base);
        };
        // "It is not your turn" is a better answer than the house's, where both apply.
        let (mut copy, mut spare) = (self.base.clone(), Seed::from(0).chance());
        Err(match copy.apply(seat, command, &mut spare, &mut Discard) {
            Ok(()) => HouseError::Forbidden(reason.into()),
            Err(error) => HouseError::Base(error),
        })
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
        let ControlFlow::Continue(()) = Self::visit_legal_commands(view, |command| {
            out.push(command);
            ControlFlow::<std::convert::Infallible>::Continue(())
        });
    }

    fn visit_legal_commands<B>(
        view: &Self::View<'_>,
        mut visit: impl FnMut(Self::Command) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        R::Base::visit_legal_commands(view, |command| match R::forbids(view, command) {
            Some(_) => ControlFlow::Continue(()),
            None => visit(command),
        })
    }

    #[inline]
    fn audience(event: &Self::Event) -> Audience {
        R::Base::audience(event)
    }

    fn unshared(config: &Self::Config) -> Self::Config {
        R::Base::unshared(config)
    }
}

/// Why a [`House`] refused a command.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum HouseError<E> {
    /// The base game refuses it.
    #[error(transparent)]
    Base(E),
    /// The house rule forbids it, for this reason.
    #[error("{0}")]
    Forbidden(Cow<'static, str>),
}

impl<Rules, E: Show<Rules>> Show<Rules> for HouseError<E> {
    fn write(&self, rules: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Base(error) => error.write(rules, f),
            Self::Forbidden(reason) => f.write_str(reason),
        }
    }
}
