//! One of a thing for each of the two seats.

use std::ops::{Index, IndexMut};

use tabletop_kit::{Seat, Viewer};

/// The seats of every Battleship game.
pub(crate) const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

/// Whether the seat is one of the two.
#[inline]
pub(crate) fn is_seated(seat: Seat) -> bool {
    seat.index() < SEATS.len()
}

/// The viewer's seat and then its opponent's. A spectator looks from the side of the first seat.
#[inline]
pub(crate) fn sides(viewer: Viewer) -> [Seat; 2] {
    match viewer {
        Viewer::Seat(Seat::SECOND) => [Seat::SECOND, Seat::FIRST],
        _ => SEATS,
    }
}

/// One value for each seat. Indexing is for seats that have been checked, `get` for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct BySeat<T>(pub(crate) [T; 2]);

impl<T> BySeat<T> {
    #[inline]
    pub(crate) fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self([value(Seat::FIRST), value(Seat::SECOND)])
    }

    #[inline]
    pub(crate) fn get(&self, seat: Seat) -> Option<&T> {
        self.0.get(seat.index())
    }

    /// The seat's value, or the default for a seat that the game does not have.
    #[inline]
    pub(crate) fn or_default(&self, seat: Seat) -> T
    where
        T: Copy + Default,
    {
        self.get(seat).copied().unwrap_or_default()
    }

    /// The value of a checked seat's opponent, whose index is the seat's number modulo 2.
    #[inline]
    pub(crate) fn of_opponent(&self, seat: Seat) -> &T {
        &self.0[usize::from(seat.number() % 2)]
    }

    #[inline]
    pub(crate) fn of_opponent_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[usize::from(seat.number() % 2)]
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
