//! The ids of a map's territories and regions.

pub(super) const MAX_TERRITORIES: usize = 1024;
pub(super) const MAX_REGIONS: usize = 256;

/// The territories in a block: one for each bit of a word.
pub(crate) const BLOCK: usize = 64;

/// A territory, by its place in a [`Map`](super::Map)'s order.
///
/// Its name and borders are the map's to tell. In JSON it is its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Territory(
    #[cfg_attr(feature = "serde", serde(deserialize_with = "json::territory"))]
    #[cfg_attr(feature = "schema", schemars(range(max = MAX_TERRITORIES - 1)))]
    u16,
);

impl Territory {
    /// The first territory of any map.
    pub const FIRST: Self = Self(0);

    /// The territory at `index`, counted from 0, or `None` if no map is that large.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < MAX_TERRITORIES {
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

/// A region (a continent), by its place in a [`Map`](super::Map)'s order.
///
/// Its name and bonus are the map's to tell. In JSON it is its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Region(
    #[cfg_attr(feature = "serde", serde(deserialize_with = "json::region"))]
    #[cfg_attr(feature = "schema", schemars(range(max = MAX_REGIONS - 1)))]
    u8,
);

impl Region {
    /// The region at `index`, counted from 0, or `None` if no map has that many.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < MAX_REGIONS {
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

#[inline]
pub(crate) fn block_of(territory: Territory) -> usize {
    territory.index() / BLOCK
}

#[inline]
pub(crate) fn bit_of(territory: Territory) -> u64 {
    1 << (territory.index() % BLOCK)
}

/// Reads ids, and refuses one that no map could have.
#[cfg(feature = "serde")]
mod json {
    use std::fmt;

    use serde::Deserializer;
    use serde::de::{Error, Unexpected, Visitor};

    use crate::map::id::{MAX_REGIONS, MAX_TERRITORIES};

    pub(super) fn territory<'de, D: Deserializer<'de>>(from: D) -> Result<u16, D::Error> {
        Ok(from.deserialize_u16(Index("territory", MAX_TERRITORIES))? as u16)
    }

    pub(super) fn region<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
        Ok(from.deserialize_u8(Index("region", MAX_REGIONS))? as u8)
    }

    /// What is numbered, and how many there can be.
    struct Index(&'static str, usize);

    impl Visitor<'_> for Index {
        type Value = u64;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a {}'s index, below {}", self.0, self.1)
        }

        fn visit_u64<E: Error>(self, index: u64) -> Result<u64, E> {
            if index >= self.1 as u64 {
                return Err(E::invalid_value(Unexpected::Unsigned(index), &self));
            }
            Ok(index)
        }

        fn visit_i64<E: Error>(self, index: i64) -> Result<u64, E> {
            match index.try_into() {
                Ok(index) => self.visit_u64(index),
                Err(_) => Err(E::invalid_value(Unexpected::Signed(index), &self)),
            }
        }
    }
}
