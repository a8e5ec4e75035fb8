//! What one seat, or a spectator, may know.

use std::borrow::Cow;

use tabletop_kit::{Seat, Status, Viewer};

use super::public::PublicState;
use super::{Board, Rules, SIZE};
use crate::by_seat::BySeat;
use crate::{CellSet, Phase};

/// What one seat, or a spectator, may know: every shot, and the ships that it can see.
///
/// ```
/// # use battleship_core::shared_sea::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<SharedSea>::new(Config::default(), 42);
/// engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// let view = engine.view(Seat::FIRST);
/// assert_eq!(view.ships(Seat::FIRST).map(|ships| ships.len()), Some(5));
/// println!("{}", view.board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "json::View", into = "json::View"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View<'a> {
    pub(crate) public: Cow<'a, PublicState>,
    pub(super) viewer: Viewer,
    pub(crate) ships: BySeat<Option<CellSet>>,
}

tabletop_kit::impl_game_view!(View<'_>);

impl View<'_> {
    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.public.rules
    }

    /// The seat, or the spectator, that the view is for.
    #[inline]
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The seat to play, or the outcome.
    #[inline]
    pub fn status(&self) -> Status {
        self.public.progress.status()
    }

    /// The number of the turn: 0 while deploying, and then the number of the shot.
    #[inline]
    pub fn turn(&self) -> u32 {
        self.public.progress.turn()
    }

    /// The part of the game that has been reached.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.public.progress.phase()
    }

    /// This seat's ships afloat, if the viewer can see them.
    #[inline]
    pub fn ships(&self, seat: Seat) -> Option<CellSet> {
        *self.ships.get(seat)?
    }

    /// The number of this seat's ships that are deployed and have not sunk, which is public.
    #[inline]
    pub fn ships_afloat(&self, seat: Seat) -> usize {
        self.public.marks.afloat.or_default(seat).into()
    }

    /// This seat's ships that have sunk.
    #[inline]
    pub fn wrecks(&self, seat: Seat) -> CellSet {
        self.public.marks.wrecks.or_default(seat)
    }

    /// The cells where this seat has fired and missed.
    #[inline]
    pub fn misses(&self, seat: Seat) -> CellSet {
        self.public.marks.misses.or_default(seat)
    }

    /// The cells that the viewer may fire at now. There are none unless it is its turn to fire.
    #[inline]
    pub fn targets(&self) -> CellSet {
        let seat = self.public.progress.awaited(self.viewer, Phase::Firing);
        seat.map_or(CellSet::EMPTY, |seat| self.public.marks.targets(seat))
    }

    /// Where the viewer may place a ship, if it is to place one.
    #[inline]
    pub(crate) fn room(&self) -> Option<CellSet> {
        let seat = self
            .public
            .progress
            .awaited(self.viewer, Phase::Deploying)?;
        Some(SIZE.cells() - self.ships(seat)?)
    }

    /// The cells that could hold a ship afloat of this seat's, for all that the viewer knows.
    #[inline]
    pub(crate) fn could_hold(&self, seat: Seat) -> CellSet {
        match self.ships.get(seat) {
            Some(&Some(ships)) => ships,
            Some(None) => {
                self.public.marks.untried() - self.ships.of_opponent(seat).unwrap_or_default()
            }
            None => CellSet::EMPTY,
        }
    }

    /// The board as the viewer is shown it.
    pub fn board(&self) -> Board {
        let ships = BySeat::from_fn(|seat| self.ships(seat).unwrap_or_default());
        Board {
            viewer: self.viewer,
            ships,
            marks: self.public.marks.clone(),
        }
    }

    /// The same view, no longer borrowing the game.
    pub(super) fn into_owned(self) -> View<'static> {
        View {
            public: Cow::Owned(self.public.into_owned()),
            viewer: self.viewer,
            ships: self.ships,
        }
    }
}

/// A view as JSON, and the check on one that is read back.
#[cfg(feature = "serde")]
mod json {
    use serde::{Deserialize, Serialize};
    use tabletop_kit::config::FromPosition;
    use tabletop_kit::{Game, Seed, Status, Viewer};

    use crate::by_seat::BySeat;
    use crate::position::GivenTurn;
    use crate::progress::Progress;
    use crate::shared_sea::public::{Marks, PublicState};
    use crate::shared_sea::{Position, Rules, SharedSea};
    use crate::{CellSet, Phase, PositionError};

    /// The game as a viewer sees it. Pairs are in seat order.
    #[derive(PartialEq, Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
    #[serde(deny_unknown_fields)]
    pub(super) struct View {
        rules: Rules,
        viewer: Viewer,
        status: Status,
        phase: Phase,
        turn: u32,
        ships_afloat: BySeat<u8>,
        ships: BySeat<Option<CellSet>>,
        wrecks: BySeat<CellSet>,
        misses: BySeat<CellSet>,
    }

    impl From<super::View<'_>> for View {
        fn from(view: super::View<'_>) -> Self {
            let marks = &view.public.marks;
            Self {
                rules: view.rules().clone(),
                viewer: view.viewer(),
                status: view.status(),
                phase: view.phase(),
                turn: view.turn(),
                ships_afloat: marks.afloat,
                ships: view.ships,
                wrecks: marks.wrecks,
                misses: marks.misses,
            }
        }
    }

    impl TryFrom<View> for super::View<'_> {
        type Error = Box<dyn std::error::Error>;

        fn try_from(json: View) -> Result<Self, Self::Error> {
            let game = json.some_game()?;
            let view = game.view(json.viewer);
            if View::from(view.clone()) != json {
                return Err("no game gives its viewer these ships, counts and status".into());
            }
            Ok(view.into_owned())
        }
    }

    impl View {
        /// Some valid game with these marks, in which the hidden ships lie on any free cells.
        fn some_game(&self) -> Result<SharedSea, PositionError> {
            let marks = Marks {
                afloat: self.ships_afloat,
                wrecks: self.wrecks,
                misses: self.misses,
            };
            let given = GivenTurn::of(self.status, self.turn, marks.sunk_fleets());
            let public = PublicState {
                rules: self.rules.clone(),
                progress: Progress::START,
                marks,
            };
            let mut chance = Seed::from(0).chance();
            let unchecked = SharedSea::with_hidden_ships_drawn(public, &self.ships, &mut chance);
            let position = Position {
                to_play: given.to_play,
                turn: given.turn,
                resigned: given.resigned,
                ..unchecked.position()
            };
            SharedSea::from_position(&self.rules, &position)
        }
    }
}
