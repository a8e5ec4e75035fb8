use std::ops::Deref;

use crate::{Game, Seat, Viewer};

/// A game with numbered actions and observations of a fixed length.
///
/// All is made from a view, so nothing can leak, and the sizes depend on the rules alone. Each rule
/// set's implementation gives its layout. Resigning is no action.
///
/// ```
/// # use battleship_core::classic::{Classic, Command, Config, Event, bots};
/// # use battleship_core::*;
/// # let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// # engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// # engine.apply(Seat::SECOND, Command::PlaceRest)?;
/// let view = engine.view(Seat::FIRST);
/// let mut observation = vec![0.0; Classic::observation_len(&view)];
/// let mut mask = vec![false; Classic::action_count(&view)];
/// Classic::write_observation(&view, &mut observation);
/// Classic::write_mask(&view, &mut mask);
///
/// let action = mask.iter().position(|&allowed| allowed).unwrap();
/// engine.apply(Seat::FIRST, Classic::command(&view, action).unwrap())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Encode: Game {
    /// How many actions there are, allowed or not.
    fn action_count(view: &Self::View<'_>) -> usize;

    /// How many values an observation has.
    fn observation_len(view: &Self::View<'_>) -> usize;

    /// Sets `mask[action]` to whether the viewer may take that action. Some action is allowed
    /// exactly when the viewer [may act](Game::may_act).
    ///
    /// # Panics
    ///
    /// If the mask's length is not the [`action_count`](Self::action_count).
    fn write_mask(view: &Self::View<'_>, mask: &mut [bool]) {
        clear_mask(mask, Self::action_count(view));
        for (action, is_allowed) in mask.iter_mut().enumerate() {
            *is_allowed = Self::command(view, action).is_some();
        }
    }

    /// Writes what the viewer knows, from its own side, as values from -1 to 1.
    ///
    /// # Panics
    ///
    /// If the buffer's length is not the [`observation_len`](Self::observation_len).
    fn write_observation(view: &Self::View<'_>, observation: &mut [f32]);

    /// The command that an action stands for now, or `None` if the action is not allowed. The game
    /// accepts every command that this gives.
    fn command(view: &Self::View<'_>, action: usize) -> Option<Self::Command>;

    /// The actions that make a legal command when they are taken in order, for imitating a bot.
    ///
    /// A count that no one action has is made up of several. Where a command cannot be split, this
    /// is the nearest action of its kind, and [`Actions::is_exact`] says so. There is none for
    /// resigning.
    ///
    /// A game implements [`nearest_actions`](Self::nearest_actions), and leaves this as it is.
    fn actions(view: &Self::View<'_>, command: Self::Command) -> Actions {
        let numbers = Self::nearest_actions(view, command);
        let is_exact = match numbers[..] {
            [] => false,
            [only] => Self::command(view, only) == Some(command),
            // The checker holds every game to this.
            [_, _, ..] => true,
        };
        Actions { numbers, is_exact }
    }

    /// What [`actions`](Self::actions) gives: one action that is the command or comes nearest to it,
    /// or several that together do just what it does. The default finds the action that is the
    /// command, by trying them all.
    fn nearest_actions(view: &Self::View<'_>, command: Self::Command) -> Vec<usize> {
        let mut actions = 0..Self::action_count(view);
        Vec::from_iter(actions.find(|&action| Self::command(view, action) == Some(command)))
    }
}

/// The actions for a command, from [`Encode::actions`]. It is used as a slice of them, in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Actions {
    numbers: Vec<usize>,
    is_exact: bool,
}

impl Actions {
    /// Whether they make the very command that was asked for. If not, they are the nearest that
    /// the game's actions can come, and a game that takes them may go another way.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }
}

impl Deref for Actions {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.numbers
    }
}

impl IntoIterator for Actions {
    type Item = usize;
    type IntoIter = std::vec::IntoIter<usize>;

    fn into_iter(self) -> Self::IntoIter {
        self.numbers.into_iter()
    }
}

impl<'a> IntoIterator for &'a Actions {
    type Item = &'a usize;
    type IntoIter = std::slice::Iter<'a, usize>;

    fn into_iter(self) -> Self::IntoIter {
        self.numbers.iter()
    }
}

impl<const N: usize> PartialEq<[usize; N]> for Actions {
    fn eq(&self, other: &[usize; N]) -> bool {
        self.numbers == other
    }
}

/// Forbids every action, as the first step of [`Encode::write_mask`].
///
/// # Panics
///
/// If the mask's length is not `action_count`.
#[inline]
#[track_caller]
pub fn clear_mask(mask: &mut [bool], action_count: usize) {
    let len = mask.len();
    assert!(
        len == action_count,
        "the mask has {len} places, but the game has {action_count} actions"
    );
    mask.fill(false);
}

/// The seats in the order of play, starting with the viewer's. A spectator starts with the first.
#[inline]
pub fn seats_from(viewer: Viewer, seat_count: usize) -> impl Iterator<Item = Seat> + Clone {
    let own = viewer.seat().map(Seat::index);
    let first = own.filter(|&index| index < seat_count).unwrap_or(0);
    let indices = (first..seat_count).chain(0..first);
    indices.filter_map(Seat::from_index)
}
