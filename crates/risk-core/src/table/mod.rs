//! What a table needs to host each rule set.

pub(crate) mod classic;
mod explain;
pub(crate) mod missions;
mod screen;
mod standings;
