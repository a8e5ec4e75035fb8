//! The ways to share the open hits out among the ships.
//!
//! A *wound* is a group of open hits that one ship could have taken, and an *explanation* is a set of
//! wounds with every open hit in just one. Two hits side by side have two explanations: one wound of
//! both, or a wound for each.

use std::ops::Range;

use super::clues::{Damage, Wound};
use super::{Budget, Clues, OverBudget};
use crate::{CellSet, Fleet};

impl Clues {
    /// Visits each explanation, as the indexes of its wounds.
    /// With it comes the number of ways to give the ships berths that suit it, whether or not
    /// they are then in each other's way. Gives the sum of those ways, and adds to each wound's
    /// place in `with_wound` the ways of the explanations that have it.
    ///
    /// `room` is the number of [`Self::clear_berths`] of each class.
    #[inline]
    pub(crate) fn explain(
        &self,
        room: &[u16],
        budget: Budget,
        with_wound: &mut [f64],
        mut visit: impl FnMut(&[usize], f64),
    ) -> Result<f64, OverBudget> {
        // Every ship starts in clear water, and a wound swaps its berths there for the wound's.
        let (mut ways, mut ships, mut stranded) = (1.0, 0, 0);
        let mut classes = [Unhurt::default(); _];
        for ((unhurt, class), &room) in classes.iter_mut().zip(&self.classes).zip(room) {
            let berths = f64::from(room.max(1));
            (0..class.count).for_each(|_| ways *= berths);
            ships += usize::from(class.count);
            stranded += class.count * u8::from(room == 0);
            *unhurt = Unhurt {
                ships: class.count,
                is_stranded: room == 0,
                share: 1.0 / berths,
            };
        }
        if self.open().is_empty() {
            if stranded > 0 {
                return Ok(0.0);
            }
            visit(&[], ways);
            return Ok(ways);
        }
        let mut walk = ExplanationWalk {
            clues: self,
            budget,
            with_wound,
            visit,
            classes,
            ships,
            stranded,
            ways,
            parts: Default::default(),
            chosen: [0; _],
        };
        walk.split(self.open(), &self.damage, 0)
    }
}

/// The ships of a class that no chosen wound is on.
#[derive(Clone, Copy, Default)]
struct Unhurt {
    ships: u8,
    /// Whether they have no berth in clear water, and so must be hurt.
    is_stranded: bool,
    /// One over their berths in clear water.
    share: f64,
}

impl Unhurt {
    /// What the number of ways is multiplied by if one of them takes this wound.
    #[inline]
    fn gain(self, wound: &Wound) -> f64 {
        f64::from(u16::from(self.ships) * u16::from(wound.fan.len())) * self.share
    }
}

struct ExplanationWalk<'a, V> {
    clues: &'a Clues,
    budget: Budget,
    with_wound: &'a mut [f64],
    visit: V,
    classes: [Unhurt; Fleet::MAX_SHIPS],
    /// How many ships there are, and how many of them must be hurt.
    ships: usize,
    stranded: u8,
    /// The ways with every ship in clear water.
    ways: f64,
    /// The wounds of each damage that the hits have been split into.
    parts: [Range<usize>; Fleet::MAX_SHIPS],
    /// The wound chosen for each of those parts.
    chosen: [usize; Fleet::MAX_SHIPS],
}

impl<V: FnMut(&[usize], f64)> ExplanationWalk<'_, V> {
    /// Splits the hits that are `left`, of which there are some, into damage from this list.
    fn split(&mut self, left: &CellSet, list: &[Damage], depth: usize) -> Result<f64, OverBudget> {
        let (mut total, mut list) = (0.0, list);
        let first = list.first().map(|damage| damage.first);
        while let Some(damage) = list.split_off_first()
            && Some(damage.first) == first
        {
            self.budget.spend(1)?;
            if !damage.hits.is_subset(left) {
                continue;
            }
            let left = *left - damage.hits;
            self.parts[depth] = damage.wounds.clone();
            if left.is_empty() {
                total += self.assign(0, depth, self.stranded, self.ways)?;
            } else if depth + 1 < self.ships
                && let Some(next) = list.iter().position(|next| left.contains(next.first))
            {
                total += self.split(&left, &list[next..], depth + 1)?;
            }
        }
        Ok(total)
    }

    /// Gives a ship to each of the parts from this one to the `last`.
    #[inline(always)]
    fn assign(
        &mut self,
        part: usize,
        last: usize,
        stranded: u8,
        ways: f64,
    ) -> Result<f64, OverBudget> {
        self.budget.spend(self.parts[part].len())?;
        match part == last {
            true => Ok(self.assign_last(last, stranded, ways)),
            false => self.assign_earlier(part, last, stranded, ways),
        }
    }

    fn assign_earlier(
        &mut self,
        part: usize,
        last: usize,
        stranded: u8,
        ways: f64,
    ) -> Result<f64, OverBudget> {
        let (mut total, wounds) = (0.0, self.parts[part].clone());
        for (at, wound) in wounds.clone().zip(&self.clues.wounds[wounds]) {
            let unhurt = self.classes[wound.class];
            if unhurt.ships > 0 {
                let stranded = stranded - u8::from(unhurt.is_stranded);
                self.chosen[part] = at;
                self.classes[wound.class].ships -= 1;
                let ways = self.assign(part + 1, last, stranded, ways * unhurt.gain(wound))?;
                self.classes[wound.class].ships += 1;
                self.with_wound[at] += ways;
                total += ways;
            }
        }
        Ok(total)
    }

    #[inline(always)]
    fn assign_last(&mut self, last: usize, stranded: u8, ways: f64) -> f64 {
        let (mut total, wounds) = (0.0, self.parts[last].clone());
        let sums = &mut self.with_wound[wounds.clone()];
        for ((at, wound), sum) in (wounds.start..).zip(&self.clues.wounds[wounds]).zip(sums) {
            let unhurt = self.classes[wound.class];
            if stranded == u8::from(unhurt.is_stranded) {
                let ways = ways * unhurt.gain(wound);
                if unhurt.ships > 0 {
                    self.chosen[last] = at;
                    (self.visit)(&self.chosen[..=last], ways);
                }
                *sum += ways;
                total += ways;
            }
        }
        total
    }
}
