//! The borders of a map, laid out flat so that every question about them is a look-up.

use super::Territory;
use crate::territory_set::{BLOCK, bit_of, block_of};

/// A list of territories for each key from 0 up, all in one allocation.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Lists {
    starts: Box<[u32]>,
    items: Box<[Territory]>,
}

impl Lists {
    /// Groups the pairs by key. Each list is in map order, without repeats.
    pub(super) fn new(keys: usize, pairs: impl Iterator<Item = (usize, Territory)>) -> Self {
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort_unstable();
        pairs.dedup();
        let start = |key| pairs.partition_point(|&(other, _)| other < key) as u32;
        Self {
            starts: (0..=keys).map(start).collect(),
            items: pairs.iter().map(|&(_, territory)| territory).collect(),
        }
    }

    /// The list of a key, empty if there is no such key.
    #[inline]
    pub(super) fn get(&self, key: usize) -> &[Territory] {
        match self.starts.get(key..key + 2) {
            Some(&[start, end]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }

    /// Marks all that can be reached from `start` by way of unmarked territories.
    fn flood(&self, start: Territory, marked: &mut [bool]) {
        let mut open = vec![start];
        marked[start.index()] = true;
        while let Some(territory) = open.pop() {
            for &next in self.get(territory.index()) {
                if !std::mem::replace(&mut marked[next.index()], true) {
                    open.push(next);
                }
            }
        }
    }
}

/// Directed borders, as lists in both directions and as bits.
#[derive(Clone)]
pub(super) struct Graph {
    pub(super) outward: Lists,
    pub(super) inward: Lists,
    /// For each territory, its neighbours in the first block. Most maps have no other.
    first: Box<[u64]>,
    /// The same for each later block.
    later: Box<[Box<[u64]>]>,
}

impl Graph {
    pub(super) fn new(size: usize, borders: &[(Territory, Territory)]) -> Self {
        let mut blocks = vec![vec![0; size].into_boxed_slice(); size.div_ceil(BLOCK)];
        for &(from, to) in borders {
            blocks[block_of(to)][from.index()] |= bit_of(to);
        }
        let mut blocks = blocks.into_iter();
        Self {
            outward: Lists::new(size, borders.iter().map(|&(from, to)| (from.index(), to))),
            inward: Lists::new(size, borders.iter().map(|&(from, to)| (to.index(), from))),
            first: blocks.next().unwrap_or_default(),
            later: blocks.collect(),
        }
    }

    /// The neighbours of `from` that lie in one block, as bits. `None` past the map's end.
    #[inline]
    pub(super) fn exits(&self, from: Territory, block: usize) -> Option<u64> {
        let exits = match block.checked_sub(1) {
            None => &self.first,
            Some(index) => self.later.get(index)?,
        };
        exits.get(from.index()).copied()
    }

    /// The territories from which every other can be reached.
    pub(super) fn origins(&self) -> Box<[Territory]> {
        let all = || (0..self.first.len()).map(Territory::at);

        // Once a flood has met an origin it covers everything. So if there is an origin, the
        // last flood that had to be started began at one.
        let mut marked = vec![false; self.first.len()];
        let mut candidate = Territory::FIRST;
        for territory in all() {
            if !marked[territory.index()] {
                candidate = territory;
                self.outward.flood(territory, &mut marked);
            }
        }
        marked.fill(false);
        self.outward.flood(candidate, &mut marked);
        if marked.contains(&false) {
            return Box::default();
        }

        marked.fill(false);
        self.inward.flood(candidate, &mut marked);
        all().filter(|other| marked[other.index()]).collect()
    }
}
