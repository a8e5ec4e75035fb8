//! One value for each seat, and sets of seats.

use std::hash::{Hash, Hasher};
use std::num::NonZeroU8;
use std::ops::{Index, IndexMut};

use tabletop_kit::Seat;

/// The fewest seats in a game.
pub const MIN_SEATS: usize = 2;
/// The most seats in a game.
pub const MAX_SEATS: usize = 6;

/// A value for each of the seats that a game can have.
///
/// Indexing is for a seat known to be in the game, and `get` for one that a caller gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySeat<T>([T; MAX_SEATS]);

impl<T> BySeat<T> {
    pub(crate) fn from_fn(mut value: impl FnMut() -> T) -> Self {
        Self(std::array::from_fn(|_| value()))
    }

    #[inline]
    pub(crate) fn first(&self, seats: usize) -> &[T] {
        &self.0[..seats]
    }
}

impl<T: Copy + Default> BySeat<T> {
    #[inline]
    pub(crate) fn get(&self, seat: Seat) -> T {
        self.0.get(seat.index()).copied().unwrap_or_default()
    }
}

/// An array would hash its length too.
impl<T: Hash> Hash for BySeat<T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        T::hash_slice(&self.0, state);
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// Some of the seats that a game can have. As an iterator it takes them out, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Seats(u8);

impl Seats {
    #[inline]
    pub(crate) fn only(seat: Seat) -> Self {
        Self(Self::bit(seat))
    }

    #[inline]
    pub(crate) fn has(self, seat: Seat) -> bool {
        self.0 & Self::bit(seat) != 0
    }

    /// Whether there is an owner, and it is one of these. It takes no branch.
    #[inline]
    pub(crate) fn has_owner(self, owner: Option<Seat>) -> bool {
        (u32::from(self.0) << 1).wrapping_shr(owner.map_or(0, Seat::number).into()) & 1 == 1
    }

    /// All the seats but these.
    #[inline]
    pub(crate) fn others(self) -> Self {
        Self(!self.0)
    }

    #[inline]
    pub(crate) fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline]
    pub(crate) fn without(self, seat: Seat) -> Self {
        Self(self.0 & !Self::bit(seat))
    }

    /// A seat that no game has is in no set.
    #[inline]
    fn bit(seat: Seat) -> u8 {
        1u8.unbounded_shl(seat.index() as u32)
    }
}

impl Iterator for Seats {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let first = NonZeroU8::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Seat::from_index(first as usize)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        (seats.into_iter().map(Self::only)).fold(Self::default(), Self::and)
    }
}
