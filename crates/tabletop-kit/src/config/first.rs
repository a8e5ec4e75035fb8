//! The setting that says who starts.

use crate::{Chance, Seat, keywords};

keywords! {
    /// Which seat sets up and plays first.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum First {
        /// Seat 1.
        #[default]
        SeatOne = "seat-one",
        /// Any seat, as chance picks it.
        Random = "random",
    }
}

impl First {
    /// The seat that chance picks among so many, with one draw. Nothing is drawn if seat 1 starts.
    #[inline]
    pub fn draw(self, seats: usize, chance: &mut (impl Chance + ?Sized)) -> Option<Seat> {
        match self {
            Self::SeatOne => None,
            Self::Random => Seat::from_index(chance.below(seats as u32) as usize),
        }
    }
}
