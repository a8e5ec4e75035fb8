//! Reasoning from a classic chart to the layouts that agree with it, for the odds, the bots and
//! sampling.
//!
//! [`Clues`] reads a chart as the berths that are left to each ship. From those, [`Count`] counts
//! every layout, [`Backtracker`] lists them one by one, and [`Clues::explain`] estimates.

mod backtrack;
mod budget;
pub mod classic;
mod clues;
mod count;
mod cross;
mod explain;
mod graph;
mod skyline;

pub(crate) use backtrack::Backtracker;
pub(crate) use budget::{Budget, OverBudget};
pub(crate) use clues::{Class, Clues};
pub(crate) use count::Count;
pub(crate) use cross::{Cross, Fan, Starts};
