//! Faults of other engines that concern seeds and saving.

use std::collections::HashSet;

use battleship_core::classic::{self, Classic, FireRule};
use battleship_core::shared_sea::{self, SharedSea};
use battleship_core::{Batch, Engine, Limits, Notation, Record, Roster, Seat, Seed};

fn salvo() -> classic::Config {
    classic::Config::builder()
        .fire(FireRule::Salvo)
        .build()
        .unwrap()
}

fn random_bots<G: Roster>() -> [G::Bot; 2] {
    [(); 2].map(|()| G::bot("random").unwrap())
}

fn played<G: Roster>(config: G::Config, seed: Seed) -> Engine<G> {
    let mut engine = Engine::new(config, seed);
    engine
        .play(&mut random_bots::<G>(), Limits::default())
        .unwrap();
    engine
}

/// No bot thinks here, and each command comes after junk and after a save and a load.
fn assert_the_commands_alone_decide<G: Notation + Roster>(config: G::Config) {
    let original = played::<G>(config.clone(), 5.into());
    let mut engine = Engine::<G>::new(config, 5);
    for made in original.record().moves() {
        engine = Engine::replay(&engine.record().to_string().parse::<Record<G>>().unwrap());
        for junk in [made.seat().opponent(), Seat::THIRD] {
            assert!(engine.apply(junk, made.command()).is_err());
        }
        engine.apply(made.seat(), made.command()).unwrap();
    }
    assert_eq!(
        (engine.game(), engine.events()),
        (original.game(), original.events())
    );
}

#[test]
fn junk_saving_and_a_bots_thinking_leave_the_game_as_it_was() {
    assert_the_commands_alone_decide::<Classic>(salvo());
    assert_the_commands_alone_decide::<SharedSea>(shared_sea::Config::hidden_sea());
}

#[test]
fn a_resumed_game_goes_on_as_the_uninterrupted_one() {
    let original = played::<Classic>(salvo(), 5.into());
    let mut bots = random_bots::<Classic>().map(Some);
    let mut resumed = Engine::resume(&original.record().prefix(61), &mut bots);
    resumed
        .play(&mut bots.map(Option::unwrap), Limits::default())
        .unwrap();
    assert_eq!(resumed.events(), original.events());
}

fn assert_a_batch_is_its_games<G: Roster>(config: G::Config) {
    let batch = Batch::<G>::new(config.clone(), 9);
    let summary = batch.run(0..40, random_bots::<G>).unwrap();
    assert_eq!(
        batch.parallel(true).run(0..40, random_bots::<G>).unwrap(),
        summary
    );
    let alone = Vec::from_iter(
        (0..40).map(|number| played::<G>(config.clone(), Seed::from(9).game(number))),
    );
    assert_eq!(
        alone
            .iter()
            .map(|engine| engine.record().moves().len() as u64)
            .sum::<u64>(),
        summary.commands()
    );
    assert_eq!(
        alone
            .iter()
            .map(|engine| &engine.events()[..8])
            .collect::<HashSet<_>>()
            .len(),
        40
    );
}

#[test]
fn the_games_of_a_batch_differ_and_repeat_on_any_number_of_threads() {
    assert_a_batch_is_its_games::<Classic>(salvo());
    assert_a_batch_is_its_games::<SharedSea>(shared_sea::Config::open_sea());
}
