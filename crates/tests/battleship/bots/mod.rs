//! The bots: that they play legally, and how well.

mod playing;
mod simple;
mod strength;
mod volleys;
