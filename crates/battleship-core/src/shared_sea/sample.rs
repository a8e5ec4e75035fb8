//! A game that a viewer could not tell from the real one.

use tabletop_kit::{Chance, SampleError, SampleWorld};

use super::public::PublicState;
use super::{SharedSea, View};
use crate::by_seat::{BySeat, SEATS};

/// The ships that the viewer cannot see are put uniformly on the cells that could hold them. It
/// never fails.
impl SampleWorld for SharedSea {
    fn sample_world<C: Chance + ?Sized>(
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        Ok(Self::behind(view, chance))
    }
}

impl SharedSea {
    pub(super) fn behind<C: Chance + ?Sized>(view: &View<'_>, chance: &mut C) -> Self {
        let ships = BySeat::from_fn(|seat| view.ships(seat).unwrap_or_default());
        let mut world = Self {
            public: PublicState::clone(&view.public),
            ships,
        };
        for seat in SEATS {
            for _ in ships[seat].len()..view.ships_afloat(seat) {
                let cell = world.free_cells().choose(chance);
                world.ships[seat].extend(cell);
            }
        }
        world
    }
}
