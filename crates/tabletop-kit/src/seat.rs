use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

/// A place at the table. Seats are numbered from 1, in text and JSON too.
///
/// It prints as its bare number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Seat(NonZeroU8);

impl Seat {
    /// Seat 1.
    pub const FIRST: Self = Self::new(1).unwrap();
    /// Seat 2.
    pub const SECOND: Self = Self::new(2).unwrap();
    /// Seat 3.
    pub const THIRD: Self = Self::new(3).unwrap();
    /// Seat 4.
    pub const FOURTH: Self = Self::new(4).unwrap();
    /// Seat 5.
    pub const FIFTH: Self = Self::new(5).unwrap();
    /// Seat 6.
    pub const SIXTH: Self = Self::new(6).unwrap();

    /// The seat with this number, or `None` for 0.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match NonZeroU8::new(number) {
            Some(number) => Some(Self(number)),
            None => None,
        }
    }

    /// The seat at this place in a list, from 0, or `None` past the 255th.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < u8::MAX as usize {
            Self::new(index as u8 + 1)
        } else {
            None
        }
    }

    /// The first `count` seats in order, 255 at most.
    #[inline]
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        let count = u8::try_from(count).unwrap_or(u8::MAX);
        (0..count).map(|index| Self(NonZeroU8::MIN.saturating_add(index)))
    }

    /// The seat's number, from 1.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0.get()
    }

    /// The seat's place in a list, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The other seat in a game of two: the second for the first, and the first for any other.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        if self.number() == 1 {
            Self::SECOND
        } else {
            Self::FIRST
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seat {
    type Err = ParseSeatError;

    fn from_str(text: &str) -> Result<Self, ParseSeatError> {
        text.trim().parse().map(Self).map_err(|_| ParseSeatError)
    }
}

/// Text that is not the number of a [`Seat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[error("a seat is a number from 1 to 255")]
#[non_exhaustive]
pub struct ParseSeatError;
