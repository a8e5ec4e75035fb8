//! A game with a last round.

use risk_core::classic::{ConfigBuilder, Phase, Position};
use risk_core::{ConfigError, Outcome, PositionError, Standing, Status};

use super::{board, builder, check_kept, fault, opened, table};
use crate::support::{Edit, ONE, THREE, TWO, nth, won_by};

fn drawn(mut position: Position) -> Position {
    position.board.status = Status::Over(Outcome::Draw);
    position.phase(Phase::Over)
}

fn two_rounds() -> ConfigBuilder {
    builder(3).last_round(2)
}

fn even() -> Position {
    board([(1, 1), (1, 1), (2, 1), (2, 1), (3, 1), (3, 1)])
}

fn after_the_last_turn(position: Position) -> Status {
    let mut table = table(
        two_rounds(),
        position.with(|it| it.round = Some(2)).to_play(THREE),
    );
    assert_eq!(table.tell("end", &[])[1], "Round 2 was the last.");
    table.status()
}

#[test]
fn every_seat_has_a_turn_in_each_round_and_then_the_game_ends() {
    let (mut table, mut turns) = (opened(two_rounds().starting_armies(2)), Vec::new());
    while let Some(seat) = table.status().seat() {
        turns.push((table.view().round().unwrap(), seat.number()));
        table.play(&format!(r#"place 3 on "{}""#, seat.index()));
        table.tell("end", &[]);
    }
    assert_eq!(turns, [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3)]);
    assert_eq!(
        (table.status(), table.view().turn()),
        (Status::Over(Outcome::Draw), 6)
    );
    assert_eq!(opened(builder(3)).view().round(), None);
}

#[test]
fn most_territories_win_and_then_most_armies() {
    assert_eq!(
        after_the_last_turn(even().hold(TWO, nth(1), 1).hold(THREE, nth(5), 9)),
        won_by(TWO)
    );
    assert_eq!(
        after_the_last_turn(even().hold(THREE, nth(5), 2)),
        won_by(THREE)
    );
    assert_eq!(
        after_the_last_turn(even().hold(ONE, nth(0), 2).hold(THREE, nth(5), 2)),
        Status::Over(Outcome::Draw)
    );
}

#[test]
fn neither_a_resigned_seat_nor_the_neutral_side_can_win_on_the_count() {
    let leader_resigned = even()
        .hold(ONE, nth(2), 9)
        .standing(ONE, Standing::Resigned);
    assert_eq!(after_the_last_turn(leader_resigned), won_by(THREE));
    let position = even().hold(THREE, nth(0), 9).to_play(TWO);
    let mut table = table(builder(2).neutral(true).last_round(1), position);
    table.tell("end", &[]);
    assert_eq!(table.status(), won_by(TWO));
}

#[test]
fn a_round_ends_with_the_last_seat_in_play_however_its_turn_ends() {
    let mut short = table(
        two_rounds(),
        even().standing(THREE, Standing::Resigned).to_play(TWO),
    );
    short.tell("end", &[]);
    assert_eq!(
        (short.view().round(), short.status()),
        (Some(2), Status::Turn(ONE))
    );
    let mut table = table(
        two_rounds(),
        even()
            .hold(TWO, nth(2), 2)
            .with(|it| it.round = Some(2))
            .to_play(THREE),
    );
    table.resign(THREE);
    check_kept(&table);
    assert_eq!(table.status(), won_by(TWO));
}

#[test]
fn a_position_is_within_the_rounds_and_over_only_as_the_count_says() {
    let round = |turn| {
        table(two_rounds(), even().with(|it| it.board.turn = turn))
            .view()
            .round()
    };
    assert_eq!([1, 3, 4, 6].map(round), [1, 1, 2, 2].map(Some));
    for position in [
        even().with(|it| it.round = Some(0)),
        even().with(|it| it.round = Some(3)),
        even().with(|it| it.board.turn = 7),
    ] {
        assert_eq!(fault(two_rounds(), position), PositionError::Round);
    }
    assert_eq!(
        fault(builder(3), even().with(|it| it.round = Some(1))),
        PositionError::Round
    );
    assert_eq!(fault(builder(3), drawn(even())), PositionError::WrongStatus);
    assert_eq!(
        fault(two_rounds(), drawn(even())),
        PositionError::WrongStatus
    );
    assert_eq!(
        fault(
            two_rounds(),
            even().with(|it| it.round = Some(2)).won_by(ONE)
        ),
        PositionError::NotWon { seat: ONE }
    );
    assert_eq!(
        table(two_rounds(), drawn(even().with(|it| it.round = Some(2)))).status(),
        Status::Over(Outcome::Draw)
    );
    assert_eq!(builder(3).last_round(0).build(), Err(ConfigError::NoRounds));
}
