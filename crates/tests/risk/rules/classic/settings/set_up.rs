//! Other ways of placing the starting armies, and other numbers of them.

use risk_core::classic::{Classic, Deal, Phase, SetUp};
use risk_core::{ConfigError, Error, MAX_UNITS, PositionError, RiskView, Script, Status};

use super::{board, builder, check_kept, fault, opened};
use crate::support::{ONE, THREE, TWO};

#[test]
fn at_once_a_seat_keeps_the_go_until_it_has_placed_all() {
    let mut table = opened(builder(3).set_up(SetUp::AtOnce).starting_armies(6));
    assert_eq!(
        table.refusal(r#"place 5 on "0""#),
        Error::ReserveExceeded { reserve: 4 }
    );
    table.tell(r#"place 3 on "0""#, &[]);
    assert_eq!(table.seen_by(ONE).placeable(), 1);
    table.tell(r#"place 1 on "3""#, &[]);
    assert_eq!(table.seen_by(TWO).placeable(), 4);
    table.resign(TWO);
    check_kept(&table);
    assert_eq!(table.status(), Status::Turn(THREE));
    assert_eq!(
        table.tell(r#"place 4 on "5""#, &[])[1],
        "Seat 1 started turn 1."
    );
    assert_eq!(table.armies(), [4, 1, 1, 2, 1, 5]);
}

#[test]
fn at_random_each_army_goes_to_any_territory_of_its_side() {
    let config = builder(2)
        .neutral(true)
        .set_up(SetUp::Random)
        .starting_armies(5)
        .build()
        .unwrap();
    let mut script = Script::new([[0; 5].as_slice(), &[0, 1, 0], &[1, 1, 1], &[0, 0, 0]].concat());
    let (_, events) = script.start::<Classic>(&config).unwrap();
    script.finish().unwrap();
    assert_eq!(
        crate::support::Scripted::unshuffled(config).told(&events[9..14]),
        [
            "Seat 1 placed 2 armies on 0.",
            "Seat 1 placed 1 army on 3.",
            "Seat 2 placed 3 armies on 4.",
            "The neutral army got 3 armies on 2.",
            "Seat 1 started turn 1.",
        ]
    );
}

#[test]
fn after_a_draft_chance_places_the_rest_with_the_last_claim() {
    let random = || builder(2).set_up(SetUp::Random).starting_armies(4);
    let mut table = opened(random().deal(Deal::Draft));
    for index in 0..5 {
        table.play(&format!(r#"claim "{index}""#));
    }
    table.tell(r#"claim "5""#, &[3, 1]);
    assert_eq!(
        (table.armies(), table.view().turn()),
        ([1, 2, 1, 1, 2, 1], 1)
    );
    let placing = board([(1, 1), (2, 1), (1, 1), (2, 1), (1, 1), (2, 1)]).phase(Phase::SetUp);
    assert_eq!(
        fault(random(), placing.reserve(ONE, 1)),
        PositionError::NoSuchPhase
    );
}

#[test]
fn the_starting_armies_are_at_least_one_for_each_territory_of_a_share() {
    let built = |armies| {
        builder(4)
            .starting_armies(armies)
            .build()
            .map(|config| config.rules().starting_units())
    };
    assert_eq!([2, MAX_UNITS].map(built), [Ok(2), Ok(MAX_UNITS)]);
    for armies in [0, 1, MAX_UNITS + 1] {
        assert_eq!(
            built(armies),
            Err(ConfigError::StartingArmies { armies, least: 2 })
        );
    }
}
