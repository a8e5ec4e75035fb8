//! What holds at a table of every rule set.

mod choices;
mod events;
mod json;
mod secrets;
mod talk;

use animal_trail_core::kit::strategies;
use animal_trail_core::laws::Lawful;
use animal_trail_core::proptest::strategy::{Strategy, ValueTree};
use animal_trail_core::proptest::test_runner::TestRunner;
use animal_trail_core::{AnimalTrail, Catalog, Engine, Hosted};
use battleship_core::shared_sea::SharedSea;
use risk_core::missions::Missions;

fn catalog() -> Catalog {
    Catalog::new()
        .with::<AnimalTrail>()
        .with::<SharedSea>()
        .with::<battleship_core::classic::Classic>()
        .with::<Missions>()
        .with::<risk_core::classic::Classic>()
}

/// So many values of a strategy, the same on every run.
fn samples<S: Strategy>(strategy: S, count: usize) -> Vec<S::Value> {
    let mut runner = TestRunner::deterministic();
    let sample = |_| strategy.new_tree(&mut runner).unwrap().current();
    (0..count).map(sample).collect()
}

/// Moments from the start to the end of games under every kind of setting.
fn moments<G: Lawful>() -> Vec<Engine<G>> {
    let games = samples(strategies::games::<G>(G::configs()), 24);
    let moments = games.iter().flat_map(|game| {
        let moves = game.record().moves().len();
        [0, 1, 3, 6, 11, 15, 16]
            .map(|part| Engine::replay(&game.record().prefix(moves * part / 16)))
    });
    moments.collect()
}

fn check<G: Lawful + Hosted>() {
    let moments = moments::<G>();
    choices::are_exactly_the_legal_commands(&moments);
    json::fits_its_schemas_and_loads(&moments);
    secrets::stay_hidden(&moments);
    talk::takes_any_line(&moments);
}

#[test]
fn animal_trail() {
    check::<AnimalTrail>();
}

#[test]
fn shared_sea() {
    check::<SharedSea>();
}

#[test]
fn classic_battleship() {
    check::<battleship_core::classic::Classic>();
}

#[test]
fn missions() {
    check::<Missions>();
}

#[test]
fn classic_risk() {
    check::<risk_core::classic::Classic>();
}
