//! The odds and the bots.

mod odds;
