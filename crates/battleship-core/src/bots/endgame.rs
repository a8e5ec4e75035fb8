//! Search near the end: list every layout that is left, and play each good shot out in all of them.

use std::cmp::Reverse;
use std::ops::{ControlFlow, Range};

use super::scores::Worth;
use crate::odds::{Backtracker, Budget, Clues};
use crate::{Cell, CellSet};

/// The steps of the search that lists the layouts.
const LIST_BUDGET: usize = 400_000;

/// The search compares as many shots as come to this many playouts, within these bounds.
const PLAYOUTS: usize = 8_000;
const FEWEST_SHOTS: usize = 3;
const MOST_SHOTS: usize = 24;

/// Worths are counted in these parts, so that sums of them are exact.
const PARTS: f64 = 2.0;

/// Untried cells that may hold a ship, as bits in the order of [`Endgame::cells`].
type Spots = u128;
const SPOTS: usize = Spots::BITS as usize;

/// The most ships afloat that a search takes on.
const MOST_SHIPS: usize = 6;

/// A berth of a ship afloat.
struct Hull {
    class: usize,
    spots: Spots,
    /// Its part of [`Endgame::hits`].
    hits: Range<usize>,
}

/// A hit on one cell of a [`Hull`].
struct Hit {
    spot: u8,
    /// Its worth once the search has hit the ship elsewhere, and until then.
    worth: [i32; 2],
}

/// A layout, as far as it matters from here on.
#[derive(Clone, Copy)]
struct World {
    spots: Spots,
    hulls: [u16; MOST_SHIPS],
}

/// For each spot, the worth of a shot there, summed over some worlds.
type Scores = [i32; SPOTS];

pub(super) struct Endgame {
    cells: Vec<Cell>,
    hulls: Vec<Hull>,
    hits: Vec<Hit>,
    ships: usize,
    name_hits: bool,
    worlds: Vec<World>,
}

impl Endgame {
    /// Lists the layouts, unless that is over budget.
    pub(super) fn new(clues: &Clues, worth: &Worth) -> Option<Self> {
        let search = Backtracker::new(clues);
        let covered = (search.candidates.iter()).fold(CellSet::EMPTY, |all, candidate| {
            all | candidate.berth.cells()
        });
        let mut endgame = Self {
            cells: (covered - *clues.open()).iter().collect(),
            hulls: Vec::new(),
            hits: Vec::new(),
            ships: clues.ships_afloat(),
            name_hits: clues.rules().settings().name_hits,
            worlds: Vec::new(),
        };
        if endgame.cells.len() > SPOTS || endgame.ships > MOST_SHIPS {
            return None;
        }
        for candidate in &search.candidates {
            let (start, mut spots) = (endgame.hits.len(), 0);
            for cell in candidate.berth.cells() - *clues.open() {
                let spot = endgame.cells.binary_search(&cell).ok()? as u8;
                let worth = [false, candidate.hits == 0]
                    .map(|unhurt| worth.of_hit(candidate.class, unhurt, cell));
                endgame.hits.push(Hit {
                    spot,
                    worth: worth.map(|worth| (worth * PARTS) as i32),
                });
                spots |= 1 << spot;
            }
            endgame.hulls.push(Hull {
                class: candidate.class,
                spots,
                hits: start..endgame.hits.len(),
            });
        }
        let listed = search.each(Budget(LIST_BUDGET), |layout| {
            let mut world = World {
                spots: 0,
                hulls: [0; MOST_SHIPS],
            };
            let afloat = layout
                .iter()
                .filter(|ship| clues.classes[ship.class].afloat);
            for (hull, ship) in world.hulls.iter_mut().zip(afloat) {
                *hull = ship.index as u16;
                world.spots |= endgame.hulls[ship.index].spots;
            }
            endgame.worlds.push(world);
            ControlFlow::<()>::Continue(())
        });
        listed.is_ok().then_some(endgame)
    }

    /// Of the shots that look best, the one that leads to the fewest misses over all worlds.
    pub(super) fn best_shot(mut self) -> Option<Cell> {
        let mut worlds = std::mem::take(&mut self.worlds);
        let scores = self.scores(&worlds, 0);
        let mut spots: Vec<usize> = (0..self.cells.len())
            .filter(|&spot| scores[spot] > 0)
            .collect();
        spots.sort_by_key(|&spot| Reverse(scores[spot]));
        spots.truncate((PLAYOUTS / worlds.len().max(1)).clamp(FEWEST_SHOTS, MOST_SHOTS));
        let misses = |&spot: &usize| self.misses_from(spot, &mut worlds, scores, 0);
        spots
            .into_iter()
            .min_by_key(misses)
            .map(|spot| self.cells[spot])
    }

    /// The misses, summed over these worlds, of firing at `spot` and then always at the spot with
    /// the best score. `struck` is the hits of the search so far, which all these worlds share.
    fn misses_from(
        &self,
        mut spot: usize,
        mut worlds: &mut [World],
        mut scores: Scores,
        struck: Spots,
    ) -> usize {
        let mut misses = 0;
        loop {
            let (missed, hit) = split(worlds, |world| world.spots >> spot & 1 == 0);
            if missed.len() > 1 {
                hit.iter()
                    .for_each(|world| self.add(world, struck, -1, &mut scores));
            }
            misses += missed.len() + self.misses_after_hit(spot, hit, struck | 1 << spot);
            if missed.len() <= 1 {
                return misses;
            }
            (worlds, spot) = (missed, self.best_spot(&mut scores, struck));
        }
    }

    /// Plays on separately after each answer that the hit can get.
    fn misses_after_hit(&self, spot: usize, mut worlds: &mut [World], struck: Spots) -> usize {
        let answer_in = |world: &World| {
            let mut hulls = self.hulls_of(world);
            let hull = hulls.find(|hull| hull.spots >> spot & 1 == 1)?;
            if self.name_hits {
                // Sister ships are told apart by their earlier hits.
                Some((hull.class, hull.spots & struck))
            } else {
                (hull.spots & !struck == 0).then_some((hull.class, 0))
            }
        };
        let mut misses = 0;
        while let [first, _, ..] = worlds {
            let answer = answer_in(first);
            let (alike, others) = split(worlds, |world| answer_in(world) == answer);
            // Once the worlds agree on the cells, nothing more is missed.
            if alike.iter().any(|world| world.spots != alike[0].spots) {
                misses += if alike.len() == 2 {
                    1
                } else {
                    let mut scores = self.scores(alike, struck);
                    self.misses_from(self.best_spot(&mut scores, struck), alike, scores, struck)
                };
            }
            worlds = others;
        }
        misses
    }

    #[inline]
    fn hulls_of(&self, world: &World) -> impl Iterator<Item = &Hull> {
        (world.hulls[..self.ships].iter()).map(|&hull| &self.hulls[usize::from(hull)])
    }

    #[inline]
    fn scores(&self, worlds: &[World], struck: Spots) -> Scores {
        let mut scores = [0; SPOTS];
        worlds
            .iter()
            .for_each(|world| self.add(world, struck, 1, &mut scores));
        scores
    }

    #[inline]
    fn add(&self, world: &World, struck: Spots, sign: i32, scores: &mut Scores) {
        for hull in self.hulls_of(world) {
            let untouched = usize::from(hull.spots & struck == 0);
            for hit in &self.hits[hull.hits.clone()] {
                scores[usize::from(hit.spot) % SPOTS] += sign * hit.worth[untouched];
            }
        }
    }

    #[inline]
    fn best_spot(&self, scores: &mut Scores, mut struck: Spots) -> usize {
        while struck != 0 {
            scores[struck.trailing_zeros() as usize] = 0;
            struck &= struck - 1;
        }
        // With the spot in the low bits, one maximum finds both.
        let ranked = (scores[..self.cells.len()].iter().zip(0..))
            .map(|(score, spot)| score * SPOTS as i32 - spot);
        ranked
            .max()
            .map_or(0, |best| (-best).rem_euclid(SPOTS as i32) as usize)
    }
}

/// Moves the worlds that pass the test to the front, and returns them and the rest.
#[inline]
fn split(worlds: &mut [World], test: impl Fn(&World) -> bool) -> (&mut [World], &mut [World]) {
    let mut end = worlds.len();
    for at in (0..worlds.len()).rev() {
        if !test(&worlds[at]) {
            end -= 1;
            worlds.swap(at, end);
        }
    }
    worlds.split_at_mut(end)
}
