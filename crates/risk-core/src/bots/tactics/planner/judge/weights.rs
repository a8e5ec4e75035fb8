//! The fitted numbers, which turn a seat's features into a score.
//!
//! They are the tables in `weights/`, written by `cargo bench -p benches --bench fit`.

use std::fmt;
use std::sync::LazyLock;

use super::curves::{exp, most};
use super::features::{FEATURES, Values};
use crate::MAX_SEATS;

/// The weighted sums that are taken of a seat's features.
pub const SUMS: usize = 24;

/// A seat's score is made of weighted sums of its features. The first counts as it is, and each of
/// the others only when it is positive, which lets one feature matter more or less as others change.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// For each feature, its weight in each sum.
    pub features: [[f32; SUMS]; FEATURES.len()],
    /// The weight of each sum in the score.
    pub sums: [f32; SUMS],
}

macro_rules! fitted {
    ($file:literal) => {
        LazyLock::new(|| Weights::parse(include_str!($file)).expect("a test reads this table"))
    };
}

/// The classic rules, played for the world.
pub(crate) static WORLD: LazyLock<Weights> = fitted!("../weights/world.txt");
/// The classic rules, played for a mission, the capitals or the count after a last round.
pub(crate) static GOALS: LazyLock<Weights> = fitted!("../weights/goals.txt");
/// The `missions` rule set.
pub(crate) static MISSIONS: LazyLock<Weights> = fitted!("../weights/missions.txt");

impl Weights {
    /// Reads a table as it is displayed. A feature without a row has no weight.
    pub fn parse(table: &str) -> Option<Self> {
        let mut weights = Self {
            features: [[0.0; SUMS]; FEATURES.len()],
            sums: [0.0; SUMS],
        };
        for line in table.lines() {
            let mut words = line.split_whitespace();
            let row = match words.next()? {
                "SUMS" => &mut weights.sums,
                name => &mut weights.features[FEATURES.iter().position(|&it| it == name)?],
            };
            let numbers: Option<Vec<f32>> = words.map(|word| word.parse().ok()).collect();
            *row = numbers?.try_into().ok()?;
        }
        Some(weights)
    }

    /// What each sum comes to for a seat.
    pub fn sums_of(&self, values: &Values) -> [f32; SUMS] {
        let mut sums = [0.0; SUMS];
        for (&value, row) in values.iter().zip(&self.features) {
            if value != 0.0 {
                for sum in 0..SUMS {
                    sums[sum] += value * row[sum];
                }
            }
        }
        for sum in &mut sums[1..] {
            *sum = most(*sum, 0.0);
        }
        sums
    }

    /// The score of a seat with these sums.
    pub fn score(&self, sums: &[f32; SUMS]) -> f32 {
        sums.iter().zip(&self.sums).map(|(sum, it)| sum * it).sum()
    }

    /// Each seat's chance of winning. A point of score multiplies its odds by `e`.
    pub fn chances(scores: &[f32]) -> [f32; MAX_SEATS] {
        let best = scores.iter().copied().fold(f32::MIN, most);
        let mut odds = [0.0; MAX_SEATS];
        for (odds, score) in odds.iter_mut().zip(scores) {
            *odds = exp(score - best);
        }
        let all: f32 = odds.iter().sum();
        odds.map(|odds| odds / all)
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = FEATURES.iter().zip(&self.features);
        for (name, row) in rows.chain([(&"SUMS", &self.sums)]) {
            write!(f, "{name:17}")?;
            row.iter().try_for_each(|it| write!(f, " {it:6.3}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_has_a_row_for_each_feature() {
        let tables = [
            (&WORLD, include_str!("../weights/world.txt")),
            (&GOALS, include_str!("../weights/goals.txt")),
            (&MISSIONS, include_str!("../weights/missions.txt")),
        ];
        for (weights, table) in tables {
            assert!(weights.to_string().lines().eq(table.lines()));
        }
    }
}
