//! The state of a game: what everybody can see, and the secrets.

use std::num::NonZeroU32;

use tabletop_kit::Seat;
use tabletop_kit::config::keywords;
use tabletop_kit::search::key_of;

use super::stacks::Stacks;
use super::{Mission, Progress, Rules};
use crate::board::{Board, Holdings};
use crate::by_seat::BySeat;

/// A seat receives one reinforcement for so many territories.
pub(crate) const TERRITORIES_PER_REINFORCEMENT: u32 = 3;
/// The fewest reinforcements that a seat receives.
pub(crate) const LEAST_REINFORCEMENTS: u32 = 2;

keywords! {
    /// What the seat whose turn it is has to do.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Phase {
        /// Place all its starting soldiers.
        SetUp = "set-up",
        /// Spend all its reinforcements.
        Reinforce = "reinforce",
        /// Move and attack as often as it likes, then end the turn.
        #[default]
        Attack = "attack",
        /// Nothing: the game is over.
        Over = "over",
    }
}

/// The whole game but its missions. A view borrows it, so nothing secret may be kept here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) rules: Rules,
    pub(crate) stacks: Stacks,
    pub(crate) board: Board,
    pub(crate) phase: Phase,
    /// Each seat's captures since its last reinforcements.
    pub(crate) captures: BySeat<u32>,
}

impl State {
    /// The state before the deal.
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            board: Board::new(rules.base()),
            stacks: Stacks::empty(rules.map(), &rules.settings().units),
            phase: Phase::SetUp,
            captures: BySeat::default(),
            rules: rules.clone(),
        }
    }

    /// Adds to `garrisons` the seat's territories that have the units which `mission` asks for.
    pub(crate) fn find_garrisons(&self, seat: Seat, mission: Mission, garrisons: &mut Holdings) {
        let Some(units) = mission.garrison() else {
            return;
        };
        for territory in self.board.territories(seat) {
            if self.stacks.army(territory).total() >= units {
                garrisons.set(self.rules.base(), territory, Some(seat));
            }
        }
    }

    /// How near a seat is to any mission. A game keeps count for the real ones, and has no need of this.
    pub(crate) fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        let units = |territory| self.stacks.total(territory);
        Progress::survey(self.rules.base(), &self.board, units, seat, mission)
    }
}

/// A game of Risk with secret missions and three kinds of unit.
///
/// ```
/// use risk_core::missions::{Config, Missions};
/// use risk_core::{Engine, Seat};
///
/// let engine = Engine::<Missions>::new(Config::default(), 42);
/// let view = engine.view(Seat::FIRST);
/// assert!(view.mission(Seat::FIRST).is_some() && view.mission(Seat::SECOND).is_none());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Missions {
    /// The territories that have the units which their owner's mission asks for. It follows from
    /// the rest, and is kept so that checking a mission never costs a pass over the map.
    pub(crate) garrisons: Holdings,
    /// The units that each seat's mission asks for on a territory, which every move looks up.
    pub(crate) garrison_sizes: BySeat<Option<NonZeroU32>>,
    /// A hash of the missions, which never change, for the game's key.
    pub(crate) missions_key: u64,
    // Late, so that `clone` builds the bulk in place.
    pub(crate) state: State,
    pub(crate) missions: BySeat<Mission>,
}

impl Missions {
    pub(crate) fn new(state: State, missions: BySeat<Mission>) -> Self {
        let mut garrisons = Holdings::empty(state.rules.map());
        let mut garrison_sizes = BySeat::default();
        for seat in state.rules.base().seats() {
            garrison_sizes[seat] = missions[seat].garrison().and_then(NonZeroU32::new);
            state.find_garrisons(seat, missions[seat], &mut garrisons);
        }
        Self {
            missions_key: key_of(missions.first(state.rules.seat_count())),
            state,
            missions,
            garrisons,
            garrison_sizes,
        }
    }

    /// The settings of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.state.rules
    }
}
