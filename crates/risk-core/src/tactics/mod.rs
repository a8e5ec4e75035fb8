//! How `rush` and `planner` think, in terms that both rule sets share.
//!
//! Each rule set's `bots` turns these decisions into its own commands.

mod planner;
mod rush;

use tabletop_kit::Seat;

pub(crate) use planner::{Aim, Planner, Stakes, Weights};
pub(crate) use rush::Rush;

use crate::{Army, Board, Map, Region, Territory, Unit, UnitTable};

/// The order in which a stack's units go, so that the one to stay behind is a soldier if it can be.
const LEAVING_ORDER: [Unit; 3] = [Unit::Cannon, Unit::Cavalry, Unit::Soldier];

/// What to do next with units that are on the board.
pub(crate) enum Order {
    Attack {
        from: Territory,
        to: Territory,
        squad: Army,
    },
    March {
        from: Territory,
        to: Territory,
        units: Army,
    },
}

/// What a rule set's view tells about units. Classic armies are soldiers that never tire.
pub(crate) trait Forces {
    /// Whether units can move between a seat's own territories and then attack.
    const MARCHES: bool;

    fn table(&self) -> &UnitTable;

    fn army(&self, territory: Territory) -> Army;

    /// The units on a territory that can still cross so many borders, which is at least one.
    fn able(&self, territory: Territory, borders: u32) -> Army;

    fn region_bonus(&self, region: Region) -> u32;
}

/// The game as the seat to act sees it.
pub(crate) struct Theatre<'a, F> {
    pub(crate) forces: &'a F,
    pub(crate) map: &'a Map,
    pub(crate) board: &'a Board,
    pub(crate) seat: Seat,
}

impl<F: Forces> Theatre<'_, F> {
    #[inline]
    pub(crate) fn holds(&self, territory: Territory) -> bool {
        self.board.owner(territory) == Some(self.seat)
    }

    #[inline]
    pub(crate) fn own(&self) -> impl Iterator<Item = Territory> + Clone {
        self.board.territories(self.seat)
    }

    #[inline]
    pub(crate) fn reserve(&self) -> u32 {
        self.board.reserve(self.seat)
    }

    #[inline]
    fn units(&self, territory: Territory) -> u32 {
        self.forces.army(territory).total()
    }

    /// The neighbours that are another seat's, or empty.
    #[inline]
    fn targets(&self, from: Territory) -> impl Iterator<Item = Territory> {
        self.map
            .neighbours(from)
            .iter()
            .copied()
            .filter(|&to| !self.holds(to))
    }

    /// Whether there is anything to take from here.
    #[inline]
    fn is_front(&self, territory: Territory) -> bool {
        self.targets(territory).next().is_some()
    }

    /// Whether a border leads from a territory of the seat's own to one that is not.
    #[inline]
    fn faces(&self, from: Territory, to: Territory) -> bool {
        self.holds(from) && !self.holds(to) && self.map.has_border(from, to)
    }

    /// The units that can leave a territory while `keep` stay.
    #[inline]
    pub(crate) fn spare(&self, territory: Territory, keep: u32) -> Army {
        let most = self.units(territory).saturating_sub(keep);
        self.forces.able(territory, 1).take(most, LEAVING_ORDER)
    }
}
