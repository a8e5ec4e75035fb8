use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestError, TestRunner};
use tabletop_kit::laws::{Checker, Law, Lawful};
use tabletop_kit::{Game, Record, Viewer, strategies};

use crate::toy::{Sound, Toy, flaw};

#[test]
fn a_sound_game_passes_and_is_really_tried() {
    let tried = Checker::<Sound>::new().run().unwrap();
    assert_eq!(tried.games(), 64);
    assert!(
        tried.finished() > 20 && tried.set_up() > 5 && tried.commands() > 500,
        "{tried:?}"
    );
    assert!(
        tried.refusals() > 500 && tried.bulk_forms() > 100 && tried.worlds() > 500,
        "{tried:?}"
    );
    assert_eq!(Checker::<Sound>::new().run(), Ok(tried));
    assert_ne!(Checker::<Sound>::new().seed(1).run(), Ok(tried));
}

macro_rules! caught {
    ($($test:ident: $flaw:ident breaks $law:ident, $reason:literal;)+) => {$(
        #[test]
        fn $test() {
            let violation = Checker::<Toy<{ flaw::$flaw }>>::new().run().unwrap_err();
            assert_eq!(violation.law(), Law::$law, "{violation}");
            assert!(violation.reason().contains($reason), "{violation}");
            assert!(violation.record().starts_with("tabletop-record 1\n"), "{violation}");
            assert!(violation.record().lines().count() <= 20, "{violation}");
        }
    )+};
}

caught! {
    a_listed_command_that_is_refused: LISTS_TOO_MUCH breaks Listing, "`leap` from seat";
    an_accepted_command_that_is_not_listed: LISTS_TOO_LITTLE breaks Listing, "is not listed";
    a_bulk_form_unlike_its_run: BULK_DIFFERS breaks Listing, "its run";
    a_refusal_that_changes_the_game: REFUSAL_CHANGES breaks Refusal, "changed the game";
    a_refusal_with_an_event: REFUSAL_EMITS breaks Refusal, "has events";
    a_refusal_that_moves_the_dice: REFUSAL_DRAWS breaks Refusal, "drew chance";
    a_count_that_wraps: PANICS breaks Refusal, "Step(255) from seat";
    a_command_listed_out_of_turn: LISTS_OUT_OF_TURN breaks Turns, "commands at";
    a_finished_game_that_plays_on: PLAYS_ON breaks Turns, "a finished game accepted";
    a_world_that_looks_different: WORLD_FORGETS breaks Sampling, "can tell";
    a_world_that_is_invalid: WORLD_INVALID breaks Sampling, "a goal is below 6";
    an_event_that_tells_a_secret: EVENT_LEAKS breaks Secrecy, "sees one of";
    an_error_that_tells_a_secret: ERROR_LEAKS breaks Secrecy, "by a secret";
    a_command_that_prints_as_another: COMMAND_MISPRINTS breaks Text, "parses as";
    a_config_that_prints_as_another: CONFIG_MISPRINTS breaks Text, "is read back as";
    luck_from_outside_the_seed: OUTSIDE_LUCK breaks Replay, "goes another way";
}

#[test]
fn a_failing_property_shrinks_to_a_short_game_that_prints_as_its_record() {
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let nobody_gets_far = |game: strategies::Playthrough<Sound>| {
        prop_assert!(
            game.view(Viewer::Spectator)
                .public
                .places
                .iter()
                .all(|&place| place < 3)
        );
        Ok(())
    };
    let result = TestRunner::new(config).run(&strategies::games(Sound::configs()), nobody_gets_far);
    let Err(TestError::Fail(_, game)) = result else {
        panic!("the property is false")
    };
    let record: Record<Sound> = format!("{game:?}").parse().unwrap();
    assert_eq!(&record, game.record());
    let far: Vec<_> = game
        .states()
        .map(|state| {
            state
                .view(Viewer::Spectator)
                .public
                .places
                .iter()
                .any(|&place| place >= 3)
        })
        .collect();
    assert_eq!(far.iter().position(|&far| far), Some(record.moves().len()));
}
