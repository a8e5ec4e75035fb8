use std::borrow::Cow;

use crate::{AnimalTrail, Board, Player, Rules, Seat, Status, Trail, Viewer};

/// The game as a viewer sees it, which is all of it: nothing is hidden.
///
/// ```
/// # use animal_trail_core::*;
/// let mut engine = Engine::<AnimalTrail>::new(Config::default(), 42);
/// let view = engine.view(Viewer::Spectator);
/// assert_eq!(view.players().map(|player| player.score()), [0, 0]);
/// println!("{}", view.board());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "crate::json::View", into = "crate::json::View")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View<'a> {
    pub(crate) viewer: Viewer,
    pub(crate) game: Cow<'a, AnimalTrail>,
}

tabletop_kit::impl_game_view!(View<'_>);

impl View<'_> {
    /// Whose view it is.
    #[inline]
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.game.rules
    }

    /// Whose turn it is, or the outcome.
    #[inline]
    pub fn status(&self) -> Status {
        self.game.position.status
    }

    /// The number of the turn, from 1. Each roll is a turn.
    pub fn turn(&self) -> u32 {
        self.game.position.turn
    }

    /// The trail.
    pub fn trail(&self) -> &Trail {
        &self.game.position.trail
    }

    /// Both players, in seat order.
    pub fn players(&self) -> [Player<'_>; 2] {
        let (names, position) = (&self.rules().settings().names, &self.game.position);
        std::array::from_fn(|index| Player {
            name: &names[index],
            position: position.cells[index],
            score: position.scores[index],
        })
    }

    /// The player in a seat, if the game has that seat.
    pub fn player(&self, seat: Seat) -> Option<Player<'_>> {
        self.players().get(seat.index()).copied()
    }

    /// The trail with both players on it, to print.
    pub fn board(&self) -> Board<'_> {
        Board(&self.game.position)
    }

    /// The same view, borrowing nothing.
    pub fn into_owned(self) -> View<'static> {
        View {
            viewer: self.viewer,
            game: Cow::Owned(self.game.into_owned()),
        }
    }
}
