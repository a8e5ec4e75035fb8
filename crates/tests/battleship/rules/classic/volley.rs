use battleship_core::Direction::Across;
use battleship_core::classic::{
    Chart, Classic, Command, ConfigBuilder, Error, Event, FireRule, Position, PositionError, View,
};
use battleship_core::{Answer, Cell, Game, Outcome, Seat, Show, Size, Status, Viewer};
use serde_json::json;

use super::{MidTurn, board, deployed, fire, first_fleet, set_up, small, try_set_up, turn};
use crate::support::{
    ONE, Play, TWO, Turn, cell, cells, read_config, ship, tampered, write_config,
};

fn volley() -> ConfigBuilder {
    small().fire(FireRule::Volley)
}

fn called(name: &str, shots_left: u8) -> Event {
    Event::ShotCalled {
        seat: ONE,
        cell: cell(name),
        shots_left,
    }
}

fn answered(name: &str, answer: Answer, shots_left: u8) -> Event {
    Event::ShotFired {
        seat: ONE,
        cell: cell(name),
        answer,
        shots_left,
    }
}

fn chart(game: &Classic, seat: Seat) -> Chart {
    *game.seen_by(Viewer::Spectator).chart(seat).unwrap()
}

#[test]
fn no_shot_is_answered_until_the_last_is_called() {
    let mut game = set_up(volley(), deployed());
    assert_eq!(game.accept(ONE, fire("D3")), [called("D3", 1)]);
    assert_eq!(
        called("D3", 1).show(game.rules()).to_string(),
        "Seat 1 called a shot at D3."
    );
    assert_eq!(turn(&game), (Status::Turn(ONE), 1, 1));
    let waiting = chart(&game, TWO);
    assert!(waiting.called().eq(cells("D3")) && waiting.hits().is_empty());
    assert_eq!(
        (waiting.answer(cell("D3")), waiting.untried().len()),
        (None, 11)
    );

    assert_eq!(
        game.accept(ONE, fire("B1")),
        [
            called("B1", 0),
            answered("D3", Answer::Hit, 1),
            answered("B1", Answer::Miss, 0)
        ]
    );
    assert_eq!(
        game,
        set_up(
            volley(),
            deployed()
                .shots(ONE, cells("D3 B1"))
                .with_seat(TWO)
                .with_turn(2)
        )
    );
}

#[test]
fn a_seat_has_a_shot_for_each_of_its_ships_afloat() {
    let mut game = set_up(volley(), deployed());
    game.accept(ONE, fire("A2"));
    let events = game.accept(ONE, fire("A1"));
    assert_eq!(
        events[1..],
        [
            answered("A2", Answer::Hit, 1),
            answered("A1", Answer::Sunk(ship(2)), 0)
        ]
    );
    assert_eq!(turn(&game), (Status::Turn(TWO), 2, 1));
    assert_eq!(game.accept(TWO, fire("D2")).len(), 2);
    assert_eq!(turn(&game), (Status::Turn(ONE), 3, 2));
}

#[test]
fn a_volley_has_no_more_shots_than_there_are_cells_left() {
    let all_but_one = cells("A1 A2 A3 B1 B2 B3 C1 C2 C3 D1 D2");
    let mut game = set_up(volley(), deployed().shots(ONE, all_but_one));
    assert_eq!(turn(&game).2, 1);
    game.accept(ONE, fire("D3"));
    assert_eq!(game.status(), Status::Over(Outcome::Win(ONE)));
}

#[test]
fn the_whole_of_a_winning_volley_is_called_and_answered() {
    let mut game = set_up(volley(), deployed().shots(ONE, cells("A1 A2 D1 D2")));
    game.accept(ONE, fire("D3"));
    assert_eq!(game.status(), Status::Turn(ONE));
    let events = game.accept(ONE, fire("B2"));
    assert_eq!(
        events[1..3],
        [
            answered("D3", Answer::Sunk(ship(1)), 1),
            answered("B2", Answer::Miss, 0)
        ]
    );
    assert_eq!(turn(&game), (Status::Over(Outcome::Win(ONE)), 1, 0));
    assert_eq!(tampered(&game.seen_by(TWO), &[]), Ok(game.seen_by(TWO)));
}

#[test]
fn a_cell_is_called_once_on_the_board_and_in_turn() {
    let game = set_up(
        volley(),
        deployed().shots(ONE, cells("C3")).with_calls(cells("B2")),
    );
    let twice = game.refuse(ONE, fire("B2"));
    assert_eq!(twice, Error::AlreadyCalled { cell: cell("B2") });
    assert_eq!(
        twice.to_string(),
        "B2 is in this volley already: choose another cell"
    );
    assert_eq!(
        game.refuse(ONE, fire("C3")),
        Error::AlreadyFired { cell: cell("C3") }
    );
    assert!(matches!(
        game.refuse(ONE, fire("E1")),
        Error::OffBoard { .. }
    ));
    assert_eq!(
        game.refuse(TWO, fire("A1")),
        Error::NotYourTurn { turn: ONE }
    );
    let listed = game.listed(ONE);
    assert!(listed.len() == 10 && !listed.contains(&fire("B2")));
}

#[test]
fn the_calls_of_a_volley_that_a_resignation_ends_are_not_answered() {
    for seat in [ONE, TWO] {
        let mut game = set_up(volley(), deployed().with_calls(cells("A1")));
        assert_eq!(
            game.accept(seat, Command::Resign)[0],
            Event::Resigned { seat }
        );
        assert_eq!(game, set_up(volley(), deployed().with_resigned(seat)));
    }
}

#[test]
fn the_largest_fleet_calls_fifteen_shots_and_has_them_answered_in_their_order() {
    let row = |y| (0..15).rev().map(move |x| Cell::new(x, y));
    let ships = Seat::all(2).flat_map(|seat| row(0).map(move |cell| (seat, cell)));
    let position = ships.fold(Position::new(), |all, (seat, cell)| {
        all.ship(seat, cell, Across)
    });
    let builder = board("16x2", &["1"; 15].join(",")).fire(FireRule::Volley);
    let mut game = set_up(builder, position.with_calls(row(0).take(14)));
    assert!(chart(&game, TWO).called().eq(row(0).take(14)));
    assert_eq!(tampered(&game.seen_by(ONE), &[]), Ok(game.seen_by(ONE)));
    game.accept(ONE, fire("A1"));
    assert!(chart(&game, TWO).sinkings().map(|it| it.cell).eq(row(0)));
    assert_eq!(game.status(), Status::Over(Outcome::Win(ONE)));

    let too_many = [("/called", json!(Vec::from_iter(row(1))))];
    let json = json!({ "size": Size::MAX, "shots": [], "called": [] });
    assert!(
        tampered::<Chart>(&json, &too_many)
            .unwrap_err()
            .contains("more shots are called")
    );
}

#[test]
fn a_position_can_be_in_the_middle_of_a_volley() {
    let position = deployed().with_seat(TWO).with_calls(cells("B2"));
    assert_eq!(position.called, cells("B2"));
    let config = volley()
        .build()
        .unwrap()
        .with_position(position.clone())
        .unwrap();
    let text = write_config::<Classic>(&config);
    assert!(
        text.ends_with("called B2\nturn 1\nto-play 2\nshots-left 1\n"),
        "{text}"
    );
    assert_eq!(read_config::<Classic>(&text).as_ref(), Ok(&config));
    assert_eq!(tampered(&config, &[]), Ok(config));
    assert!(
        chart(&set_up(volley(), position), ONE)
            .called()
            .eq(cells("B2"))
    );
}

#[test]
fn a_position_has_only_calls_that_could_be_waiting() {
    let refusal = |builder, position: Position, calls| {
        try_set_up(builder, position.with_calls(cells(calls))).unwrap_err()
    };
    let too_many = |most| PositionError::TooManyCalls { most };
    assert_eq!(refusal(volley(), deployed(), "A1 A2"), too_many(1));
    assert_eq!(
        refusal(small().fire(FireRule::Salvo), deployed(), "A1"),
        too_many(0)
    );
    assert_eq!(refusal(volley(), first_fleet(), "A1"), too_many(0));
    assert_eq!(
        refusal(volley(), deployed().with_resigned(ONE), "A1"),
        too_many(0)
    );
    let cause = Error::AlreadyFired { cell: cell("A1") };
    assert_eq!(
        refusal(volley(), deployed().shots(ONE, cells("A1")), "A1"),
        PositionError::IllegalShot { seat: ONE, cause }
    );
    assert_eq!(
        refusal(volley(), deployed().with_shots_left(2), "A1"),
        PositionError::ShotsLeft {
            shots: 2,
            least: 1,
            most: 1
        }
    );
    assert_eq!(
        refusal(volley(), deployed().with_turn(2), "A1"),
        PositionError::TurnNumber { turn: 2 }
    );
}

#[test]
fn a_view_read_back_has_calls_only_in_the_volley_that_is_being_called() {
    let game = set_up(volley(), deployed().with_calls(cells("B2")));
    for view in Viewer::all(2).map(|viewer| game.view(viewer)) {
        assert_eq!(tampered(&view, &[]), Ok(view.clone()));
        for (pointer, value, cause) in [
            ("/rules/fire", json!("salvo"), "outside its volley"),
            ("/status", json!({ "turn": 2 }), "outside its volley"),
            ("/shots_left", json!(2), "2 shots left"),
            ("/turn", json!(2), "cannot be turn 2"),
            (
                "/charts/1/called",
                json!(cells("B2 B2")),
                "in this volley already",
            ),
        ] {
            let refusal = tampered::<View<'_>>(&view, &[(pointer, value)]).unwrap_err();
            assert!(refusal.contains(cause), "{pointer}: {refusal}");
        }
    }
}
