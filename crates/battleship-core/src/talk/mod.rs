//! Playing by typed lines: forgiving commands, text boards, help and news.

pub(crate) mod classic;
pub(crate) mod shared_sea;
mod typed_line;

pub use tabletop_kit::talk::*;
