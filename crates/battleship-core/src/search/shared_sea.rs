//! The outcomes of a command, a key for a position, and making up the hidden ships.

use tabletop_kit::search::key_of;
use tabletop_kit::{Chance, Keyed, Outcomes, SampleError, SampleWorld};

use crate::shared_sea::{SharedSea, View};

/// The command that completes the first fleet has chance place the second, which has too many
/// outcomes. Every other command has one.
impl Outcomes for SharedSea {}

impl Keyed for SharedSea {
    #[inline]
    fn key(&self) -> u64 {
        let public = &self.public;
        key_of((public.progress.status(), &public.marks, &self.ships))
    }

    #[inline]
    fn view_key(view: &View<'_>) -> u64 {
        key_of((
            view.status(),
            &view.public.marks,
            view.viewer(),
            &view.ships,
        ))
    }
}

/// The ships that the viewer cannot see are put uniformly on the cells that could hold them. It
/// never fails.
impl SampleWorld for SharedSea {
    fn sample_world<C: Chance + ?Sized>(
        view: &View<'_>,
        chance: &mut C,
    ) -> Result<Self, SampleError> {
        let public = view.public.as_ref().clone();
        Ok(Self::with_hidden_ships_drawn(public, &view.ships, chance))
    }
}
