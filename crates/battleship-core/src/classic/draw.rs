//! Placing ships by chance. The order of these draws is part of the record format.

use tabletop_kit::chance::pick;
use tabletop_kit::{Chance, Seed};

use super::Rules;
use super::footprint::Footprint;
use super::layout::Layout;
use crate::Fleet;

/// The rest of a fleet can be drawn if the fixed stream completes it this many times within
/// [`TRIAL_DRAWS`]. One success alone could be luck.
const TRIAL_LAYOUTS: u32 = 3;
const TRIAL_DRAWS: u32 = 500_000;

/// A fair chance all but never needs this many draws for a fleet that has passed the trial.
const PATIENCE: u32 = 5_000_000;

/// The stream of the trial, which also stands in for a chance that is not fair.
fn fixed_stream() -> impl Chance {
    Seed::from(0).chance()
}

impl Rules {
    /// Whether chance can place the rest of the fleet. It uses none of the game's chance.
    #[inline]
    pub(super) fn can_draw_rest(&self, kept: &Layout) -> bool {
        // Rules exist only if the whole fleet has passed.
        kept.is_empty() || self.passes_trial(kept)
    }

    pub(super) fn passes_trial(&self, kept: &Layout) -> bool {
        // This only spares a stuck board the whole trial, which it would fail.
        let has_room = |(ship, _)| {
            self.berths(ship)
                .iter()
                .any(|&berth| kept.check_room(self, ship, berth).is_ok())
        };
        let (mut chance, mut draws) = (fixed_stream(), TRIAL_DRAWS);
        self.fleet().iter().skip(kept.len()).all(has_room)
            && (0..TRIAL_LAYOUTS).all(|_| self.complete(kept, &mut chance, &mut draws).is_some())
    }

    /// Draws a whole fleet, uniformly among all its layouts.
    #[inline]
    pub(super) fn draw_layout<C: Chance + ?Sized>(&self, chance: &mut C) -> Layout {
        self.draw_rest(&Layout::EMPTY, chance)
            .expect("the whole fleet has passed the trial")
    }

    /// Draws uniformly among the complete layouts that keep these ships, if the rest can be drawn.
    /// If not, it draws nothing.
    #[inline]
    pub(super) fn draw_rest<C: Chance + ?Sized>(
        &self,
        kept: &Layout,
        chance: &mut C,
    ) -> Option<Layout> {
        if !self.can_draw_rest(kept) {
            return None;
        }
        self.complete(kept, chance, &mut { PATIENCE })
            .or_else(|| self.complete(kept, &mut fixed_stream(), &mut { TRIAL_DRAWS }))
    }

    /// Draws a berth for each ship in turn, until all are placed or `draws` is spent.
    fn complete<C: Chance + ?Sized>(
        &self,
        kept: &Layout,
        chance: &mut C,
        draws: &mut u32,
    ) -> Option<Layout> {
        let mut taken = [Footprint::default(); Fleet::MAX_SHIPS];
        for (area, &berth) in taken.iter_mut().zip(kept.iter()) {
            *area = Footprint::of_reach(berth, self.contact());
        }
        let mut layout = *kept;
        while let Some(slots) = self.slots(layout.len()) {
            *draws = draws.checked_sub(1)?;
            let slot = pick(slots, chance)?;
            match taken[..layout.len()]
                .iter()
                .position(|area| area.meets(slot.cells))
            {
                None => {
                    taken[layout.len()] = slot.reach;
                    layout.push(slot.berth);
                }
                // The kept ships are the same in every attempt, so avoiding them favours no layout.
                Some(other) if other < kept.len() => {}
                // Drawing only this ship again would favour the layouts that leave it little room.
                Some(_) => layout = *kept,
            }
        }
        Some(layout)
    }
}
