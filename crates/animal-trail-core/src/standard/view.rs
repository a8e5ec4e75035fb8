//! What a viewer sees.

use std::borrow::Cow;
use std::fmt;

use super::{AnimalTrail, Position, Rules};
use crate::{Cell, Name, Seat, Status, Trail, Viewer};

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
#[cfg_attr(feature = "serde", serde(try_from = "ViewJson", into = "ViewJson"))]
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

    /// The settings under which the game is played.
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

    /// The trail as it was laid out, with its features.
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
}

/// A player as a [`View`] shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player<'a> {
    name: &'a Name,
    position: Cell,
    score: i32,
}

impl<'a> Player<'a> {
    /// The name that the setting `names` gives the player.
    pub fn name(&self) -> &'a Name {
        self.name
    }

    /// The cell that the player is on.
    pub fn position(&self) -> Cell {
        self.position
    }

    /// The player's points, which may be below zero. They stop at the ends of `i32`.
    pub fn score(&self) -> i32 {
        self.score
    }
}

/// The trail with the players on it, which prints as one line: `S _ H c _ b _ C f _ l _ F`.
///
/// `H` is the first seat and `C` the second. They take the place of a cell's symbol, except that
/// `S` and `F` stay, with the mark after them.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a>(&'a Position);

impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .trail
            .write_marked(f, |cell| match self.0.cells.map(|player| player == cell) {
                [true, true] => "HC",
                [true, false] => "H",
                [false, true] => "C",
                [false, false] => "",
            })
    }
}

/// The game as a viewer sees it. Pairs are in seat order.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
struct ViewJson {
    viewer: Viewer,
    status: Status,
    turn: u32,
    rules: Rules,
    trail: Trail,
    cells: [Cell; 2],
    scores: [i32; 2],
}

#[cfg(feature = "serde")]
impl From<View<'_>> for ViewJson {
    fn from(view: View<'_>) -> Self {
        let AnimalTrail { rules, position } = view.game.into_owned();
        Self {
            viewer: view.viewer,
            status: position.status,
            turn: position.turn,
            rules,
            trail: position.trail,
            cells: position.cells,
            scores: position.scores,
        }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<ViewJson> for View<'_> {
    type Error = crate::PositionError;

    fn try_from(json: ViewJson) -> Result<Self, crate::PositionError> {
        let position = Position {
            trail: json.trail,
            cells: json.cells,
            scores: json.scores,
            turn: json.turn,
            status: json.status,
        };
        position.check(&json.rules)?;
        let (viewer, rules) = (json.viewer, json.rules);
        let game = Cow::Owned(AnimalTrail { rules, position });
        Ok(Self { viewer, game })
    }
}
