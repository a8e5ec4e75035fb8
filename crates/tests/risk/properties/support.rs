//! What lets one test serve both rule sets.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestCaseResult, TestRng, TestRunner};
use risk_core::classic::{self, Classic};
use risk_core::kit::strategies::Playthrough;
use risk_core::laws::Lawful;
use risk_core::missions::{self, Missions};
use risk_core::{Engine, Error, Limits, Map, Roster};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) trait Json: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Json for T {}

pub(crate) trait RuleSet:
    Lawful<Error = Error, Config: Json, Command: Json, Event: Json> + Roster
{
    fn config(map: Map, seats: usize) -> Self::Config;
    fn view_to_json(view: &Self::View<'_>) -> String;
    fn view_from_json(json: &str) -> serde_json::Result<Self::View<'static>>;
    /// A view copies the board under fog, and the hands of partners. Otherwise it borrows.
    fn has_views_that_copy(&self) -> bool;
}

macro_rules! rule_set {
    ($game:ty, $module:ident, $copies:expr) => {
        impl RuleSet for $game {
            fn config(map: Map, seats: usize) -> $module::Config {
                $module::Config::builder()
                    .map(map)
                    .seats(seats)
                    .build()
                    .unwrap()
            }

            fn view_to_json(view: &$module::View<'_>) -> String {
                serde_json::to_string(view).unwrap()
            }

            fn view_from_json(json: &str) -> serde_json::Result<$module::View<'static>> {
                serde_json::from_str(json)
            }

            fn has_views_that_copy(&self) -> bool {
                $copies(self.rules().settings())
            }
        }
    };
}
rule_set!(Missions, missions, |_| false);
rule_set!(Classic, classic, |it: &classic::ConfigBuilder| it.fog
    || it.teams.is_some());

/// Makes a test for each rule set of each of these generic functions.
macro_rules! for_both {
    ($($test:ident),* $(,)?) => {
        mod in_missions {
            $(#[test] fn $test() { super::$test::<risk_core::missions::Missions>(); })*
        }
        mod in_classic {
            $(#[test] fn $test() { super::$test::<risk_core::classic::Classic>(); })*
        }
    };
}
pub(crate) use for_both;

/// Checks a property on the same cases in every run.
#[track_caller]
pub(crate) fn check<S: Strategy>(
    cases: u32,
    strategy: S,
    test: impl Fn(S::Value) -> TestCaseResult,
) {
    let config = Config {
        cases,
        failure_persistence: None,
        ..Config::default()
    };
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    if let Err(failure) = TestRunner::new_with_rng(config, rng).run(&strategy, test) {
        panic!("{failure}");
    }
}

pub(crate) fn games<G: RuleSet>() -> BoxedStrategy<Playthrough<G>> {
    risk_core::kit::strategies::games(G::configs())
}

pub(crate) fn random_bots<G: RuleSet>(seats: usize) -> Vec<G::Bot> {
    vec![G::bot("random").unwrap(); seats]
}

/// A game of `random` bots, for at most so many turns.
pub(crate) fn played<G: RuleSet>(config: G::Config, seed: u64, turns: u32) -> Engine<G> {
    let mut engine = Engine::<G>::new(config, seed);
    let mut bots = random_bots::<G>(engine.game().seat_count());
    engine
        .play(&mut bots, Limits::default().with_turns(turns))
        .unwrap();
    engine
}

/// Territories in a ring, three to a region, with names that need care.
pub(crate) fn ring(size: usize) -> Map {
    let odd = ["Île \"Nord\"", "wild", "a, b # c", "東京"];
    let name = |index: usize| {
        odd.get(index % size)
            .map_or((index % size).to_string(), |&name| name.into())
    };
    let mut map = Map::builder();
    for index in 0..size {
        let region = format!("Region {}", index / 3 / size.div_ceil(600));
        if index % (3 * size.div_ceil(600)) == 0 {
            map = map.region(&region, 2);
        }
        map = map.territory(name(index), &region);
    }
    let join = |map: risk_core::MapBuilder, index| map.border(name(index), name(index + 1));
    (0..size).fold(map, join).build().unwrap()
}
