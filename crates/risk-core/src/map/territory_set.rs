//! Sets of territories, as bits.

use super::{Map, Territory};

/// The territories in a block: one for each bit of a word.
pub(crate) const BLOCK: usize = 64;

/// One `B` for every 64 territories of a map.
///
/// The first is held in place, so that cloning a game on a map of ordinary size allocates nothing
/// for it.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Blocks<B> {
    first: B,
    rest: Option<Box<[B]>>,
}

// Cloning is a search's inner loop, so the code for large maps is kept out of its way.
impl<B: Copy> Clone for Blocks<B> {
    #[inline(always)]
    fn clone(&self) -> Self {
        #[cold]
        fn copy<B: Copy>(blocks: &[B]) -> Box<[B]> {
            blocks.into()
        }
        let rest = self.rest.as_deref().map(copy);
        Self {
            first: self.first,
            rest,
        }
    }
}

impl<B: Copy> Blocks<B> {
    pub(crate) fn new(map: &Map, empty: B) -> Self {
        let more = (map.territory_count() - 1) / BLOCK;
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

    /// The block of a territory that is known to be on the map.
    #[inline(always)]
    pub(crate) fn of_mut(&mut self, territory: Territory) -> &mut B {
        match block_of(territory).checked_sub(1) {
            None => &mut self.first,
            Some(index) => &mut self.rest.as_deref_mut().unwrap_or_default()[index],
        }
    }

    /// The territories whose bits are set in the word that `word` picks from each block.
    #[inline]
    pub(crate) fn members<F: Fn(&B) -> u64>(&self, word: F) -> Members<'_, B, F> {
        Members {
            bits: word(&self.first),
            base: 0,
            rest: self.rest.as_deref().unwrap_or_default().iter(),
            word,
        }
    }
}

#[inline]
pub(crate) fn block_of(territory: Territory) -> usize {
    territory.index() / BLOCK
}

#[inline]
pub(crate) fn bit_of(territory: Territory) -> u64 {
    1 << (territory.index() % BLOCK)
}

impl<B, F: Fn(&B) -> u64> Members<'_, B, F> {
    /// The member at a place, counted from 0. It passes over whole blocks, so that a large map costs
    /// little more than a small one.
    #[inline]
    pub(crate) fn at(mut self, mut place: u32) -> Option<Territory> {
        while let Some(further) = place.checked_sub(self.bits.count_ones()) {
            place = further;
            self.bits = (self.word)(self.rest.next()?);
            self.base += BLOCK;
        }
        self.nth(place as usize)
    }
}

/// Walks set bits, in map order.
#[derive(Clone)]
pub(crate) struct Members<'a, B, F> {
    bits: u64,
    base: usize,
    rest: std::slice::Iter<'a, B>,
    word: F,
}

impl<B, F: Fn(&B) -> u64> Iterator for Members<'_, B, F> {
    type Item = Territory;

    #[inline]
    fn next(&mut self) -> Option<Territory> {
        while self.bits == 0 {
            self.bits = (self.word)(self.rest.next()?);
            self.base += BLOCK;
        }
        let place = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Territory::at(self.base + place))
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
        let word = self.0.get(block_of(territory));
        word.is_some_and(|word| word & bit_of(territory) != 0)
    }

    #[inline]
    pub(crate) fn insert(&mut self, territory: Territory) {
        *self.0.of_mut(territory) |= bit_of(territory);
    }

    #[inline]
    pub(crate) fn remove(&mut self, territory: Territory) {
        *self.0.of_mut(territory) &= !bit_of(territory);
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.0.first = 0;
        if let Some(rest) = &mut self.0.rest {
            rest.fill(0);
        }
    }

    #[inline]
    pub(crate) fn nth(&self, place: u32) -> Option<Territory> {
        self.0.members(|&word| word).at(place)
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Territory> + Clone {
        self.0.members(|&word| word)
    }
}
