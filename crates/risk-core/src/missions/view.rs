//! What one viewer knows.

use std::borrow::Cow;

use tabletop_kit::{Seat, Viewer};

use super::state::State;
use super::{Command, Deal, Mission, Phase, Progress, Rules};
use crate::by_seat::BySeat;
use crate::view::{BoxedCow, Sealed, shared_getters};
use crate::{Army, Board, Error, Map, Region, RiskView, Territory, Unit, UnitTable};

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "ViewJson", into = "ViewJson"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View<'a> {
    pub(crate) state: BoxedCow<'a, State>,
    viewer: Viewer,
    /// All the missions once the game is over; until then the viewer's own, if it has one.
    pub(crate) missions: Cow<'a, [Mission]>,
}

/// The position has only the missions that the viewer knows.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
pub(super) struct ViewJson {
    pub(super) viewer: Viewer,
    pub(super) status: tabletop_kit::Status,
    pub(super) turn: u32,
    pub(super) position: super::Position,
    pub(super) rules: Rules,
}

impl<'a> View<'a> {
    /// Borrows only the missions that the viewer may know.
    #[inline]
    pub(crate) fn new(state: &'a State, viewer: Viewer, all: &'a BySeat<Mission>) -> Self {
        let seats = state.board.seat_count();
        let missions = Cow::Borrowed(match viewer {
            _ if state.board.status().is_over() => all.first(seats),
            Viewer::Seat(seat) if seat.index() < seats => std::slice::from_ref(&all[seat]),
            _ => &[],
        });
        Self {
            state: BoxedCow::Borrowed(state),
            viewer,
            missions,
        }
    }
}

tabletop_kit::impl_game_view!(View<'_>);

impl View<'_> {
    shared_getters!();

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
    #[inline]
    pub fn strongest_squad(&self, from: Territory) -> Army {
        self.spare(from, 1)
            .take(3, self.rules().settings().units.strongest_first())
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

    /// The kinds of unit that a seat can place now.
    pub(crate) fn affordable(&self, seat: Seat) -> impl Iterator<Item = Unit> + Clone {
        Unit::ALL.into_iter().filter(move |&unit| {
            (unit == Unit::Soldier || self.phase() != Phase::SetUp)
                && self.rules().settings().units.cost(unit) <= self.board().reserve(seat)
        })
    }

    /// The squads that can leave a territory, the smallest first.
    pub(crate) fn squads(&self, from: Territory) -> impl Iterator<Item = Army> + Clone + use<> {
        let present = self.army(from).total();
        self.movable(from)
            .squads()
            .take_while(move |squad| squad.total() < present)
    }

    /// The same view, borrowing nothing.
    pub fn into_owned(self) -> View<'static> {
        View {
            state: self.state.into_static(),
            viewer: self.viewer,
            missions: Cow::Owned(self.missions.into_owned()),
        }
    }
}

impl Sealed for View<'_> {
    #[inline]
    fn movable_soldiers(&self, territory: Territory) -> u32 {
        self.state.stacks.movable_of(territory, Unit::Soldier)
    }
}

impl RiskView for View<'_> {
    type Command = Command;

    const MOVES_BEFORE_ATTACKS: bool = true;
    const HAS_KINDS_OF_UNIT: bool = true;
    const END_TURN: Command = Command::EndTurn;

    #[inline]
    fn map(&self) -> &Map {
        self.rules().map()
    }

    #[inline]
    fn board(&self) -> &Board {
        &self.state.board
    }

    #[inline]
    fn unit_table(&self) -> &UnitTable {
        &self.rules().settings().units
    }

    #[inline]
    fn region_bonus(&self, region: Region) -> i32 {
        self.rules().region_bonus(region)
    }

    #[inline]
    fn army(&self, territory: Territory) -> Army {
        self.state.stacks.army(territory)
    }

    #[inline]
    fn able_to_cross(&self, territory: Territory, borders: u32) -> Army {
        Army::from_fn(|unit| (self.state.stacks).with_at_least(territory, unit, borders.max(1)))
    }

    #[inline]
    fn mission(&self, seat: Seat) -> Option<Mission> {
        View::mission(self, seat)
    }

    fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        self.state.progress(seat, mission)
    }

    #[inline]
    fn has_empty_territories(&self) -> bool {
        self.rules().settings().deal == Deal::OneEach
    }

    #[inline]
    fn attacker(&self) -> Result<Seat, Error> {
        let seat = self.board().check_viewers_turn(self.viewer())?;
        self.board().check_reserve_spent(seat)?;
        Ok(seat)
    }

    #[inline]
    fn placeable(&self) -> u32 {
        self.seat_to_act()
            .map_or(0, |seat| self.board().reserve(seat))
    }

    #[inline]
    fn place(territory: Territory, units: Army) -> Command {
        Command::Place { territory, units }
    }

    #[inline]
    fn attack(from: Territory, to: Territory, squad: Army) -> Command {
        Command::Attack { from, to, squad }
    }

    #[inline]
    fn move_units(from: Territory, to: Territory, units: Army) -> Command {
        Command::Move { from, to, units }
    }
}
