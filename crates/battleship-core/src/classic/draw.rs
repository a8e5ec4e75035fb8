//! Placing ships by chance. The order of these draws is part of the record format.

use tabletop_kit::chance::pick;
use tabletop_kit::{Chance, Seed};

use super::Rules;
use super::footprint::Footprint;
use super::layout::Layout;
use super::packing::pack;
use super::shuffle::shuffle;
use crate::Fleet;

/// The rest of a fleet is drawn uniformly if the fixed stream completes it this many times within
/// [`TRIAL_DRAWS`]. One success alone could be luck.
const TRIAL_LAYOUTS: u32 = 3;
const TRIAL_DRAWS: u32 = 500_000;

/// A fair chance all but never needs this many draws for a fleet that has passed the trial.
const PATIENCE: u32 = 5_000_000;

/// The stream of the trial, which also stands in for a chance that is not fair.
fn fixed_stream() -> impl Chance {
    Seed::from(0).chance()
}

/// How chance places the rest of a fleet.
#[derive(Clone, Copy)]
pub(super) enum Method {
    /// It draws whole layouts until one is legal, which is uniform.
    Uniform,
    /// That would take too long, so it moves the ships of this layout about.
    Shuffle(Layout),
}

impl Rules {
    /// Whether chance can place the rest of the fleet. It uses none of the game's chance.
    #[inline]
    pub(super) fn can_draw_rest(&self, kept: &Layout) -> bool {
        // Rules exist only if it can place the whole fleet.
        kept.is_empty() || self.find_method(kept).is_some()
    }

    pub(super) fn find_method(&self, kept: &Layout) -> Option<Method> {
        if self.passes_trial(kept) {
            Some(Method::Uniform)
        } else {
            pack(self, kept).map(Method::Shuffle)
        }
    }

    fn passes_trial(&self, kept: &Layout) -> bool {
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

    /// Draws a whole fleet.
    #[inline]
    pub(super) fn draw_layout<C: Chance + ?Sized>(&self, chance: &mut C) -> Layout {
        self.draw_rest(&Layout::EMPTY, chance)
            .expect("rules exist only if chance can place the whole fleet")
    }

    /// Draws a complete layout that keeps these ships, if the rest can be drawn. If not, it draws
    /// nothing.
    #[inline]
    pub(super) fn draw_rest<C: Chance + ?Sized>(
        &self,
        kept: &Layout,
        chance: &mut C,
    ) -> Option<Layout> {
        let method = if kept.is_empty() {
            self.method()
        } else {
            &self.find_method(kept)?
        };
        match method {
            Method::Uniform => self
                .complete(kept, chance, &mut { PATIENCE })
                .or_else(|| self.complete(kept, &mut fixed_stream(), &mut { TRIAL_DRAWS })),
            Method::Shuffle(packed) => Some(shuffle(self, packed, kept.len(), chance)),
        }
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
