//! What both rule sets have in common: the board, missions, errors and pieces of notation.

pub(crate) mod arena;
pub(crate) mod board;
mod config_error;
pub(crate) mod error;
pub(crate) mod lent;
pub(crate) mod mission;
pub(crate) mod notation;
mod position_error;
pub(crate) mod sink;
pub(crate) mod view;
pub(crate) mod wording;

pub use board::{Board, Standing};
pub use config_error::ConfigError;
pub use error::Error;
pub use position_error::PositionError;
pub use view::RiskView;

/// A setting or a fact at its default is left out of JSON, which older readers could not take.
#[cfg(feature = "serde")]
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
