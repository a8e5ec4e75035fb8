//! The grammar that notations and records share, for those who implement
//! [`Notation`](crate::Notation).
//!
//! A line is made of words, commas and quoted names. White space separates them, letter case does
//! not matter, and `#` outside quotes starts a comment.

mod decode;
mod error;
mod lines;
pub(crate) mod list;
mod quoted;
mod words;

pub(crate) use decode::NOT_UTF_8;
pub use decode::{NotUtf8, decode, decode_or_windows_1252};
pub use error::ParseError;
pub(crate) use error::excerpt;
pub use lines::{Lines, lines};
#[cfg(any(feature = "json", feature = "proptest"))]
pub(crate) use quoted::outside_quotes;
pub use quoted::{Quoted, is_control};
pub use words::Words;

/// The form in which names are compared, so that letter case does not matter in any script.
pub fn fold(name: &str) -> String {
    // Going through upper case joins `ß` with `ss`; going by character joins the two sigmas.
    let lower = name.chars().flat_map(char::to_lowercase);
    lower
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect()
}
