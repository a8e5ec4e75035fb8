//! The ids of a map's territories and regions.

use super::Map;

/// A territory, by its place in a [`Map`]'s order.
///
/// Its name and borders are the map's to tell. In JSON it is its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Territory(u16);

impl Territory {
    /// The first territory of any map.
    pub const FIRST: Self = Self(0);

    /// The territory at `index`, counted from 0, or `None` if no map is that large.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Map::MAX_TERRITORIES {
            Some(Self::at(index))
        } else {
            None
        }
    }

    /// Its place in the map's order, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// For an index that is known to be on a map.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u16)
    }
}

/// A region (a continent), by its place in a [`Map`]'s order.
///
/// Its name and bonus are the map's to tell. In JSON it is its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u8);

impl Region {
    /// The region at `index`, counted from 0, or `None` if no map has that many.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Map::MAX_REGIONS {
            Some(Self::at(index))
        } else {
            None
        }
    }

    /// Its place in the map's order, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// For an index that is known to be on a map.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }
}
