//! The deal, the draft, and placing the starting armies.

use risk_core::classic::{Classic, Command, Config, Deal, Event, Phase, Position};
use risk_core::{Error, Script, Status};

use crate::support::{ONE, Scripted, THREE, TWO, nth, row, won_by};

/// Three seats in a row of 4, with 4 starting armies each.
fn config(deal: Deal) -> Config {
    Config::builder()
        .map(row(&[4]))
        .seats(3)
        .deal(deal)
        .build()
        .unwrap()
}

/// Has each seat in turn play its first legal command until the first turn starts, and gives those seats.
fn set_up(table: &mut Scripted<Classic>) -> Vec<u8> {
    let mut order = Vec::new();
    while table.view().turn() == 0 {
        order.push(table.status().seat().unwrap().number());
        table.play(&table.listed()[0]);
    }
    order
}

#[test]
fn territories_are_shuffled_and_dealt_round() {
    let mut script = Script::new([3, 1, 1]);
    let (_, events) = script.start::<Classic>(&config(Deal::All)).unwrap();
    script.finish().unwrap();
    let dealt = [(ONE, 3), (TWO, 2), (THREE, 0), (ONE, 1)];
    let dealt = dealt.map(|(seat, index)| Event::TerritoryDealt {
        seat,
        territory: nth(index),
    });
    let supplied =
        [(ONE, 2), (TWO, 3), (THREE, 3)].map(|(seat, reserve)| Event::Supplied { seat, reserve });
    assert_eq!(events, [&dealt[..], &supplied].concat());
}

#[test]
fn the_seats_place_one_army_each_in_turn_until_all_are_placed() {
    let mut table = Scripted::<Classic>::unshuffled(config(Deal::All));
    assert_eq!(table.refusal(r#"place 2 on "0""#), Error::OneAtATime);
    assert_eq!(table.refusal("end"), Error::ReserveUnspent { reserve: 2 });
    assert_eq!(
        table.refusal(r#"claim "1""#),
        Error::AlreadyClaimed { territory: nth(1) }
    );
    assert_eq!(table.listed(), [r#"place 1 on "0""#, r#"place 1 on "3""#]);
    assert_eq!(set_up(&mut table), [1, 2, 3, 1, 2, 3, 2, 3]);
    assert_eq!(
        [0, 1, 2, 3].map(|index| table.view().armies(nth(index))),
        [3, 4, 4, 1]
    );
    assert_eq!(
        (table.status(), table.view().phase()),
        (Status::Turn(ONE), Phase::Trade)
    );
}

#[test]
fn in_a_draft_the_seats_claim_in_turn_and_the_placing_goes_on_round() {
    let mut table = Scripted::<Classic>::unshuffled(config(Deal::Draft));
    assert_eq!(table.game.rules().settings().deal, Deal::Draft);
    assert_eq!(
        table.play(r#"claim "2""#),
        [Event::Claimed {
            seat: ONE,
            territory: nth(2)
        }]
    );
    assert_eq!(
        (
            table.view().armies(nth(2)),
            table.view().board().reserve(ONE)
        ),
        (1, 3)
    );
    assert_eq!(
        table.listed(),
        [0, 1, 3].map(|name| format!(r#"claim "{name}""#))
    );
    assert_eq!(set_up(&mut table), [2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3]);
    assert_eq!(table.status(), Status::Turn(ONE));
}

#[test]
fn a_draft_allows_nothing_but_claiming_a_free_territory() {
    let mut table = Scripted::<Classic>::unshuffled(config(Deal::Draft));
    table.play(r#"claim "2""#);
    assert_eq!(
        table.refusal(r#"claim "2""#),
        Error::AlreadyClaimed { territory: nth(2) }
    );
    let astray = Command::Claim { territory: nth(4) };
    assert_eq!(
        table.refusal_of(TWO, astray),
        Error::NoSuchTerritory { territory: nth(4) }
    );
    for command in [r#"place 1 on "2""#, r#"attack "1" from "2" with 1"#, "end"] {
        assert_eq!(table.refusal(command), Error::MustClaim);
    }
}

#[test]
fn after_a_resignation_the_others_claim_on_each_claim_bringing_an_army() {
    let config = Config::builder()
        .seats(6)
        .deal(Deal::Draft)
        .build()
        .unwrap();
    let mut table = Scripted::<Classic>::unshuffled(config);
    for seat in risk_core::Seat::all(6).filter(|seat| ![TWO, THREE].contains(seat)) {
        table.resign(seat);
    }
    assert_eq!(set_up(&mut table), [2, 3].repeat(21));
    assert_eq!(
        (table.view().board().unit_count(THREE), table.status()),
        (21, Status::Turn(TWO))
    );
}

#[test]
fn a_seat_that_resigns_while_placing_loses_its_armies_and_is_passed_over() {
    let mut table = Scripted::<Classic>::unshuffled(config(Deal::All));
    table.resign(ONE);
    assert_eq!(set_up(&mut table), [2, 3, 2, 3, 2, 3]);
    assert_eq!(
        (table.view().board().unit_count(ONE), table.status()),
        (2, Status::Turn(TWO))
    );
}

#[test]
fn a_draft_that_all_others_leave_is_won_with_nothing_claimed() {
    let mut table = Scripted::<Classic>::unshuffled(config(Deal::Draft));
    table.resign(ONE);
    table.resign(TWO);
    assert_eq!(table.status(), won_by(THREE));
    let again = config(Deal::Draft)
        .with_position(table.game.position())
        .unwrap();
    assert_eq!(Scripted::<Classic>::new(again).game, table.game);
}

#[test]
fn a_position_in_the_draft_must_be_one_that_a_draft_can_finish() {
    use risk_core::PositionError::{Draft, NoTerritory, NotHeld, ReserveOutOfPhase};
    let refusal = |position: Position| {
        config(Deal::Draft)
            .with_position(position.phase(Phase::Draft))
            .err()
    };
    let holding = |count| {
        Position::new()
            .hold_all(ONE, (0..count).map(nth), 1)
            .to_play(TWO)
    };
    assert_eq!(refusal(holding(2).reserve(ONE, 4)), None);
    assert_eq!(refusal(holding(3)), Some(NoTerritory { seat: THREE }));
    assert_eq!(
        refusal(holding(2).to_play(ONE)),
        Some(NoTerritory { seat: THREE })
    );
    for position in [
        holding(4),
        holding(2).reserve(ONE, 5),
        holding(2).hold(ONE, nth(0), 2),
    ] {
        assert_eq!(refusal(position), Some(Draft));
    }
    let resigned = holding(2)
        .standing(ONE, risk_core::Standing::Resigned)
        .reserve(ONE, 1);
    assert_eq!(refusal(resigned), Some(ReserveOutOfPhase { seat: ONE }));
    let dealt = config(Deal::All).with_position(holding(2).phase(Phase::Draft));
    assert_eq!(dealt, Err(NotHeld { territory: nth(2) }));
}
