//! Both rule sets by typed lines. All that they have in common is written once, for any
//! [`RiskView`](crate::RiskView).

mod board;
mod classic;
mod commands;
mod grammar;
mod guide;
mod line;
mod look;
mod missions;
mod names;
mod news;
mod odds;
mod rule_set;
mod world;

pub(crate) use classic::ClassicTalk;
pub(crate) use missions::MissionsTalk;
pub use tabletop_kit::talk::*;

/// The languages that are built into this crate.
pub fn translations() -> &'static tabletop_kit::Translations {
    tabletop_kit::translations!()
}
