//! The settings that change the rules, each in a file of its own.
//!
//! The rules beside this folder are those of the default settings, and call in here where a setting
//! has its say. What they call is marked cold, so that it stays out of the way of a plain game.

pub(super) mod capitals;
pub(super) mod deck;
mod defence;
mod goal;
pub(super) mod last_round;
pub(super) mod neutral;
pub(super) mod secret_missions;
pub(super) mod set_up;

pub(super) use goal::Secret;
