//! How a failing game is printed.

use tabletop_kit::laws::Lawful;
use tabletop_kit::strategies::{Games, Playthrough};
use tabletop_kit::{Engine, Record};

use crate::{Risk, for_all_five, samples};

fn what_is_printed_loads_as_the_same_record<G: Lawful>() {
    for game in samples(Games::<G>::new().longest(5), 8) {
        assert_eq!(
            format!("{game:?}").parse::<Record<G>>().as_ref(),
            Ok(game.record())
        );
    }
}

for_all_five!(what_is_printed_loads_as_the_same_record);

#[test]
fn the_last_move_comes_first_and_settings_with_their_defaults_are_left_out() {
    use risk_core::missions::{Config, Missions};

    let mut engine = Engine::<Missions>::new(Config::builder().seats(3).build().unwrap(), 1);
    engine
        .apply(tabletop_kit::Seat::THIRD, engine.parse("resign").unwrap())
        .unwrap();
    let text = format!("{:?}", Playthrough::from(engine));
    assert!(
        text.starts_with("\n# The last move was `resign` from seat 3.\n# Seat 3 resigned"),
        "{text}"
    );
    assert!(
        text.ends_with("\n\nother-settings default\nseats 3\n\nseed 1\n3 resign\n"),
        "{text}"
    );
}

#[test]
fn a_bad_setting_is_not_taken_for_one_that_was_left_out() {
    let head =
        "tabletop-record 1\ngame risk\nrule-set classic\nrules-version 2\nother-settings default\n";
    assert!(
        format!("{head}seats 3\nseed 1")
            .parse::<Record<Risk>>()
            .is_ok()
    );
    let error = format!("{head}seats 9\nseed 1")
        .parse::<Record<Risk>>()
        .unwrap_err();
    assert_eq!(error.line(), Some(6), "{error}");
}
