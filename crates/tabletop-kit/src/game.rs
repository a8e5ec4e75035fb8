use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::ControlFlow;

use crate::{Audience, Chance, Seat, Status, Viewer};

/// The whole state of one game under one rule set, secrets included.
///
/// A game holds no generator and no luck drawn ahead: each call brings its own [`Chance`]. So a
/// search may clone a game and play on without seeing the real dice to come. Most programs use a
/// game through an [`Engine`](crate::Engine), which adds the seed and the record.
///
/// ```
/// use battleship_core::classic::{Classic, Command, Config};
/// use battleship_core::{Discard, Game, Seat, Seed, Status};
///
/// let mut chance = Seed::from(42).chance();
/// let game = Classic::start(&Config::default(), &mut chance, &mut Discard);
/// let mut branch = game.clone();
/// branch.apply(Seat::FIRST, Command::PlaceRest, &mut chance, &mut Discard)?;
/// assert_eq!(branch.status(), Status::Turn(Seat::SECOND));
/// assert_eq!(game.status(), Status::Turn(Seat::FIRST));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// The public rules, and optionally a set-up position. Every value is valid.
    type Config: Clone + Eq + Debug + Send + Sync + 'static;
    /// What a seat asks to do. It holds ids, never names.
    type Command: Copy + Eq + Hash + Debug + Send + Sync + 'static;
    /// A fact about what happened, dice included. It holds ids, never names.
    type Event: Copy + Eq + Hash + Debug + Send + Sync + 'static;
    /// Why a command was refused. It tells the sender no secret.
    type Error: Error + Clone + Eq + Send + Sync + 'static;
    /// All that one viewer may know, and nothing else.
    type View<'a>: GameView;

    /// The command that gives up. Any seat in play may send it at any time, and it is never listed.
    const RESIGN: Self::Command;

    /// Whether every game has just two seats. If so, the drivers compile a copy of their loop for
    /// each seat, which is quicker. A game that can have more must leave it `false`.
    const ALWAYS_TWO_SEATS: bool = false;

    /// Sets a game up, and reports its opening events.
    fn start<C: Chance + ?Sized>(
        config: &Self::Config,
        chance: &mut C,
        events: &mut impl Extend<Self::Event>,
    ) -> Self;

    /// Carries out a seat's command, and reports every event, each seat's secret ones too.
    ///
    /// Pass a `Vec` to keep the events, or [`Discard`] to pay nothing for them.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the command. Nothing is then changed, reported or drawn.
    fn apply<C: Chance + ?Sized>(
        &mut self,
        seat: Seat,
        command: Self::Command,
        chance: &mut C,
        events: &mut impl Extend<Self::Event>,
    ) -> Result<(), Self::Error>;

    /// Whose turn it is, or the outcome.
    fn status(&self) -> Status;

    /// Whether `seat` has a move to make. That is the seat that [`status`](Self::status) names, and
    /// in a game where seats act at the same time, the others that it waits for too.
    #[inline]
    fn may_act(&self, seat: Seat) -> bool {
        self.status() == Status::Turn(seat)
    }

    /// Whether `seat` has already lost, although the others may play on. A game of more than two
    /// seats says so here, so that a learning agent gets its loss when it is put out.
    #[inline]
    fn has_lost(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether two different seats play as a team, so that a win of either is a win of both. An
    /// [`Outcome`](crate::Outcome) names just one seat of the winning team.
    #[inline]
    fn are_partners(&self, _a: Seat, _b: Seat) -> bool {
        false
    }

    /// How many seats the game has, those that are out included.
    fn seat_count(&self) -> usize;

    /// The number of the present turn, which is one seat's go: 0 while setting up, then from 1.
    /// A finished game keeps the number of its last turn.
    fn turn(&self) -> u32;

    /// What `viewer` may know. A seat that the game does not have knows what a spectator does.
    fn view(&self, viewer: Viewer) -> Self::View<'_>;

    /// The same view, borrowing nothing: to keep, or to send to another thread.
    fn owned_view(view: Self::View<'_>) -> Self::View<'static>;

    /// Adds the viewer's legal commands to the end of `out`, in a fixed order. There are some
    /// exactly when the viewer [may act](Self::may_act). Bulk forms and resigning are accepted but
    /// not listed.
    fn legal_commands(view: &Self::View<'_>, out: &mut Vec<Self::Command>);

    /// Shows `visit` the commands of [`legal_commands`](Self::legal_commands), in the same order,
    /// until it breaks. A game whose list can be long gives them without holding it.
    fn visit_legal_commands<B>(
        view: &Self::View<'_>,
        visit: impl FnMut(Self::Command) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut commands = Vec::new();
        Self::legal_commands(view, &mut commands);
        commands.into_iter().try_for_each(visit)
    }

    /// Who may see this event.
    fn audience(event: &Self::Event) -> Audience;

    /// The event as `viewer` is told it, or `None` if the viewer is not in its audience.
    ///
    /// Where only some seats may see what happened, as under fog of war, a game reports a wrapped
    /// copy for each of them. It then unwraps the copy here, so that clients and bots need not.
    #[inline]
    fn as_seen_by(event: &Self::Event, viewer: Viewer) -> Option<Self::Event> {
        Self::audience(event).includes(viewer).then_some(*event)
    }

    /// The event as a referee counts it. Of the [copies](Self::as_seen_by) that a game made of one
    /// event, it unwraps the first and gives `None` for the others.
    #[inline]
    fn as_it_happened(event: &Self::Event) -> Option<Self::Event> {
        Some(*event)
    }

    /// A number that is the same for commands of one kind, such as all attacks. Generated games pick
    /// among the kinds, so that a rare one comes up. By default each variant of an enum is a kind.
    fn kind(command: &Self::Command) -> u64 {
        crate::hash::key_of(std::mem::discriminant(command))
    }

    /// An equal config that shares no memory with this one. Each thread of a batch takes one, so
    /// that the threads do not contend for a reference count.
    fn unshared(config: &Self::Config) -> Self::Config {
        config.clone()
    }
}

/// A sink that throws events away, so that the compiler need not even make them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Discard;

impl<E> Extend<E> for Discard {
    #[inline]
    fn extend<I: IntoIterator<Item = E>>(&mut self, _: I) {}
}

/// What the view of any game tells, for code that is generic over games.
pub trait GameView: Clone + Eq + Debug + Send + Sync {
    /// Whose view it is.
    fn viewer(&self) -> Viewer;

    /// Whose turn it is, or the outcome.
    fn status(&self) -> Status;

    /// The number of the turn, as [`Game::turn`] gives it.
    fn turn(&self) -> u32;

    /// The viewer's seat, if it is that seat's turn.
    #[inline]
    fn seat_to_act(&self) -> Option<Seat> {
        self.status()
            .seat()
            .filter(|&seat| self.viewer() == Viewer::Seat(seat))
    }
}

/// Implements [`GameView`] for a type that has methods of its own called `viewer`, `status` and
/// `turn`, which spare its users an import.
#[macro_export]
macro_rules! impl_game_view {
    ($view:ty) => {
        impl $crate::GameView for $view {
            #[inline]
            fn viewer(&self) -> $crate::Viewer {
                Self::viewer(self)
            }

            #[inline]
            fn status(&self) -> $crate::Status {
                Self::status(self)
            }

            #[inline]
            fn turn(&self) -> u32 {
                Self::turn(self)
            }
        }
    };
}
