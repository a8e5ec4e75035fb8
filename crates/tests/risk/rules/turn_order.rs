//! Whose turn it is, and resigning. Both rule sets share this, and `missions` stands for them.

use risk_core::missions::{Command, Config, Event, Missions, Phase, Position};
use risk_core::{Army, Error, Game, GameView, Seat, Standing, Status};

use crate::support::{FOUR, ONE, STRANGER, Scripted, THREE, TWO, nth, row, won_by};

/// Each seat holds one territory of a row, and the fourth has an army.
fn table(seats: usize) -> Scripted<Missions> {
    let config = Config::builder()
        .map(row(&[seats]))
        .seats(seats)
        .build()
        .unwrap();
    let hold = |position: Position, seat: Seat| {
        position.hold(
            seat,
            nth(seat.index()),
            Army::soldiers(if seat == FOUR { 9 } else { 1 }),
        )
    };
    Scripted::new(
        config
            .with_position(Seat::all(seats).fold(Position::new(), hold))
            .unwrap(),
    )
}

/// Plays a turn that only places, and gives the seat that played it.
fn pass(table: &mut Scripted<Missions>) -> u8 {
    let seat = table.status().seat().unwrap();
    let reserve = table.view().board().reserve(seat);
    if reserve > 0 {
        table.play(&format!(
            r#"place {reserve} soldiers on "{}""#,
            seat.index()
        ));
    }
    let next = table
        .view()
        .board()
        .seats_in_play()
        .find(|&next| next > seat);
    let next = next
        .or(table.view().board().seats_in_play().next())
        .unwrap();
    table.roll("end", &vec![1; table.view().captures(next) as usize]);
    seat.number()
}

#[test]
fn seats_play_in_order_and_each_go_is_a_turn() {
    let mut table = table(3);
    assert_eq!([(); 5].map(|()| pass(&mut table)), [1, 2, 3, 1, 2]);
    assert_eq!(
        (
            table.game.turn(),
            table.view().turn(),
            table.game.seat_count()
        ),
        (6, 6, 3)
    );
}

#[test]
fn after_two_neighbours_and_then_the_first_seat_are_out_each_survivor_gets_one_turn_a_round() {
    let mut table = table(6);
    let mut position = table.game.position().to_play(FOUR);
    position = position.hold(FOUR, nth(3), Army::new(1, 4, 0));
    table = Scripted::new(
        Config::from(table.game.rules().clone())
            .with_position(position)
            .unwrap(),
    );
    table.roll(r#"attack "2" from "3" with 3 cavalry"#, &[6, 6, 6, 1]);
    table.roll(r#"attack "1" from "2" with 2 cavalry"#, &[6, 6, 1]);
    assert_eq!([(); 4].map(|()| pass(&mut table)), [4, 5, 6, 1]);
    table.play(r#"place 2 soldiers on "1""#);
    table.roll(r#"attack "0" from "1" with 2 soldiers"#, &[6, 6, 1, 1]);
    table.roll(r#"attack "0" from "1" with 1 soldier"#, &[6, 1]);
    assert_eq!([(); 7].map(|()| pass(&mut table)), [4, 5, 6, 4, 5, 6, 4]);
    assert_eq!(
        table.view().board().standing(ONE),
        Some(Standing::Eliminated { by: FOUR })
    );
    assert_eq!(
        table.refusal_of(ONE, Command::Resign),
        Error::SeatOut { seat: ONE }
    );
}

#[test]
fn only_the_seat_whose_turn_it_is_may_act() {
    let table = table(3);
    assert_eq!(
        table.refusal_of(TWO, Command::EndTurn),
        Error::NotYourTurn { turn: ONE }
    );
    assert_eq!(
        (
            table.listed_for(TWO).len(),
            table.seen_by(TWO).seat_to_act()
        ),
        (0, None)
    );
    for seat in [FOUR, STRANGER] {
        assert_eq!(
            table.refusal_of(seat, Command::EndTurn),
            Error::NoSuchSeat { seat }
        );
        assert_eq!(
            table.refusal_of(seat, Command::Resign),
            Error::NoSuchSeat { seat }
        );
    }
}

#[test]
fn a_seat_may_resign_out_of_turn_and_its_units_stay() {
    let mut table = table(3);
    assert_eq!(table.resign(TWO), [Event::Resigned { seat: TWO }]);
    assert_eq!(table.view().board().standing(TWO), Some(Standing::Resigned));
    assert_eq!(
        (table.view().owner(nth(1)), table.view().army(nth(1))),
        (Some(TWO), Army::soldiers(1))
    );
    assert_eq!(
        table.refusal_of(TWO, Command::Resign),
        Error::SeatOut { seat: TWO }
    );
    assert_eq!(
        table.refusal_of(TWO, Command::EndTurn),
        Error::SeatOut { seat: TWO }
    );
    assert_eq!([(); 3].map(|()| pass(&mut table)), [1, 3, 1]);
}

#[test]
fn resigning_in_turn_loses_the_reserve_and_starts_the_next_turn() {
    let mut table = table(3);
    pass(&mut table);
    let events = table.resign(TWO);
    assert_eq!(
        events[..2],
        [
            Event::Resigned { seat: TWO },
            Event::TurnStarted {
                seat: THREE,
                turn: 3
            }
        ]
    );
    assert_eq!(
        (table.status(), table.view().board().reserve(TWO)),
        (Status::Turn(THREE), 0)
    );
}

#[test]
fn the_last_seat_in_play_wins_and_a_finished_game_refuses_everything() {
    let mut table = table(3);
    pass(&mut table);
    table.resign(ONE);
    table.resign(THREE);
    assert_eq!(
        (table.status(), table.view().phase()),
        (won_by(TWO), Phase::Over)
    );
    assert_eq!(
        (table.view().board().reserve(TWO), table.game.turn()),
        (0, 2)
    );
    for seat in [ONE, TWO, STRANGER] {
        assert_eq!(table.refusal_of(seat, Command::Resign), Error::GameOver);
        assert_eq!(table.refusal_of(seat, Command::EndTurn), Error::GameOver);
        assert!(table.listed_for(seat).is_empty());
    }
}
