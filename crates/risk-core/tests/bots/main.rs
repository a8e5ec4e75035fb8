//! The odds and the bots.

mod dice;
mod odds;
