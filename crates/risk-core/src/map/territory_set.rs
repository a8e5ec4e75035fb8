//! Sets of territories, as bits.

use std::num::NonZeroU64;

pub(crate) use super::id::{BLOCK, bit_of, block_of};
use super::{Map, Territory};

/// One `B` for every 64 territories of a map.
///
/// The first is held in place, so that cloning a game on a map of ordinary size allocates nothing
/// for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Blocks<B> {
    first: B,
    rest: Option<Box<[B]>>,
}

impl<B: Copy> Blocks<B> {
    pub(crate) fn new(map: &Map, empty: B) -> Self {
        Self::with_bits(map.territory_count(), empty)
    }

    /// Blocks enough for so many bits, which is at least one.
    pub(crate) fn with_bits(count: usize, empty: B) -> Self {
        let more = (count - 1) / BLOCK;
        Self {
            rest: (more > 0).then(|| vec![empty; more].into()),
            first: empty,
        }
    }

    #[inline]
    pub(crate) fn get(&self, number: usize) -> Option<&B> {
        match number.checked_sub(1) {
            None => Some(&self.first),
            Some(index) => self.rest.as_ref()?.get(index),
        }
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = &B> {
        std::iter::once(&self.first).chain(self.rest.as_deref().unwrap_or_default())
    }

    /// The block of a territory that is known to be on the map.
    #[inline]
    pub(crate) fn of_mut(&mut self, territory: Territory) -> &mut B {
        self.block_mut(block_of(territory))
    }

    #[inline]
    fn block_mut(&mut self, number: usize) -> &mut B {
        match number.checked_sub(1) {
            None => &mut self.first,
            Some(index) => &mut self.rest.as_deref_mut().unwrap_or_default()[index],
        }
    }

    /// The numbers of the bits that are set in the word that `word` picks from each block.
    #[inline]
    pub(crate) fn bits<F: Fn(&B) -> u64>(&self, word: F) -> Bits<'_, B, F> {
        Bits {
            bits: word(&self.first),
            base: 0,
            rest: self.rest.as_deref().unwrap_or_default().iter(),
            word,
        }
    }
}

impl Blocks<u64> {
    #[inline]
    pub(crate) fn has(&self, bit: usize) -> bool {
        self.get(bit / BLOCK)
            .is_some_and(|word| word & (1 << (bit % BLOCK)) != 0)
    }

    #[inline]
    pub(crate) fn flip(&mut self, bit: usize) {
        *self.block_mut(bit / BLOCK) ^= 1 << (bit % BLOCK);
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.first = 0;
        if let Some(rest) = &mut self.rest {
            rest.fill(0);
        }
    }
}

/// The territories whose bits are set in the word of one block.
#[inline]
pub(crate) fn members(block: usize, mut bits: u64) -> impl Iterator<Item = Territory> {
    std::iter::from_fn(move || {
        let place = NonZeroU64::new(bits)?.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(Territory::at(block * BLOCK + place))
    })
}

impl<B, F: Fn(&B) -> u64> Bits<'_, B, F> {
    /// The set bit at a place, counted from 0. It passes over whole blocks, so that a large map costs
    /// little more than a small one.
    #[inline]
    pub(crate) fn at(mut self, mut place: u32) -> Option<usize> {
        while let Some(further) = place.checked_sub(self.bits.count_ones()) {
            place = further;
            self.bits = (self.word)(self.rest.next()?);
            self.base += BLOCK;
        }
        self.nth(place as usize)
    }
}

/// Walks set bits, from the lowest.
#[derive(Clone)]
pub(crate) struct Bits<'a, B, F> {
    bits: u64,
    base: usize,
    rest: std::slice::Iter<'a, B>,
    word: F,
}

impl<B, F: Fn(&B) -> u64> Iterator for Bits<'_, B, F> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.bits = (self.word)(self.rest.next()?);
            self.base += BLOCK;
        }
        let place = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(self.base + place)
    }
}

/// Some of the territories of one map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TerritorySet(Blocks<u64>);

impl TerritorySet {
    pub(crate) fn empty(map: &Map) -> Self {
        Self(Blocks::new(map, 0))
    }

    #[inline]
    pub(crate) fn contains(&self, territory: Territory) -> bool {
        self.0.has(territory.index())
    }

    /// The members that lie in one block, as bits.
    #[inline]
    pub(crate) fn word(&self, block: usize) -> u64 {
        self.0.get(block).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn insert(&mut self, territory: Territory) {
        *self.0.of_mut(territory) |= bit_of(territory);
    }
}

/// Any territories of any map, on the stack. As an iterator it takes them out, in map order.
#[derive(Default)]
pub(crate) struct TerritoryBits([u64; Map::MAX_TERRITORIES / BLOCK]);

impl TerritoryBits {
    /// Says whether the territory is new.
    #[inline]
    pub(crate) fn insert(&mut self, territory: Territory) -> bool {
        let word = &mut self.0[block_of(territory)];
        let is_new = *word & bit_of(territory) == 0;
        *word |= bit_of(territory);
        is_new
    }
}

impl Iterator for TerritoryBits {
    type Item = Territory;

    #[inline]
    fn next(&mut self) -> Option<Territory> {
        let block = self.0.iter().position(|&word| word != 0)?;
        let first = Territory::at(block * BLOCK + self.0[block].trailing_zeros() as usize);
        self.0[block] &= !bit_of(first);
        Some(first)
    }
}
