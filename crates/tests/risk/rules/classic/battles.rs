//! Attacks, moving in, and the end.

use risk_core::classic::{Classic, Event, Phase, Position, attack_until_it_falls};
use risk_core::{Engine, Error, Outcome, Standing, Status};

use super::{base, config, table};
use crate::support::{ONE, Scripted, THREE, TWO, at, won_by};

fn attack(armies: u32) -> String {
    format!(r#"attack "Kamchatka" from "Alaska" with {armies}"#)
}

fn armies(table: &Scripted<Classic>) -> [u32; 2] {
    ["Alaska", "Kamchatka"].map(|name| table.view().armies(at(name)))
}

fn defended(armies: u32) -> Position {
    base().hold(TWO, at("Kamchatka"), armies)
}

/// The first seat has just taken Kamchatka with two dice.
fn captured(position: Position) -> Scripted<Classic> {
    let mut table = table(position);
    let events = table.roll(&attack(2), &[1, 6, 5]);
    assert_eq!(
        events[1..],
        [Event::Captured {
            seat: ONE,
            territory: at("Kamchatka"),
            loser: TWO
        }]
    );
    table
}

fn moved_in(armies: u32) -> Event {
    Event::MovedIn {
        seat: ONE,
        from: at("Alaska"),
        to: at("Kamchatka"),
        armies,
    }
}

#[test]
fn the_defender_rolls_two_dice_if_it_can_and_wins_ties() {
    let rounds: [(u32, u32, &[u32], [u32; 2]); 5] = [
        (3, 5, &[1, 5, 6, 4, 5], [10, 3]),
        (3, 5, &[6, 3, 2, 3, 5], [9, 4]),
        (2, 2, &[4, 6, 6, 4], [8, 2]),
        (1, 2, &[6, 5, 5], [10, 1]),
        (3, 1, &[2, 3, 1, 3], [9, 1]),
    ];
    for (dice, garrison, faces, left) in rounds {
        let mut table = table(defended(garrison));
        let events = table.roll(&attack(dice), faces);
        assert!(matches!(
            events[..],
            [Event::Fought {
                seat: ONE,
                defender: TWO,
                ..
            }]
        ));
        assert_eq!((armies(&table), table.view().has_captured()), (left, false));
        assert_eq!(
            [ONE, TWO].map(|seat| table.view().board().unit_count(seat)),
            [left[0], 39 + left[1]]
        );
    }
}

#[test]
fn an_attack_has_one_to_three_armies_and_leaves_one_out() {
    for size in [0, 4, u32::MAX] {
        assert_eq!(
            table(base()).refusal(&attack(size)),
            Error::SquadSize { size }
        );
    }
    for present in [1, 3] {
        let (territory, table) = (at("Alaska"), table(base().hold(ONE, at("Alaska"), present)));
        assert_eq!(
            table.refusal(&attack(present)),
            Error::NoneLeftBehind { territory, present }
        );
    }
    let own = table(base().hold(ONE, at("Kamchatka"), 1)).refusal(&attack(1));
    assert_eq!(
        own,
        Error::OwnTerritory {
            territory: at("Kamchatka")
        }
    );
}

#[test]
fn after_a_capture_at_least_as_many_as_rolled_move_in_leaving_one() {
    let mut table = captured(base());
    assert_eq!(
        table.view().phase(),
        Phase::MoveIn {
            from: at("Alaska"),
            to: at("Kamchatka"),
            least: 2
        }
    );
    assert_eq!(
        table.listed(),
        (2..=9)
            .map(|armies| format!("move-in {armies}"))
            .collect::<Vec<_>>()
    );
    for armies in [0, 1, 10, u32::MAX] {
        assert_eq!(
            table.refusal(&format!("move-in {armies}")),
            Error::MoveInCount { least: 2, most: 9 }
        );
    }
    for other in [
        &attack(1),
        r#"place 1 on "Alaska""#,
        r#"fortify "Kamchatka" from "Alaska" with 1"#,
        "end",
    ] {
        assert_eq!(
            table.refusal(other),
            Error::MustMoveIn {
                territory: at("Kamchatka")
            }
        );
    }
    assert_eq!(table.play("move-in 9"), [moved_in(9)]);
    assert_eq!(
        (armies(&table), table.view().phase()),
        ([1, 9], Phase::Attack)
    );
    assert_eq!(table.refusal("move-in 1"), Error::NothingCaptured);
}

#[test]
fn if_the_captor_resigns_the_least_move_in_and_it_draws_no_card() {
    let mut table = captured(base());
    let started = Event::TurnStarted { seat: TWO, turn: 2 };
    assert_eq!(
        table.resign(ONE)[..3],
        [Event::Resigned { seat: ONE }, moved_in(2), started]
    );
    assert_eq!(
        (
            armies(&table),
            table.view().hand_size(ONE),
            table.view().has_captured()
        ),
        ([8, 2], 0, false)
    );
}

#[test]
fn another_seats_resignation_leaves_the_captor_its_choice_unless_it_ends_the_game() {
    let mut table = captured(base());
    assert_eq!(table.resign(THREE), [Event::Resigned { seat: THREE }]);
    let over = Event::GameOver {
        outcome: Outcome::Win(ONE),
    };
    assert_eq!(
        table.resign(TWO),
        [Event::Resigned { seat: TWO }, moved_in(2), over]
    );
    assert_eq!(
        (table.view().phase(), table.view().has_captured()),
        (Phase::Over, false)
    );
}

#[test]
fn eliminating_the_last_opponent_in_play_wins() {
    let cornered = || {
        base()
            .hold(TWO, at("Argentina"), 1)
            .hold(THREE, at("Kamchatka"), 1)
    };
    let mut going_on = table(cornered());
    assert_eq!(
        going_on.roll(&attack(1), &[2, 1])[2..],
        [Event::Eliminated {
            seat: THREE,
            by: ONE
        }]
    );
    assert_eq!(going_on.status(), Status::Turn(ONE));

    let mut ending = table(cornered().standing(TWO, Standing::Resigned));
    let events = ending.roll(&attack(3), &[2, 1, 1, 1]);
    assert_eq!(
        events[3..],
        [
            moved_in(3),
            Event::GameOver {
                outcome: Outcome::Win(ONE)
            }
        ]
    );
    assert_eq!((ending.status(), armies(&ending)), (won_by(ONE), [7, 3]));
}

#[test]
fn attacking_until_it_falls_stops_at_the_capture_or_at_the_last_army() {
    let (from, to) = (at("Alaska"), at("Kamchatka"));
    let mut engine = Engine::<Classic>::new(config(defended(2)).unwrap(), 1);
    attack_until_it_falls(&mut engine, ONE, from, to).unwrap();
    assert_eq!(
        engine.view(ONE).phase(),
        Phase::MoveIn { from, to, least: 3 }
    );

    let mut engine = Engine::<Classic>::new(config(defended(90)).unwrap(), 1);
    assert_eq!(
        attack_until_it_falls(&mut engine, ONE, from, to).unwrap(),
        engine.events()
    );
    let refusal = Error::NoneLeftBehind {
        territory: from,
        present: 1,
    };
    assert_eq!(
        attack_until_it_falls(&mut engine, ONE, from, to),
        Err(refusal)
    );
}
