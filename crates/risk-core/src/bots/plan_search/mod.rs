//! The search for the plan that leaves the best position.

// Each group imports only from those above it.
mod effort;
mod plan;

mod weighing;

// Ways to propose plans.
mod campaigns;
mod routes;

// The decisions that are made with them.
mod draft;
mod moving;
mod placing;

pub use effort::Effort;
pub(super) use plan::Step;
pub(super) use weighing::{Search, TURN_BUDGET};
