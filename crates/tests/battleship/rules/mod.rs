//! Each rule, each refusal and each bound, with a test of its own.

mod chart;
mod classic;
mod nouns;
mod shared_sea;
mod support;
