//! The pieces that a rule set's config is made of: its settings, and the position to start from.
//!
//! A game needs none of this to implement [`Game`](crate::Game). It saves writing each setting
//! again for the builder, the record, JSON, the schema, the help and the property tests.

mod first;
mod form;
mod keywords;
mod settings;
mod start;

pub use first::First;
pub use form::{Form, flag, keyword, lines, lines_after, number};
pub use keywords::Keywords;
pub use settings::{Declared, Settings};
pub use start::{Editable, FromPosition, Start};

pub use crate::{keywords, settings};
