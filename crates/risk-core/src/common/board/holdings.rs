//! Who holds which territories, with the counts that follow kept up to date.

use std::hash::{Hash, Hasher};

use tabletop_kit::Seat;

use crate::common::arena::{Arena, RegionFacts};
use crate::map::territory_set::{BLOCK, Blocks, bit_of, block_of};
use crate::nouns::by_seat::BySeat;
use crate::{Map, Territory};

/// At most one holder for each territory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Holdings {
    blocks: Blocks<Block>,
    counts: BySeat<Counts>,
}

/// The same facts twice, to be looked up by territory and walked by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Block {
    holders: [Option<Seat>; BLOCK],
    held: BySeat<u64>,
}

/// What one seat holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts {
    pub(crate) territories: u32,
    /// Whole regions.
    pub(crate) regions: u32,
    /// Whole regions that are the largest, or tie for it.
    pub(crate) largest_regions: u32,
    /// The sum of the whole regions' bonuses.
    pub(crate) bonus: u32,
}

impl Holdings {
    pub(crate) fn empty(map: &Map) -> Self {
        let block = Block {
            holders: [None; BLOCK],
            held: BySeat::default(),
        };
        Self {
            blocks: Blocks::new(map, block),
            counts: BySeat::default(),
        }
    }

    #[inline]
    pub(crate) fn holder(&self, territory: Territory) -> Option<Seat> {
        self.blocks.get(block_of(territory))?.holders[territory.index() % BLOCK]
    }

    #[inline]
    pub(crate) fn counts(&self, seat: Seat) -> Counts {
        self.counts.get(seat)
    }

    #[inline]
    pub(crate) fn territories(&self, seat: Seat) -> impl Iterator<Item = Territory> + Clone {
        self.blocks.members(move |block| block.held.get(seat))
    }

    #[inline]
    pub(crate) fn nth_territory(&self, seat: Seat, place: u32) -> Option<Territory> {
        let held = self.blocks.bits(|block| block.held.get(seat));
        held.at(place).map(Territory::at)
    }

    #[inline]
    pub(crate) fn held_in(&self, seat: Seat, region: &RegionFacts) -> u32 {
        let held = |&(block, mask): &(usize, u64)| (self.word(seat, block) & mask).count_ones();
        region.masks.iter().map(held).sum()
    }

    #[inline]
    pub(crate) fn holds(&self, seat: Seat, region: &RegionFacts) -> bool {
        let whole = |&(block, mask): &(usize, u64)| self.word(seat, block) & mask == mask;
        region.masks.iter().all(whole)
    }

    #[inline]
    pub(crate) fn word(&self, seat: Seat, block: usize) -> u64 {
        self.blocks
            .get(block)
            .map_or(0, |block| block.held.get(seat))
    }

    /// Hands a territory to a seat, or to nobody.
    #[inline(always)]
    pub(crate) fn set(&mut self, arena: &Arena, territory: Territory, holder: Option<Seat>) {
        if let Some(seat) = self.holder(territory) {
            self.count(arena, seat, territory, |count, by| *count -= by);
            self.blocks.of_mut(territory).held[seat] &= !bit_of(territory);
        }
        self.blocks.of_mut(territory).holders[territory.index() % BLOCK] = holder;
        if let Some(seat) = holder {
            self.blocks.of_mut(territory).held[seat] |= bit_of(territory);
            self.count(arena, seat, territory, |count, by| *count += by);
        }
    }

    /// Counts one of a seat's territories in or out, and with it the region if that is whole.
    #[inline(always)]
    fn count(
        &mut self,
        arena: &Arena,
        seat: Seat,
        territory: Territory,
        step: impl Fn(&mut u32, u32),
    ) {
        step(&mut self.counts[seat].territories, 1);
        // One word is nearly always enough to tell that the region is not whole.
        let nearby = arena.region_bits_beside(territory);
        if self.word(seat, block_of(territory)) & nearby == nearby
            && let Some(region) = arena.region_of(territory)
            && self.holds(seat, region)
        {
            let counts = &mut self.counts[seat];
            step(&mut counts.regions, 1);
            step(&mut counts.largest_regions, region.is_largest.into());
            step(&mut counts.bonus, region.bonus);
        }
    }
}

// Each seat's bits say it all, in a few words.
impl Hash for Holdings {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let blocks = (0..).map_while(|number| self.blocks.get(number));
        blocks.for_each(|block| block.held.hash(state));
    }
}
