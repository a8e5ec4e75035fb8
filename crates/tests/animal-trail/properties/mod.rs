//! What holds over whole games: the laws, fairness, odds, records and JSON.

mod fairness;
mod games;
mod odds;
mod reading;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
