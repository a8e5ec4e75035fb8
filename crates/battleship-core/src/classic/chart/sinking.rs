//! A ship that has sunk.

use crate::{Cell, CellSet, ShipId};

/// What is known of a ship that has sunk: it covers [`cell`](Self::cell), and lies wholly within
/// [`hits`](Self::hits).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sinking {
    pub(super) ship: ShipId,
    pub(super) cell: Cell,
    pub(super) hits: CellSet,
}

impl Sinking {
    /// The ship that sank.
    #[inline]
    pub const fn ship(&self) -> ShipId {
        self.ship
    }

    /// The cell of the shot that sank it.
    #[inline]
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// Every hit on the board up to that moment, the sinking shot included, but for those that
    /// named another ship.
    #[inline]
    pub const fn hits(&self) -> CellSet {
        self.hits
    }
}
