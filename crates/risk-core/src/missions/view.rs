//! What one viewer knows.

use std::borrow::Cow;

use tabletop_kit::{Seat, Viewer};

use super::state::State;
use super::{Command, Mission, Phase, Progress, Rules};
use crate::nouns::by_seat::BySeat;
use crate::{Army, Territory, Unit};

/// What a seat or a spectator knows: everything but the missions of others, until the game ends.
///
/// A seat or a territory that is not in the game is answered with nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View<'a> {
    pub(crate) state: Cow<'a, State>,
    viewer: Viewer,
    /// All the missions once the game is over; until then the viewer's own, if it has one.
    missions: Cow<'a, [Mission]>,
}

impl<'a> View<'a> {
    /// Borrows only the missions that the viewer may know.
    #[inline]
    pub(super) fn new(state: &'a State, viewer: Viewer, all: &'a BySeat<Mission>) -> Self {
        let missions = Cow::Borrowed(match viewer {
            _ if state.phase == Phase::Over => all.first(state.rules.seat_count()),
            Viewer::Seat(seat) if state.rules.arena().has_seat(seat) => {
                std::slice::from_ref(&all[seat])
            }
            _ => &[],
        });
        Self {
            state: Cow::Borrowed(state),
            viewer,
            missions,
        }
    }
}

tabletop_kit::impl_game_view!(View<'_>);

impl View<'_> {
    crate::common::view::view_getters!();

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
            state: Cow::Owned(self.state.into_owned()),
            viewer: self.viewer,
            missions: Cow::Owned(self.missions.into_owned()),
        }
    }

    pub(super) fn list_commands(&self, out: &mut Vec<Command>) {
        let Some(seat) = self.seat_to_act() else {
            return;
        };
        if self.phase() == Phase::Attack {
            for from in self.board().territories(seat) {
                self.list_crossings(seat, from, out);
            }
            out.push(Command::EndTurn);
            return;
        }
        for territory in self.board().territories(seat) {
            let units = self.affordable(seat).map(|unit| Army::of(unit, 1));
            out.extend(units.map(|units| Command::Place { territory, units }));
        }
    }

    /// The kinds of unit that a seat can place now.
    pub(crate) fn affordable(&self, seat: Seat) -> impl Iterator<Item = Unit> + Clone {
        Unit::ALL.into_iter().filter(move |&unit| {
            (unit == Unit::Soldier || self.phase() != Phase::SetUp)
                && self.rules().units().cost(unit) <= self.board().reserve(seat)
        })
    }

    /// The squads that can leave a territory, the smallest first.
    pub(crate) fn squads(&self, from: Territory) -> impl Iterator<Item = Army> + Clone + use<> {
        let present = self.army(from).total();
        self.movable(from)
            .squads()
            .take_while(move |squad| squad.total() < present)
    }

    fn list_crossings(&self, seat: Seat, from: Territory, out: &mut Vec<Command>) {
        if self.army(from).total() == 1 {
            return;
        }
        for &to in self.map().neighbours(from) {
            if self.owner(to).is_some_and(|owner| owner != seat) {
                out.extend(
                    self.squads(from)
                        .map(|squad| Command::Attack { from, to, squad }),
                );
            } else {
                let alone = self
                    .movable(from)
                    .kinds()
                    .map(|(unit, _)| Army::of(unit, 1));
                out.extend(alone.map(|units| Command::Move { from, to, units }));
            }
        }
    }
}

#[cfg(feature = "serde")]
mod json {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::super::Position;
    use super::super::position::check_mission;
    use super::{BySeat, Rules, View, Viewer};

    /// The position has only the missions that the viewer knows.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "View", deny_unknown_fields)]
    struct Parts {
        viewer: Viewer,
        status: tabletop_kit::Status,
        turn: u32,
        position: Position,
        rules: Rules,
    }

    impl Serialize for View<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let parts = Parts {
                viewer: self.viewer,
                status: self.status(),
                turn: self.turn(),
                position: Position::of(&self.state, |seat| self.mission(seat)),
                rules: self.rules().clone(),
            };
            parts.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for View<'_> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let parts = Parts::deserialize(deserializer)?;
            let state = parts
                .position
                .state(&parts.rules)
                .map_err(D::Error::custom)?;
            let given = &parts.position.missions;
            let mut missions = BySeat::default();
            for (&seat, &mission) in given {
                check_mission(&state, seat, mission).map_err(D::Error::custom)?;
                missions[seat] = mission;
            }
            let view = View::new(&state, parts.viewer, &missions);
            let mut seats = parts.rules.arena().seats();
            if seats.any(|seat| view.mission(seat).is_some() != given.contains_key(&seat)) {
                return Err(D::Error::custom(
                    "a view has just the missions that its viewer knows",
                ));
            }
            crate::common::view::check_heading(&view, parts.status, parts.turn)?;
            Ok(view.into_owned())
        }
    }
}
