//! What a front end needs of each rule set: its choices, and all that a table hosts it with.

mod choices;
#[cfg(feature = "json")]
pub(crate) mod tables;
