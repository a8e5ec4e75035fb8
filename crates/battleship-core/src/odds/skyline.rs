//! The edge between the cells that a sweep has decided and those that it has not.

use std::ops::Range;

use crate::cell::MAX_SIDE;

/// For each place `x`, the first line on which the cell is undecided, from 0 to 16.
///
/// It is one byte a place, so that arithmetic on the whole number works on all places at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Skyline(u128);

const ONES: u128 = u128::MAX / 0xff;
const TOP_BITS: u128 = ONES << 7;

impl Skyline {
    /// Every cell is decided.
    pub(super) const FULL: Self = Self::level(MAX_SIDE as u8);

    #[inline]
    pub(super) const fn level(line: u8) -> Self {
        Self(ONES * line as u128)
    }

    /// This skyline at these places, and line 0 elsewhere.
    pub(super) fn only(self, places: Range<u8>) -> Self {
        let below = |place: u8| 1u128.unbounded_shl(8 * u32::from(place)).wrapping_sub(1);
        Self(self.0 & (below(places.end) - below(places.start)))
    }

    pub(super) fn with(self, x: u8, line: u8) -> Self {
        let mut lines = self.0.to_le_bytes();
        lines[usize::from(x)] = line;
        Self(u128::from_le_bytes(lines))
    }

    /// The higher of the two at each place.
    #[inline]
    pub(super) fn max(self, other: Self) -> Self {
        let mine = self.at_least(other);
        Self(other.0 ^ (self.0 ^ other.0) & (mine - (mine >> 7)))
    }

    /// Whether this is nowhere lower than the other.
    #[inline]
    pub(super) fn covers(self, other: Self) -> bool {
        self.at_least(other) == TOP_BITS
    }

    /// The first undecided cell, as `16 y + x`, given that none is before line `from`.
    #[inline]
    pub(super) fn first_undecided(self, from: u8) -> Option<usize> {
        (from..MAX_SIDE as u8).find_map(|y| {
            let places = Self::level(y).at_least(self);
            (places != 0).then(|| usize::from(y) * MAX_SIDE + places.trailing_zeros() as usize / 8)
        })
    }

    /// The top bit of each place at which this is at least as high as the other.
    #[inline]
    fn at_least(self, other: Self) -> u128 {
        ((self.0 | TOP_BITS) - other.0) & TOP_BITS
    }
}
