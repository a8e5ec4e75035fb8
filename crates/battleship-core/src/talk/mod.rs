//! Playing by typed lines: forgiving commands, text boards, help and news.

pub(crate) mod classic;
mod classic_boards;
mod classic_reading;
pub(crate) mod shared_sea;
mod typed_line;

pub use tabletop_kit::talk::*;
