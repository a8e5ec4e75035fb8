//! Each rule, each refusal and each bound, with a test of its own.

mod classic;
mod shared_sea;
