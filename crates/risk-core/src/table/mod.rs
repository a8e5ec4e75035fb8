//! What a table needs to host each rule set.

pub(crate) mod classic;
pub(crate) mod event_kind;
mod explain;
pub(crate) mod missions;
mod screen;
mod standings;
