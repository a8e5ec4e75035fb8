//! The boxed game: each seat hides a fleet on a board of its own.

mod chart;
mod config;
mod rules;

pub use chart::{Chart, ChartError, Sinking};
pub use config::{Config, ConfigBuilder, ConfigError};
pub use rules::{FireRule, Rules};
