//! What one viewer knows.

use std::borrow::Cow;

use tabletop_kit::{GameView, Seat, Status, Viewer};

use super::state::State;
use super::{Mission, Phase, Progress, Rules};
use crate::by_seat::BySeat;
use crate::lent::Lent;
use crate::{Army, Board, Map, Region, RiskView, Territory};

/// What a seat or a spectator knows: everything but the missions of others, until the game ends.
///
/// A seat or a territory that is not in the game is answered with nothing.
///
/// ```
/// # use risk_core::missions::*;
/// # use risk_core::{Army, Engine, Limits, Seat};
/// let mut engine = Engine::<Missions>::new(Config::builder().seats(2).build()?, 42);
/// let view = engine.view(Seat::FIRST);
/// let mission = view.mission(Seat::FIRST).unwrap();
/// assert!(!view.progress(Seat::FIRST, mission).is_fulfilled());
/// assert_eq!(view.mission(Seat::SECOND), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View<'a> {
    pub(super) state: Lent<'a, State>,
    viewer: Viewer,
    /// All the missions once the game is over; until then the viewer's own, if it has one.
    pub(super) missions: Cow<'a, [Mission]>,
}

impl<'a> View<'a> {
    /// Borrows only the missions that the viewer may know.
    #[inline]
    pub(super) fn new(state: &'a State, viewer: Viewer, all: &'a BySeat<Mission>) -> Self {
        let seats = state.board.seat_count();
        let missions = Cow::Borrowed(match viewer {
            _ if state.board.status().is_over() => all.first(seats),
            Viewer::Seat(seat) if seat.index() < seats => std::slice::from_ref(&all[seat]),
            _ => &[],
        });
        Self {
            state: Lent::Borrowed(state),
            viewer,
            missions,
        }
    }
}

tabletop_kit::impl_game_view!(View<'_>);

impl View<'_> {
    /// The settings of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }

    /// The map, which is also in the [rules](Self::rules).
    #[inline]
    pub fn map(&self) -> &Map {
        self.rules().map()
    }

    /// Whose view this is.
    #[inline]
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub fn status(&self) -> Status {
        self.board().status()
    }

    /// The number of the turn, from 1. All of setting up is turn 0.
    #[inline]
    pub fn turn(&self) -> u32 {
        self.board().turn()
    }

    /// What the seat whose turn it is has to do.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// Who holds what, what each seat has still to place, and who is in play.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// The seat that holds a territory, if any does. The [board](Self::board) tells more.
    #[inline]
    pub fn owner(&self, territory: Territory) -> Option<Seat> {
        self.board().owner(territory)
    }

    /// How many of a region's territories a seat holds.
    #[inline]
    pub fn held_in(&self, seat: Seat, region: Region) -> u32 {
        self.board().held_in(self.rules().arena(), seat, region)
    }

    /// Spares the crate's many callers an import.
    #[inline]
    pub(crate) fn seat_to_act(&self) -> Option<Seat> {
        GameView::seat_to_act(self)
    }

    /// The units on a territory.
    #[inline]
    pub fn army(&self, territory: Territory) -> Army {
        self.state.stacks.army(territory)
    }

    /// The units on a territory that have a movement point left. One unit must still stay behind.
    #[inline]
    pub fn movable(&self, territory: Territory) -> Army {
        self.state.stacks.movable(territory)
    }

    /// As many units as can attack from a territory in one round, those with the highest average
    /// roll first. It is empty if none can.
    pub fn strongest_squad(&self, from: Territory) -> Army {
        self.spare(from, 1)
            .take(3, self.rules().units().strongest_first())
    }

    /// The units on a territory that have exactly so many movement points left.
    pub fn army_with_points(&self, territory: Territory, points: u32) -> Army {
        Army::from_fn(|unit| self.state.stacks.with_points(territory, unit, points))
    }

    /// A seat's captures since its last reinforcements. Each may add one to its next.
    #[inline]
    pub fn captures(&self, seat: Seat) -> u32 {
        self.state.captures.get(seat)
    }

    /// A seat's mission, if the viewer knows it: its own, and all once the game is over.
    #[inline]
    pub fn mission(&self, seat: Seat) -> Option<Mission> {
        match self.phase() {
            Phase::Over => self.missions.get(seat.index()).copied(),
            _ => self
                .missions
                .first()
                .copied()
                .filter(|_| self.viewer == seat.into()),
        }
    }

    /// How near a seat is to fulfilling a mission: its own, or one that it might have.
    pub fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        self.state.progress(seat, mission)
    }

    /// The same view, borrowing nothing.
    pub fn into_owned(self) -> View<'static> {
        View {
            state: self.state.kept(),
            viewer: self.viewer,
            missions: Cow::Owned(self.missions.into_owned()),
        }
    }
}
