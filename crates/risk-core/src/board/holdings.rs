//! Who holds which territories, with the counts that follow kept up to date.

use std::hash::{Hash, Hasher};

use tabletop_kit::Seat;

use crate::base_rules::{BaseRules, RegionFacts};
use crate::by_seat::BySeat;
use crate::map::territory_set::{BLOCK, Blocks, bit_of, block_of};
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
    pub(crate) bonus: i32,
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
        let held = self.blocks.bits(move |block| block.held.get(seat));
        held.map(Territory::at)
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

    /// Hands a territory to a seat, or to nobody. Returns the seat that held it.
    #[inline]
    pub(crate) fn set(
        &mut self,
        base: &BaseRules,
        territory: Territory,
        holder: Option<Seat>,
    ) -> Option<Seat> {
        let (bit, nearby) = (bit_of(territory), base.region_bits_beside(territory));
        let block = self.blocks.of_mut(territory);
        let former = std::mem::replace(&mut block.holders[territory.index() % BLOCK], holder);
        // One word is nearly always enough to tell that the region was not whole, and is not now.
        let mut may_be_whole = false;
        if let Some(seat) = former {
            may_be_whole |= block.held[seat] & nearby == nearby;
            block.held[seat] &= !bit;
            self.counts[seat].territories -= 1;
        }
        if let Some(seat) = holder {
            block.held[seat] |= bit;
            may_be_whole |= block.held[seat] & nearby == nearby;
            self.counts[seat].territories += 1;
        }
        if may_be_whole {
            self.recount_region(base, territory, former, holder);
        }
        former
    }

    /// Counts a territory's region out for its former holder and in for its new one, if either has
    /// all the rest of it.
    #[cold]
    fn recount_region(
        &mut self,
        base: &BaseRules,
        territory: Territory,
        former: Option<Seat>,
        holder: Option<Seat>,
    ) {
        let Some(region) = base.region_of(territory) else {
            return;
        };
        for (seat, step) in [(former, -1), (holder, 1)] {
            let has_the_rest = |&seat: &Seat| {
                region.masks.iter().all(|&(block, mask)| {
                    let lacking = mask & !self.word(seat, block);
                    lacking == 0 || (block, lacking) == (block_of(territory), bit_of(territory))
                })
            };
            if let Some(seat) = seat.filter(has_the_rest) {
                let count = |count: &mut u32, by: u32| {
                    *count = count.wrapping_add_signed(step * by.cast_signed());
                };
                let counts = &mut self.counts[seat];
                count(&mut counts.regions, 1);
                count(&mut counts.largest_regions, region.is_largest.into());
                counts.bonus += step * region.bonus;
            }
        }
    }
}

// Each seat's bits say it all, in a few words.
impl Hash for Holdings {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.blocks.iter().for_each(|block| block.held.hash(state));
    }
}
