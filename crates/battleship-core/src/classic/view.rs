//! What one seat, or a spectator, may know.

use std::borrow::Cow;

use tabletop_kit::{GameView, Seat, Status, Viewer};

use super::layout::Layout;
use super::public::PublicState;
use super::{Chart, Rules};
use crate::berth::Berths;
use crate::by_seat::is_seated;
use crate::{Berth, Phase, ShipId};

/// What one seat, or a spectator, may know: every shot, and the fleets that it can see.
///
/// ```
/// # use battleship_core::classic::*;
/// # use battleship_core::{Answer, Cell, Engine, Limits, Seat};
/// let mut engine = Engine::<Classic>::new(Config::default(), 42);
/// engine.apply(Seat::FIRST, Command::PlaceRest)?;
/// engine.apply(Seat::SECOND, Command::PlaceRest)?;
/// let view = engine.view(Seat::FIRST);
/// assert_eq!(view.target().map(|chart| chart.untried().len()), Some(100));
/// assert_eq!((view.ships_afloat(Seat::SECOND), view.fleet(Seat::SECOND)), (5, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "super::json::View", into = "super::json::View")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View<'a> {
    pub(crate) public: Cow<'a, PublicState>,
    pub(super) viewer: Viewer,
    /// The viewer's own ships, if it has a seat.
    pub(super) own: Option<Cow<'a, Layout>>,
}

impl GameView for View<'_> {
    #[inline]
    fn viewer(&self) -> Viewer {
        self.viewer
    }

    #[inline]
    fn status(&self) -> Status {
        Self::status(self)
    }

    #[inline]
    fn turn(&self) -> u32 {
        Self::turn(self)
    }

    #[inline]
    fn seat_to_act(&self) -> Option<Seat> {
        (self.viewer.seat()).filter(|&seat| self.public.may_act(seat))
    }
}

impl View<'_> {
    /// The public rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.public.rules
    }

    /// Whose view this is.
    #[inline]
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// Whose turn it is, or the outcome. While both seats deploy together, it names the first.
    #[inline]
    pub fn status(&self) -> Status {
        self.public.progress.status()
    }

    /// The number of the turn: 0 while deploying, and 1 at the first shot.
    #[inline]
    pub fn turn(&self) -> u32 {
        self.public.progress.turn()
    }

    /// The seat that deploys and fires first.
    #[inline]
    pub fn first(&self) -> Seat {
        self.public.first
    }

    /// The part of the game that has been reached.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.public.progress.phase()
    }

    /// The shots that remain in this turn, not counting any that hits may earn. It is 0 unless
    /// the seats are firing.
    #[inline]
    pub fn shots_left(&self) -> u8 {
        self.public.shots_left
    }

    /// The shots fired **at** this seat's board. `None` if there is no such seat.
    #[inline]
    pub fn chart(&self, seat: Seat) -> Option<&Chart> {
        self.public.charts.get(seat)
    }

    /// The berths of the ships that this seat has placed, in the fleet's order, if the viewer may
    /// see them: its own always, and both fleets once the game is over.
    #[inline]
    pub fn fleet(&self, seat: Seat) -> Option<&[Berth]> {
        self.layout(seat).map(|layout| &**layout)
    }

    /// The number of this seat's ships that have not sunk, placed or not. It is 0 if there is no
    /// such seat.
    #[inline]
    pub fn ships_afloat(&self, seat: Seat) -> usize {
        if is_seated(seat) {
            self.public.afloat(seat)
        } else {
            0
        }
    }

    /// Whether this seat has placed all its ships. How far it has got before that is its secret.
    #[inline]
    pub fn has_deployed(&self, seat: Seat) -> bool {
        self.public.deployed.get(seat) == Some(&true)
    }

    /// The ship to place, if the viewer may place one now.
    #[inline(always)]
    pub fn next_ship(&self) -> Option<ShipId> {
        self.deploying()?.next_ship(self.rules().settings())
    }

    /// Where that ship may lie.
    pub(crate) fn free_berths(&self) -> Option<Berths> {
        let (layout, settings) = (self.deploying()?, self.rules().settings());
        let ship = settings.fleet.ship(layout.next_ship(settings)?)?;
        Some(layout.free_berths(settings, ship.length()))
    }

    /// Whether the viewer may send [`Command::PlaceRest`] now.
    #[inline(always)]
    pub(crate) fn can_place_rest(&self) -> bool {
        (self.deploying()).is_some_and(|layout| self.rules().placer().can_draw_rest(layout))
    }

    /// The chart of the opponent's board, if it is the viewer's turn to fire.
    #[inline]
    pub fn target(&self) -> Option<&Chart> {
        let seat = self.public.progress.awaited(self.viewer, Phase::Firing)?;
        Some(self.public.charts.of_opponent(seat))
    }

    /// The same view, no longer borrowing the game.
    pub(super) fn into_owned(self) -> View<'static> {
        let own = self.own.map(|layout| Cow::Owned(*layout));
        View {
            public: Cow::Owned(self.public.into_owned()),
            viewer: self.viewer,
            own,
        }
    }

    #[inline]
    pub(crate) fn layout(&self, seat: Seat) -> Option<&Layout> {
        match &self.public.revealed {
            Some(fleets) => fleets.get(seat),
            None => self
                .own
                .as_deref()
                .filter(|_| self.viewer == Viewer::Seat(seat)),
        }
    }

    /// The viewer's ships so far, if it may place one now.
    #[inline(always)]
    fn deploying(&self) -> Option<&Layout> {
        let seat = self.viewer.seat()?;
        self.public.check_turn(seat, Phase::Deploying).ok()?;
        self.own.as_deref()
    }
}
