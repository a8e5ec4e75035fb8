//! The seven laws that every game obeys, and a checker that holds any game to them.
//!
//! [`Law`] states them. To check a game, a rule set of your own or just your own config:
//!
//! ```text
//! Checker::<Missions>::new().config(my_config).run()?;
//! ```
//!
//! The [`Checker`] also runs invariants of your own, and compares another implementation.

mod checker;
mod commands;
mod comparison;
mod coverage;
#[cfg(feature = "learn")]
mod encoding;
mod extra_commands;
mod inspection;
mod invariant;
mod probe;
mod records;
mod secrets;
mod turns;
mod violation;

pub use checker::Checker;
pub use coverage::Coverage;
pub use violation::{Law, Violation};

pub use super::lawful::Lawful;
