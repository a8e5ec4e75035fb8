//! What a table needs to host each rule set.

pub(crate) mod classic;
mod parts;
pub(crate) mod shared_sea;
