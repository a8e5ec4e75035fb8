use std::fmt::Debug;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestError, TestRunner};
use tabletop_kit::strategies::{Games, Playthrough};
use tabletop_kit::{Game, Record, Viewer};

use crate::toy::{Command, Event, Sound, Stubborn};

fn runner(seed: u64, cases: u32) -> TestRunner {
    TestRunner::new(ProptestConfig {
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..ProptestConfig::with_cases(cases)
    })
}

fn sample<S: Strategy>(strategy: S) -> Vec<S::Value> {
    let mut runner = runner(1, 100);
    let case = |_| strategy.new_tree(&mut runner).unwrap().current();
    (0..100).map(case).collect()
}

/// What the runner reports against a false property.
fn shrunk<S: Strategy<Value: Debug>>(
    strategy: S,
    mut runner: TestRunner,
    holds: impl Fn(&S::Value) -> bool,
) -> S::Value {
    let verdict = runner.run(&strategy, |value| {
        prop_assert!(holds(&value));
        Ok(())
    });
    let Err(TestError::Fail(_, value)) = verdict else {
        panic!("the property is false")
    };
    assert!(!holds(&value));
    value
}

fn is_far(game: &Sound) -> bool {
    let places = game.view(Viewer::Spectator).public.places;
    places.iter().any(|&place| place >= 5)
}

#[test]
fn steps_join_up_and_hold_every_event_and_draw() {
    let mut draws = 0;
    for game in sample(Games::<Sound>::new()) {
        let (steps, states) = (Vec::from_iter(game.steps()), Vec::from_iter(game.states()));
        assert_eq!(steps.len(), game.record().moves().len());
        for (step, pair) in steps.iter().zip(states.windows(2)) {
            assert_eq!([step.before(), step.after()], [&pair[0], &pair[1]]);
            let (mut again, mut script) = (step.before().clone(), step.script());
            let events = script.apply(&mut again, step.seat(), step.command());
            assert_eq!((&again, &*events.unwrap()), (step.after(), step.events()));
            assert_eq!(script.finish(), Ok(()));
            assert!(step.draws().iter().all(|draw| draw.below == 4));
            draws += step.draws().len();
        }
        let events = steps.iter().flat_map(|step| step.events());
        assert!(events.eq(&game.events()[2..]));
    }
    assert!(draws > 100);
}

#[test]
fn a_failure_shrinks_to_its_move_and_prints_as_a_record_with_the_events() {
    for seed in 0..20 {
        // With few cases the runner allows few tries.
        let game = shrunk(Games::<Sound>::new(), runner(seed, 16), |it| {
            !is_far(it.game())
        });
        let far: Vec<_> = game.states().map(|state| is_far(&state)).collect();
        assert_eq!(far, [false, true], "{game:?}");
        let text = format!("{game:?}");
        assert_eq!(text.parse::<Record<Sound>>().as_ref(), Ok(game.record()));
        let last = game.events().last().unwrap();
        assert!(
            text.contains(&format!("\n# {}\ntabletop-record 1\n", game.show(last))),
            "{text}"
        );
    }
}

#[test]
fn a_failure_that_needs_two_moves_keeps_little_else() {
    let leaps_four_once_at_most = |game: &Playthrough<Sound>| {
        let fours = game
            .events()
            .iter()
            .filter(|it| matches!(it, Event::Went(_, 4)));
        fours.count() < 2
    };
    for seed in 0..10 {
        let game = shrunk(
            Games::<Sound>::new(),
            runner(seed, 256),
            leaps_four_once_at_most,
        );
        // The seats leap in turn, or one seat does while the other passes.
        assert!(game.record().moves().len() <= 4, "{game:?}");
    }
}

#[test]
fn the_other_arguments_of_a_test_shrink_too() {
    let cases = (Games::<Sound>::new(), 0..1000u32);
    let (game, number) = shrunk(cases, runner(1, 256), |(game, number)| {
        !is_far(game.game()) || *number < 10
    });
    assert_eq!((game.record().moves().len(), number), (1, 10));
}

#[test]
fn the_length_and_the_guide_can_be_set() {
    let games = sample(
        Games::<Sound>::new()
            .longest(7)
            .guide(|| Stubborn(Command::Pass)),
    );
    let lengths = games.iter().map(|game| game.record().moves().len());
    assert_eq!(lengths.max(), Some(7));
    let moves = Vec::from_iter(games.iter().flat_map(|game| game.record().moves()));
    let passes = moves.iter().filter(|it| it.command() == Command::Pass);
    assert!(passes.count() > moves.len() * 3 / 4);
}

#[test]
fn positions_are_unfinished_and_from_anywhere_in_a_game() {
    let positions = sample(Games::<Sound>::new().positions());
    for position in &positions {
        assert!(position.record().moves().is_empty() && !position.status().is_over());
    }
    let far = positions.iter().filter(|it| is_far(it.game())).count();
    assert!((10..60).contains(&far), "{far}");
    shrunk(Games::<Sound>::new().positions(), runner(1, 64), |it| {
        !is_far(it.game())
    });
}
