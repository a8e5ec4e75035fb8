//! The borders of a map, laid out flat so that every question about them is a look-up.

use std::mem;

use super::id::{BLOCK, Territory, bit_of, block_of};
use crate::sort::CompactSort;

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

    /// How many items come before the list of a key. The key after the last gives them all.
    #[cfg(feature = "learn")]
    #[inline]
    pub(super) fn start(&self, key: usize) -> usize {
        self.starts[key] as usize
    }

    /// The item at a place among all the lists, after its key.
    #[cfg(feature = "learn")]
    #[inline]
    pub(super) fn at(&self, place: usize) -> (usize, Territory) {
        let later = (self.starts).partition_point(|&start| start as usize <= place);
        (later - 1, self.items[place])
    }

    /// Marks all that can be reached from `start` by way of unmarked territories, and lists them
    /// as a depth-first search leaves them: `start` is the last.
    fn flood(&self, start: Territory, marked: &mut [bool]) -> Vec<Territory> {
        let mut mark = |territory: Territory| !mem::replace(&mut marked[territory.index()], true);
        let enter = |territory: Territory| (territory, self.get(territory.index()).iter());
        let mut path = Vec::from_iter(mark(start).then(|| enter(start)));
        let mut left = Vec::new();
        while let Some((_, exits)) = path.last_mut() {
            match exits.find(|&&next| mark(next)) {
                Some(&next) => path.push(enter(next)),
                None => left.extend(path.pop().map(|(territory, _)| territory)),
            }
        }
        left
    }

    /// The territories that cannot be reached from `start`, in map order.
    pub(super) fn out_of_reach(&self, start: Territory) -> Vec<Territory> {
        let mut marked = vec![false; self.starts.len() - 1];
        self.flood(start, &mut marked);
        let unmarked = (0..marked.len()).filter(|&index| !marked[index]);
        unmarked.map(Territory::at).collect()
    }
}

/// Directed borders, as lists in both directions and as bits.
#[derive(Clone)]
pub(super) struct Graph {
    pub(super) outward: Lists,
    pub(super) inward: Lists,
    /// For each block, each territory's neighbours in it.
    blocks: Box<[Box<[u64]>]>,
    /// The same among the territories of the first block alone. Most maps have no other.
    first: [u64; BLOCK],
}

impl Graph {
    pub(super) fn new(size: usize, borders: &[(Territory, Territory)]) -> Self {
        let mut blocks = vec![vec![0; size].into_boxed_slice(); size.div_ceil(BLOCK)];
        for &(from, to) in borders {
            blocks[block_of(to)][from.index()] |= bit_of(to);
        }
        Self {
            outward: Lists::new(size, borders.iter().map(|&(from, to)| (from.index(), to))),
            inward: Lists::new(size, borders.iter().map(|&(from, to)| (to.index(), from))),
            first: std::array::from_fn(|from| if from < size { blocks[0][from] } else { 0 }),
            blocks: blocks.into(),
        }
    }

    /// The neighbours of `from` that lie in one block, as bits. `None` past the last block.
    #[inline]
    pub(super) fn exits(&self, from: Territory, block: usize) -> Option<u64> {
        match self.first.get(from.index()) {
            Some(&exits) if block == 0 => Some(exits),
            _ => self.blocks.get(block)?.get(from.index()).copied(),
        }
    }

    /// The groups of territories that can all reach each other, by Kosaraju's algorithm. No
    /// border leads into a group from a later one.
    fn groups(&self) -> impl Iterator<Item = Vec<Territory>> {
        let size = self.outward.starts.len() - 1;
        let mut marked = vec![false; size];
        let all = (0..size).map(Territory::at);
        let floods = all.flat_map(|start| self.outward.flood(start, &mut marked));
        let left: Vec<_> = floods.collect();
        marked.fill(false);
        let starts = left.into_iter().rev();
        let groups = starts.map(move |start| self.inward.flood(start, &mut marked));
        groups.filter(|group| !group.is_empty())
    }

    /// The territories from which every other can be reached, in map order.
    pub(super) fn origins(&self) -> Box<[Territory]> {
        let reaches_all = |group: &Vec<_>| self.outward.out_of_reach(group[0]).is_empty();
        let mut origins = self.groups().next().filter(reaches_all).unwrap_or_default();
        origins.compact_sort_by(Ord::cmp);
        origins.into()
    }

    /// A territory of the largest group that can all reach each other.
    pub(super) fn mainland(&self) -> Territory {
        let largest = self.groups().max_by_key(Vec::len);
        largest.map_or(Territory::FIRST, |group| group[0])
    }
}
