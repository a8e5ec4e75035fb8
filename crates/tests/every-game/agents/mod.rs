//! What every rule set gives to a search and to a learner.

mod encoding;
mod environment;
mod keys;
mod outcomes;
