//! Finding layouts one by one, by backtracking.

use std::ops::ControlFlow;

use super::{Budget, Clues, OverBudget};
use crate::berth::Footprint;
use crate::cell::MAX_SIDE;
use crate::{Berth, Cell, CellSet, Fleet};

/// A berth for a ship of one class.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    /// Its place in [`Clues::berths`].
    pub(crate) index: usize,
    pub(crate) class: usize,
    pub(crate) berth: Berth,
    /// The number of open hits that it covers.
    pub(crate) hits: usize,
    cells: Footprint,
}

/// What a layout still lacks.
#[derive(Clone, Copy)]
enum Need {
    Cover(Cell),
    Place { class: usize },
}

impl Need {
    fn is_met_by(self, candidate: &Candidate) -> bool {
        match self {
            Self::Cover(hit) => candidate.hits > 0 && candidate.berth.cells().contains(hit),
            Self::Place { class } => candidate.class == class,
        }
    }
}

/// A walk through the layouts that agree with a chart. It does not tell sister ships apart.
pub(crate) struct Backtracker<'a> {
    clues: &'a Clues,
    /// These are tried in order.
    pub(crate) candidates: Vec<Candidate>,
}

impl<'a> Backtracker<'a> {
    pub(crate) fn new(clues: &'a Clues) -> Self {
        let candidate = |(index, (class, berth)): (usize, (usize, Berth))| Candidate {
            index,
            class,
            berth,
            hits: (berth.cells() & *clues.open()).len(),
            cells: Footprint::of(berth),
        };
        let candidates = clues.berths().enumerate().map(candidate).collect();
        Self { clues, candidates }
    }

    /// The first layout, if there is one.
    pub(crate) fn first(&self, budget: Budget) -> Result<Option<Vec<Candidate>>, OverBudget> {
        let found = self.each(budget, |layout| ControlFlow::Break(layout.to_vec()))?;
        Ok(found.break_value())
    }

    /// Visits each layout, as the candidates for the ships that are not settled, until told to stop.
    /// A step of the budget is one look at a candidate.
    pub(crate) fn each<B>(
        &self,
        budget: Budget,
        visit: impl FnMut(&[Candidate]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, OverBudget> {
        let mut walk = LayoutWalk {
            clues: self.clues,
            budget,
            visit,
            chosen: Vec::new(),
            left: self.clues.counts(),
        };
        walk.complete(&self.candidates, *self.clues.open())
    }
}

struct LayoutWalk<'a, V> {
    clues: &'a Clues,
    budget: Budget,
    visit: V,
    chosen: Vec<Candidate>,
    /// The ships of each class that are still to place.
    left: [u8; Fleet::MAX_SHIPS],
}

impl<B, V: FnMut(&[Candidate]) -> ControlFlow<B>> LayoutWalk<'_, V> {
    fn complete(
        &mut self,
        free: &[Candidate],
        open: CellSet,
    ) -> Result<ControlFlow<B>, OverBudget> {
        self.budget.spend(1 + free.len())?;
        if self.is_complete() && open.is_empty() {
            return Ok((self.visit)(&self.chosen));
        }
        let Some(need) = self.tightest_need(free, open) else {
            return Ok(ControlFlow::Continue(()));
        };
        let mut rest = Vec::new();
        for (at, candidate) in free.iter().enumerate() {
            if !need.is_met_by(candidate) {
                continue;
            }
            self.left[candidate.class] -= 1;
            self.chosen.push(*candidate);
            rest.clear();
            if !self.is_complete() {
                self.budget.spend(free.len())?;
                let reach =
                    Footprint::of_reach(candidate.berth, self.clues.rules().settings().contact);
                let stays = |&(other_at, other): &(usize, &Candidate)| {
                    // Every layout with an earlier candidate for this need has been visited.
                    let tried = other_at < at && need.is_met_by(other);
                    self.left[other.class] > 0 && !other.cells.meets(reach) && !tried
                };
                rest.extend(
                    free.iter()
                        .enumerate()
                        .filter(stays)
                        .map(|(_, other)| other),
                );
            }
            let flow = self.complete(&rest, open - candidate.berth.cells())?;
            if flow.is_break() {
                return Ok(flow);
            }
            self.chosen.pop();
            self.left[candidate.class] += 1;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn is_complete(&self) -> bool {
        self.left == [0; Fleet::MAX_SHIPS]
    }

    /// The need that the fewest candidates meet, unless the ships left are too few for the hits.
    fn tightest_need(&self, free: &[Candidate], open: CellSet) -> Option<Need> {
        let mut for_cell = [[0u16; MAX_SIDE]; MAX_SIDE];
        let mut for_class = [0u16; Fleet::MAX_SHIPS];
        let mut most_hits = [0; Fleet::MAX_SHIPS];
        for candidate in free {
            for_class[candidate.class] += 1;
            if candidate.hits > 0 {
                most_hits[candidate.class] = candidate.hits.max(most_hits[candidate.class]);
                for hit in candidate.berth.cells() & open {
                    for_cell[usize::from(hit.y())][usize::from(hit.x())] += 1;
                }
            }
        }
        let classes = (0..Fleet::MAX_SHIPS).filter(|&class| self.left[class] > 0);
        let can_cover = |class: usize| usize::from(self.left[class]) * most_hits[class];
        if classes.clone().map(can_cover).sum::<usize>() < open.len() {
            return None;
        }
        let hits = open.iter().map(|hit| {
            let candidates = for_cell[usize::from(hit.y())][usize::from(hit.x())];
            (candidates, Need::Cover(hit))
        });
        let ships = classes.map(|class| (for_class[class], Need::Place { class }));
        let (_, need) = hits
            .chain(ships)
            .min_by_key(|&(candidates, _)| candidates)?;
        Some(need)
    }
}
