//! Playing by typed lines: forgiving commands, text boards, help and news.

pub(crate) mod classic;
pub(crate) mod shared_sea;
mod typed_line;

pub use tabletop_kit::talk::*;

/// The languages that are built into this crate.
pub fn translations() -> &'static tabletop_kit::Translations {
    tabletop_kit::translations!()
}
