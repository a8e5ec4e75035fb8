//! The ships that one seat has placed.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Sub};

use super::{ConfigBuilder, Error};
use crate::berth::{Berths, Footprint};
use crate::{Berth, Cell, Direction, Fleet, ShipId};

/// The berths of the first ships of a fleet, in order, without a heap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layout {
    /// Those past `len` are all [`Berth::FILLER`], so that the derived equality is right.
    berths: [Berth; Fleet::MAX_SHIPS],
    len: u8,
}

impl Layout {
    pub(crate) const EMPTY: Self = Self {
        berths: [Berth::FILLER; Fleet::MAX_SHIPS],
        len: 0,
    };

    /// Checks berths that come from outside the game.
    #[cfg(feature = "serde")]
    pub(crate) fn checked(settings: &ConfigBuilder, berths: &[Berth]) -> Option<Self> {
        let mut layout = Self::EMPTY;
        for berth in berths {
            layout
                .place(settings, berth.cell(), berth.direction())
                .ok()?;
        }
        (*layout == *berths).then_some(layout)
    }

    /// The first ship of the fleet that is not placed yet.
    #[inline]
    pub(crate) fn next_ship(&self, settings: &ConfigBuilder) -> Option<ShipId> {
        ShipId::from_index(self.len()).filter(|&ship| settings.fleet.ship(ship).is_some())
    }

    #[inline]
    pub(crate) fn is_complete(&self, settings: &ConfigBuilder) -> bool {
        self.next_ship(settings).is_none()
    }

    #[inline]
    pub(crate) fn ships(&self) -> impl Iterator<Item = (ShipId, Berth)> {
        ShipId::all(self.len()).zip(self.iter().copied())
    }

    /// Places the next ship, if the rules let it lie there.
    pub(crate) fn place(
        &mut self,
        settings: &ConfigBuilder,
        cell: Cell,
        direction: Direction,
    ) -> Result<(), Error> {
        let ship = self.next_ship(settings).ok_or(Error::AlreadyDeployed)?;
        let (size, length) = (settings.size, settings.fleet.ships()[ship.index()].length());
        if !size.contains(cell) {
            return Err(Error::OffBoard { cell, size });
        }
        let berth = size
            .berth(cell, direction, length)
            .ok_or(Error::PastTheEdge {
                ship,
                cell,
                direction,
            })?;
        if berth.direction() != direction {
            return Err(Error::OneCellDown { ship });
        }
        self.check_room(settings, ship, berth)?;
        self.push(berth);
        Ok(())
    }

    /// Whether the ships placed so far leave this berth free.
    pub(crate) fn check_room(
        &self,
        settings: &ConfigBuilder,
        ship: ShipId,
        berth: Berth,
    ) -> Result<(), Error> {
        let first_in = |area: Footprint| {
            self.ships()
                .find(|&(_, other)| Footprint::of(other).meets(area))
                .map(|(id, _)| id)
        };
        if let Some(other) = first_in(Footprint::of(berth)) {
            return Err(Error::Overlaps { ship, other });
        }
        if let Some(other) = first_in(Footprint::of_reach(berth, settings.contact)) {
            return Err(Error::Touches { ship, other });
        }
        Ok(())
    }

    /// The berths that the ships placed so far leave free for a ship of this length.
    pub(crate) fn free_berths(&self, settings: &ConfigBuilder, length: u8) -> Berths {
        let reaches = self.iter().map(|berth| berth.reach(settings.contact));
        Berths::within(reaches.fold(settings.size.cells(), Sub::sub), length)
    }

    /// Adds a berth that is known to be free.
    #[inline]
    pub(crate) fn push(&mut self, berth: Berth) {
        self.berths[usize::from(self.len)] = berth;
        self.len += 1;
    }
}

/// Collects berths that are known to be free.
impl FromIterator<Berth> for Layout {
    fn from_iter<I: IntoIterator<Item = Berth>>(berths: I) -> Self {
        let mut layout = Self::EMPTY;
        berths.into_iter().for_each(|berth| layout.push(berth));
        layout
    }
}

impl Deref for Layout {
    type Target = [Berth];

    #[inline]
    fn deref(&self) -> &[Berth] {
        &self.berths[..usize::from(self.len)]
    }
}

impl Hash for Layout {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
