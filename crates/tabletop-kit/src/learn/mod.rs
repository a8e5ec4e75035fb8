//! Games as numbers, for learning agents.
//!
//! [`Encode`] gives a game numbered actions, a mask of those allowed, and observations. An
//! [`Environment`] steps many games together. Both write into your own flat buffers, so any tensor
//! library can take them as they are.

mod encode;
mod environment;
mod error;
mod lane;
mod writer;

pub use encode::{Actions, Encode, clear_mask, seats_from};
pub use environment::{Environment, EnvironmentBuilder};
pub use error::EnvironmentError;
pub use lane::Episode;
pub use writer::Writer;
