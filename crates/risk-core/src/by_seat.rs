//! One value for each seat.

use std::ops::{Index, IndexMut};

use tabletop_kit::Seat;

/// The fewest seats in a game.
pub const MIN_SEATS: usize = 2;
/// The most seats in a game.
pub const MAX_SEATS: usize = 6;

/// A value for each of the seats that a game can have.
///
/// Indexing is for a seat known to be in the game, and `get` for one that a caller gave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
