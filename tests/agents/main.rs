//! What every rule set gives to a search and to a learner.

mod encoding;
mod environment;
mod keys;
mod outcomes;

use risk_core::proptest::strategy::{Strategy, ValueTree};
use risk_core::proptest::test_runner::TestRunner;

pub(crate) use animal_trail_core::AnimalTrail;
pub(crate) use battleship_core::classic::Classic as Battleship;
pub(crate) use battleship_core::shared_sea::SharedSea;
pub(crate) use risk_core::classic::Classic as Risk;
pub(crate) use risk_core::missions::Missions;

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
pub(crate) use for_all_five;

/// So many values of a strategy, the same on every run.
fn samples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    let sample = |_| strategy.new_tree(&mut runner).unwrap().current();
    (0..count).map(sample).collect()
}
