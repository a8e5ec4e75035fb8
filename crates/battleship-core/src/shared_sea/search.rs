//! The outcomes of a command, and a key for a position.

use tabletop_kit::search::key_of;
use tabletop_kit::{Keyed, Outcomes};

use super::{SharedSea, View};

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
        key_of((view.status(), &view.public.marks, view.viewer, &view.ships))
    }
}
