//! The kit's table, on dicts, lists and strings. A method's doc comment is its docstring.

mod class;
mod playing;
mod saving;
mod talking;
mod viewing;

pub(crate) use class::Table;
