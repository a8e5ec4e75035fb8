//! Invariants of your own over generated Risk games: `cargo run --example property_test [SEED]`.
//!
//! In a test you would write `proptest! { #[test] fn holds(game in strategies::games()) { … } }`.
//! This runs the properties by hand, so that it can show one failing.

use risk_core::laws::Checker;
use risk_core::missions::strategies::{self, Playthrough};
use risk_core::missions::{Command, Config, Event, Missions};
use risk_core::proptest::prelude::*;
use risk_core::proptest::test_runner::{RngSeed, TestError, TestRunner};
use risk_core::{Game, Unit, UnitTable, Viewer};

/// True: at every moment, a territory has an owner exactly when it has units.
fn owners_have_units(game: Playthrough<Missions>) -> Result<(), TestCaseError> {
    for state in game.states() {
        let view = state.view(Viewer::Spectator);
        for territory in view.map().territories() {
            prop_assert_eq!(
                view.owner(territory).is_some(),
                !view.army(territory).is_empty()
            );
        }
    }
    Ok(())
}

/// False, to show how a failure looks.
fn nothing_is_ever_captured(game: Playthrough<Missions>) -> Result<(), TestCaseError> {
    let is_capture = |event: &Event| matches!(event, Event::Captured { .. });
    for step in game.steps() {
        prop_assert!(!step.events().iter().any(is_capture), "{:?}", step);
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed: u64 = std::env::args().nth(1).as_deref().unwrap_or("42").parse()?;
    let runner = || {
        let rng_seed = RngSeed::Fixed(seed);
        let defaults = ProptestConfig::with_cases(64);
        TestRunner::new(ProptestConfig {
            rng_seed,
            failure_persistence: None,
            ..defaults
        })
    };

    runner().run(&strategies::games(), owners_have_units)?;
    println!("Owners have units, in games on every kind of config.");

    let cheap_cannons = UnitTable::builder().cost(Unit::Cannon, 4).build()?;
    let house_rules = Config::builder().seats(2).units(cheap_cannons).build()?;
    let tried = Checker::<Missions>::new()
        .config(house_rules.clone())
        .step_invariant("only an attack or a new turn takes luck", |step| {
            let is_attack = matches!(step.command(), Command::Attack { .. });
            step.draws().is_empty() || is_attack || step.after().turn() > step.before().turn()
        })
        .games(8)
        .seed(seed)
        .run()?;
    println!(
        "With cheap cannons the seven laws and one more hold, over {} commands.",
        tried.commands()
    );

    let games = strategies::games_on(Just(house_rules));
    if let Err(TestError::Fail(_, game)) = runner().run(&games, nothing_is_ever_captured) {
        println!("A false property shrinks to one move, which prints as a record:\n{game:?}");
    }
    Ok(())
}
