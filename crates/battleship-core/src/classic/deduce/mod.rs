//! Reasoning from a chart to the layouts that agree with it, for the odds, the bots and sampling.

mod clues;
mod count;
mod cross;
mod explain;
mod graph;
mod search;
mod skyline;
mod stock;
mod survey;
mod sweep;

pub(super) use clues::{Class, Clues};
pub(super) use count::Count;
pub(super) use cross::{Cross, Fan, Starts};
pub(super) use search::Search;

/// Steps of work that may still be done. Limits are counted and never timed, so results repeat.
#[derive(Clone, Copy)]
pub(super) struct Budget(pub(super) usize);

/// The [`Budget`] ran out.
pub(super) struct OverBudget;

impl Budget {
    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), OverBudget> {
        self.0 = self.0.checked_sub(steps).ok_or(OverBudget)?;
        Ok(())
    }
}
