//! The ways to share the open hits out among the ships.

use super::{Budget, Clues, OverBudget};
use crate::{CellSet, Fleet};

impl Clues<'_> {
    /// Visits each explanation: the indexes of wounds that between them cover every open hit once.
    /// With it comes the number of ways to give the ships berths that suit it, whether or not
    /// they are then in each other's way.
    ///
    /// `room` is the number of [`Self::clear_berths`] of each class.
    #[inline]
    pub(in crate::classic) fn explain(
        &self,
        room: &[u16],
        budget: Budget,
        visit: impl FnMut(&[usize], f64),
    ) -> Result<(), OverBudget> {
        let mut walk = Walk {
            clues: self,
            budget,
            visit,
            shares: [0.0; _],
            must_be_hurt: [0; _],
            unhurt: self.counts(),
            chosen: [0; _],
            depth: 0,
        };
        // Every ship starts in clear water, and a wound swaps its berths there for the wound's.
        let mut ways = 1.0;
        for (at, (class, &room)) in self.classes.iter().zip(room).enumerate() {
            let berths = f64::from(room.max(1));
            (0..class.count).for_each(|_| ways *= berths);
            walk.shares[at] = 1.0 / berths;
            walk.must_be_hurt[at] = if room == 0 { u8::MAX } else { 0 };
        }
        walk.cover(self.open, 0, ways)
    }
}

struct Walk<'a, V> {
    clues: &'a Clues<'a>,
    budget: Budget,
    visit: V,
    /// For each class, one over its berths in clear water.
    shares: [f64; Fleet::MAX_SHIPS],
    /// For each class, all ones if it has no such berth.
    must_be_hurt: [u8; Fleet::MAX_SHIPS],
    /// For each class, the ships that no chosen wound is on.
    unhurt: [u8; Fleet::MAX_SHIPS],
    /// The first `depth` are the wounds chosen so far.
    chosen: [usize; Fleet::MAX_SHIPS],
    depth: usize,
}

impl<V: FnMut(&[usize], f64)> Walk<'_, V> {
    /// Covers the hits that are `left`, with the wounds from index `from` on.
    #[inline(always)]
    fn cover(&mut self, left: CellSet, from: usize, ways: f64) -> Result<(), OverBudget> {
        if !left.is_empty() {
            return self.cover_first(left, from, ways);
        }
        let without_berth = self
            .unhurt
            .iter()
            .zip(self.must_be_hurt)
            .map(|(ships, must)| ships & must);
        if without_berth.fold(0, |any, ships| any | ships) == 0 {
            (self.visit)(&self.chosen[..self.depth], ways);
        }
        Ok(())
    }

    fn cover_first(&mut self, left: CellSet, from: usize, ways: f64) -> Result<(), OverBudget> {
        let (wounds, first) = (&self.clues.wounds, left.iter().next());
        let start = from
            + wounds[from..]
                .iter()
                .take_while(|wound| Some(wound.first) != first)
                .count();
        for (at, wound) in (start..).zip(&wounds[start..]) {
            if Some(wound.first) != first {
                break;
            }
            self.budget.spend(1)?;
            let ships = self.unhurt[wound.class];
            if ships > 0 && wound.hits.is_subset(&left) {
                let berths = f64::from(u16::from(ships) * wound.len());
                self.unhurt[wound.class] = ships - 1;
                self.chosen[self.depth] = at;
                self.depth += 1;
                self.cover(
                    left - wound.hits,
                    at + 1,
                    ways * berths * self.shares[wound.class],
                )?;
                self.depth -= 1;
                self.unhurt[wound.class] = ships;
            }
        }
        Ok(())
    }
}
