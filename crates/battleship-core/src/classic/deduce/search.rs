//! Finding layouts one by one, by backtracking.

use std::ops::ControlFlow;

use super::{Budget, Clues, TooDear};
use crate::classic::footprint::Footprint;
use crate::size::MAX_SIDE;
use crate::{Berth, Cell, CellSet, Fleet};

/// A berth for a ship of one class.
#[derive(Clone, Copy)]
pub(in crate::classic) struct Choice {
    /// Its place in [`Clues::berths`].
    pub(in crate::classic) index: usize,
    pub(in crate::classic) class: usize,
    pub(in crate::classic) berth: Berth,
    /// The number of open hits that it covers.
    pub(in crate::classic) hits: usize,
    cells: Footprint,
}

/// What a layout still lacks.
#[derive(Clone, Copy)]
enum Need {
    Cover(Cell),
    Place { class: usize },
}

impl Need {
    fn is_met_by(self, choice: &Choice) -> bool {
        match self {
            Self::Cover(hit) => choice.hits > 0 && choice.berth.cells().contains(hit),
            Self::Place { class } => choice.class == class,
        }
    }
}

/// A walk through the layouts that agree with a chart. It does not tell sister ships apart.
pub(in crate::classic) struct Search<'a> {
    clues: &'a Clues<'a>,
    /// These are tried in order.
    pub(in crate::classic) choices: Vec<Choice>,
}

impl<'a> Search<'a> {
    pub(in crate::classic) fn new(clues: &'a Clues<'a>) -> Self {
        let choice = |(index, (class, berth)): (usize, (usize, Berth))| Choice {
            index,
            class,
            berth,
            hits: (berth.cells() & clues.open).len(),
            cells: Footprint::of(berth),
        };
        let choices = clues.berths().enumerate().map(choice).collect();
        Self { clues, choices }
    }

    /// The first layout, if there is one.
    pub(in crate::classic) fn first(&self, budget: Budget) -> Result<Option<Vec<Choice>>, TooDear> {
        let found = self.each(budget, |layout| ControlFlow::Break(layout.to_vec()))?;
        Ok(found.break_value())
    }

    /// Visits each layout, as the choices for the ships that are not settled, until told to stop.
    /// A step of the budget is one look at a choice.
    pub(in crate::classic) fn each<B>(
        &self,
        budget: Budget,
        visit: impl FnMut(&[Choice]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, TooDear> {
        let mut walk = Walk {
            clues: self.clues,
            budget,
            visit,
            chosen: Vec::new(),
            left: self.clues.counts(),
        };
        walk.complete(&self.choices, self.clues.open)
    }
}

struct Walk<'a, V> {
    clues: &'a Clues<'a>,
    budget: Budget,
    visit: V,
    chosen: Vec<Choice>,
    /// The ships of each class that are still to place.
    left: [u8; Fleet::MAX_SHIPS],
}

impl<B, V: FnMut(&[Choice]) -> ControlFlow<B>> Walk<'_, V> {
    fn complete(&mut self, free: &[Choice], open: CellSet) -> Result<ControlFlow<B>, TooDear> {
        self.budget.spend(1 + free.len())?;
        if self.is_complete() && open.is_empty() {
            return Ok((self.visit)(&self.chosen));
        }
        let Some(need) = self.tightest_need(free, open) else {
            return Ok(ControlFlow::Continue(()));
        };
        let mut rest = Vec::new();
        for (at, choice) in free.iter().enumerate() {
            if !need.is_met_by(choice) {
                continue;
            }
            self.left[choice.class] -= 1;
            self.chosen.push(*choice);
            rest.clear();
            if !self.is_complete() {
                self.budget.spend(free.len())?;
                let reach = Footprint::of_reach(choice.berth, self.clues.rules.contact());
                let stays = |&(other_at, other): &(usize, &Choice)| {
                    // Every layout with an earlier choice for this need has been visited.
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
            let flow = self.complete(&rest, open - choice.berth.cells())?;
            if flow.is_break() {
                return Ok(flow);
            }
            self.chosen.pop();
            self.left[choice.class] += 1;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn is_complete(&self) -> bool {
        self.left == [0; Fleet::MAX_SHIPS]
    }

    /// The need that the fewest choices meet, unless the ships left are too few for the hits.
    fn tightest_need(&self, free: &[Choice], open: CellSet) -> Option<Need> {
        let mut for_cell = [[0u16; MAX_SIDE]; MAX_SIDE];
        let mut for_class = [0u16; Fleet::MAX_SHIPS];
        let mut most_hits = [0; Fleet::MAX_SHIPS];
        for choice in free {
            for_class[choice.class] += 1;
            if choice.hits > 0 {
                most_hits[choice.class] = choice.hits.max(most_hits[choice.class]);
                for hit in choice.berth.cells() & open {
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
            let choices = for_cell[usize::from(hit.y())][usize::from(hit.x())];
            (choices, Need::Cover(hit))
        });
        let ships = classes.map(|class| (for_class[class], Need::Place { class }));
        let (_, need) = hits.chain(ships).min_by_key(|&(choices, _)| choices)?;
        Some(need)
    }
}
