//! A quick test of whether two ships are in each other's way.

use std::ops::Range;

use crate::cell_set::bits;
use crate::{Berth, Contact};

/// A rectangle of cells, as the columns and the rows that it spans. The default has no cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    columns: u16,
    rows: u16,
}

impl Footprint {
    /// The same cells as [`Berth::cells`].
    #[inline]
    pub(super) fn of(berth: Berth) -> Self {
        Self::spanning(berth.extent())
    }

    /// The same cells as [`Berth::reach`].
    #[inline]
    pub(super) fn of_reach(berth: Berth, contact: Contact) -> Self {
        Self::spanning(berth.extent_of_reach(contact))
    }

    #[inline]
    fn spanning((columns, rows): (Range<u8>, Range<u8>)) -> Self {
        Self {
            columns: bits(columns),
            rows: bits(rows),
        }
    }

    /// Whether the rectangles have a cell in common.
    #[inline]
    pub(super) fn meets(self, other: Self) -> bool {
        (self.columns & other.columns).min(self.rows & other.rows) != 0
    }
}
