//! What holds for every rule set.

mod agents;
mod failures;
mod golden;
mod house;
mod languages;
mod tables;

use animal_trail_core::{AnimalTrail, Catalog};
use battleship_core::classic::Classic as Battleship;
use battleship_core::shared_sea::SharedSea;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use risk_core::classic::Classic as Risk;
use risk_core::missions::Missions;

/// Makes five tests of each generic function.
macro_rules! for_all_five {
    ($($test:ident),+) => {$(
        mod $test {
            crate::for_all_five!(@$test: trail AnimalTrail, shared_sea SharedSea,
                battleship Battleship, missions Missions, risk Risk);
        }
    )+};
    (@$test:ident: $($name:ident $game:ident),+) => {$(
        #[test]
        fn $name() {
            super::$test::<crate::$game>();
        }
    )+};
}
use for_all_five;

fn catalog() -> Catalog {
    Catalog::new()
        .with::<AnimalTrail>()
        .with::<SharedSea>()
        .with::<Battleship>()
        .with::<Missions>()
        .with::<Risk>()
}

/// So many values of a strategy, the same on every run.
fn samples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    let sample = |_| strategy.new_tree(&mut runner).unwrap().current();
    (0..count).map(sample).collect()
}
