//! Seeded property runs, and a test of uniformity.

use std::collections::HashMap;
use std::hash::Hash;

use battleship_core::classic::ConfigBuilder;
use proptest::strategy::Strategy;
use proptest::test_runner::{self, RngAlgorithm, TestRng, TestRunner};

use super::board;

/// Holds `property`, which asserts, to the same `cases` values in every run.
pub(crate) fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let settings = test_runner::Config {
        cases,
        failure_persistence: None,
        ..Default::default()
    };
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let verdict = TestRunner::new_with_rng(settings, rng).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    verdict.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Whether all `kinds` occur, and as evenly as chance would have them: Pearson's statistic must be
/// within five standard deviations of its mean.
pub(crate) fn is_uniform<T: Eq + Hash>(kinds: usize, samples: impl IntoIterator<Item = T>) -> bool {
    let mut counts = HashMap::<T, f64>::new();
    samples
        .into_iter()
        .for_each(|sample| *counts.entry(sample).or_default() += 1.0);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    let statistic: f64 = counts
        .values()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    let freedom = (kinds - 1) as f64;
    counts.len() == kinds && statistic < freedom + 5.0 * (2.0 * freedom).sqrt()
}

/// The common fleet that is played without contact.
pub(crate) fn ten_ships() -> ConfigBuilder {
    board("10x10", "4,3,3,2,2,2,1,1,1,1").contact(battleship_core::Contact::Forbidden)
}
