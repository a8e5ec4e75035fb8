//! The bots of both rule sets.
//!
//! `rush` and `planner` think in terms that the rule sets share. [`classic`] and [`missions`] turn
//! their decisions into commands, and are what a user sees.

// Each group imports only from those above it.
mod situation;

mod aim;

mod random;
mod rush;

// The planner: the board as a plan leaves it, what that is worth, and the search for the best plan.
mod battles;
mod judge;
mod plan_search;
mod planned_board;
mod planner;

mod cards;
mod roster;

pub mod classic;
#[cfg(feature = "fit")]
pub mod fit;
pub mod missions;
