//! The borders of a map, laid out flat so that every question about them is a look-up.

use super::Territory;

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

/// Directed borders, as lists in both directions and as one bit for each ordered pair.
#[derive(Clone)]
pub(super) struct Graph {
    pub(super) outward: Lists,
    pub(super) inward: Lists,
    size: usize,
    pairs: Box<[u64]>,
}

impl Graph {
    pub(super) fn new(size: usize, borders: &[(Territory, Territory)]) -> Self {
        let mut pairs = vec![0; (size * size).div_ceil(64)];
        for (from, to) in borders {
            let bit = from.index() * size + to.index();
            pairs[bit / 64] |= 1 << (bit % 64);
        }
        Self {
            outward: Lists::new(size, borders.iter().map(|&(from, to)| (from.index(), to))),
            inward: Lists::new(size, borders.iter().map(|&(from, to)| (to.index(), from))),
            size,
            pairs: pairs.into(),
        }
    }

    #[inline]
    pub(super) fn joins(&self, from: Territory, to: Territory) -> bool {
        let bit = from.index() * self.size + to.index();
        let word = self.pairs.get(bit / 64);
        to.index() < self.size && word.is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    /// The territories from which every other can be reached.
    pub(super) fn origins(&self) -> Box<[Territory]> {
        let all = || (0..self.size).map(Territory::at);

        // Once a flood has met an origin it covers everything. So if there is an origin, the
        // last flood that had to be started began at one.
        let mut marked = vec![false; self.size];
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
