//! Games as numbers, for learning agents.
//!
//! [`Encode`] gives a game numbered actions, a mask of those allowed, and observations. An
//! [`Environment`] steps many games together. Both write into your own flat buffers, so any tensor
//! library can take them as they are. With the feature `json`, an `EnvironmentCatalog` makes an
//! environment for a game that is chosen by name.

#[cfg(feature = "json")]
mod any_environment;
#[cfg(feature = "json")]
mod catalog;
mod encode;
mod environment;
mod error;
mod lane;
mod writer;

#[cfg(feature = "json")]
pub use any_environment::AnyEnvironment;
#[cfg(feature = "json")]
pub use catalog::{EnvironmentCatalog, EnvironmentOptions};
pub use encode::{Actions, Encode, clear_mask, seats_from};
pub use environment::{Environment, EnvironmentBuilder, GameAt};
pub use error::EnvironmentError;
pub use lane::Episode;
pub use writer::Writer;
