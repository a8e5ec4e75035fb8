//! Sorting that takes little time to compile.
//!
//! The standard library compiles some 10 kB of code for each comparison that it sorts by. With the
//! dozens that this crate has, that was a seventh of its build. Nearly all its lists are short.

use std::cmp::Ordering;

/// Up to this length, the standard library sorts by insertion too.
const SHORT: usize = 20;

/// Stable sorts, with the same results as those of the standard library.
pub(crate) trait CompactSort<T> {
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    #[inline]
    fn compact_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.compact_sort_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let swaps = swaps_to_sort(self.len(), &mut |one, other| {
                compare(&self[one], &self[other])
            });
            return (0..self.len()).for_each(|place| self.swap(place, swaps[place]));
        }
        for mut place in 1..self.len() {
            while place > 0 && compare(&self[place], &self[place - 1]).is_lt() {
                self.swap(place, place - 1);
                place -= 1;
            }
        }
    }
}

/// For each place in turn, the place to swap it with. `compare` takes the items by their places.
fn swaps_to_sort(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..length {
        // An item that began at an earlier place has been swapped away from there.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}
