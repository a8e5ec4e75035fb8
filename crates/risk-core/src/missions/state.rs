//! What everybody can see of a game.

use tabletop_kit::Seat;

use super::stacks::Stacks;
use super::{Mission, Progress, Rules};
use crate::board::{Board, Holdings};
use crate::by_seat::BySeat;

/// What the seat whose turn it is has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Phase {
    /// Place all its starting soldiers.
    SetUp,
    /// Spend all its reinforcements.
    Reinforce,
    /// Move and attack as often as it likes, then end the turn.
    Attack,
    /// Nothing: the game is over.
    Over,
}

/// The whole game but its missions. A view borrows it, so nothing secret may be kept here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) rules: Rules,
    pub(super) stacks: Stacks,
    pub(super) board: Board,
    pub(super) phase: Phase,
    /// Each seat's captures since its last reinforcements.
    pub(super) captures: BySeat<u32>,
}

impl State {
    /// The state before the deal.
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            board: Board::new(rules.arena()),
            stacks: Stacks::empty(rules.map(), rules.units()),
            phase: Phase::SetUp,
            captures: BySeat::default(),
            rules: rules.clone(),
        }
    }

    /// Adds to `garrisons` the seat's territories that have the units which `mission` asks for.
    pub(super) fn find_garrisons(&self, seat: Seat, mission: Mission, garrisons: &mut Holdings) {
        let Some(units) = mission.garrison() else {
            return;
        };
        for territory in self.board.territories(seat) {
            if self.stacks.army(territory).total() >= units {
                garrisons.set(self.rules.arena(), territory, Some(seat));
            }
        }
    }

    /// How near a seat is to any mission. A game keeps count for the real ones, and has no need of this.
    pub(super) fn progress(&self, seat: Seat, mission: Mission) -> Progress {
        let units = |territory| self.stacks.total(territory);
        Progress::survey(self.rules.arena(), &self.board, units, seat, mission)
    }
}
