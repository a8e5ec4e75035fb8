use battleship_core::shared_sea::{Command, Error, Event, Position, SharedSea, ShotResult};
use battleship_core::{Cell, Game, Outcome, Status};

use super::{deployed, fire, hidden, last_ships, open, place};
use crate::support::{ONE, Play, THREE, TWO, Turn};

#[test]
fn a_shot_sinks_an_enemy_ship_or_the_seats_own_or_misses_and_the_seats_alternate() {
    let shots = [
        (ONE, (0, 9), ShotResult::EnemyShip, [5, 4]),
        (TWO, (1, 9), ShotResult::OwnShip, [5, 3]),
        (ONE, (0, 0), ShotResult::OwnShip, [4, 3]),
        (TWO, (1, 0), ShotResult::EnemyShip, [3, 3]),
        (ONE, (5, 5), ShotResult::Miss, [3, 3]),
    ];
    for mut game in [open(deployed()), hidden(deployed())] {
        for ((seat, (x, y), result, afloat), next) in shots.into_iter().zip(2..) {
            let events = game.accept_drawing(seat, fire(x, y), &[]);
            assert_eq!(
                events,
                [Event::ShotFired {
                    seat,
                    cell: Cell::new(x, y),
                    result
                }]
            );
            assert_eq!(
                [ONE, TWO].map(|seat| game.seen_by(ONE).ships_afloat(seat)),
                afloat
            );
            assert_eq!(
                (game.status(), game.turn()),
                (Status::Turn(seat.opponent()), next)
            );
        }
    }
}

#[test]
fn a_cell_off_the_board_a_repeated_shot_and_a_wreck_are_refused() {
    let game = open(last_ships().misses(ONE, [Cell::new(5, 5)]));
    for (x, y) in [(10, 0), (0, 10), (255, 255)] {
        assert_eq!(
            game.refuse(ONE, fire(x, y)),
            Error::OffBoard {
                cell: Cell::new(x, y)
            }
        );
    }
    assert_eq!(
        game.refuse(ONE, fire(5, 5)),
        Error::AlreadyFired {
            cell: Cell::new(5, 5)
        }
    );
    for y in [0, 9] {
        assert_eq!(
            game.refuse(ONE, fire(1, y)),
            Error::Wreck {
                cell: Cell::new(1, y)
            }
        );
    }
    assert_eq!(
        game.refuse(TWO, fire(6, 6)),
        Error::NotYourTurn { turn: ONE }
    );
    let listed = game.listed(ONE);
    assert_eq!(
        (listed.len(), &listed[..2]),
        (91, &[fire(0, 0), fire(5, 0)][..])
    );
    assert_eq!(game.listed(TWO), []);
}

#[test]
fn a_seat_may_fire_where_only_the_other_has_missed() {
    let mut game = open(deployed());
    game.accept(ONE, fire(5, 5));
    assert!(game.listed(TWO).contains(&fire(5, 5)));
    game.accept(TWO, fire(5, 5));
    assert!(!game.listed(ONE).contains(&fire(5, 5)));
}

#[test]
fn a_seat_whose_last_ship_sinks_loses_at_once_whoever_sank_it() {
    for (seat, y, winner) in [(ONE, 9, ONE), (ONE, 0, TWO), (TWO, 0, TWO), (TWO, 9, ONE)] {
        let mut game = open(last_ships().with_seat(seat).with_turn(9));
        let outcome = Outcome::Win(winner);
        assert_eq!(
            game.accept(seat, fire(0, y))[1..],
            [Event::GameOver { outcome }]
        );
        assert_eq!((game.status(), game.turn()), (Status::Over(outcome), 9));
    }
}

#[test]
fn a_seat_that_resigns_loses_at_any_time() {
    for (position, seat) in [(Position::new(), TWO), (deployed(), ONE), (deployed(), TWO)] {
        let mut game = open(position);
        assert_eq!(
            game.refuse(THREE, SharedSea::RESIGN),
            Error::NoSuchSeat { seat: THREE }
        );
        let over = Event::GameOver {
            outcome: Outcome::Win(seat.opponent()),
        };
        assert_eq!(
            game.accept(seat, SharedSea::RESIGN),
            [Event::Resigned { seat }, over]
        );
    }
}

#[test]
fn the_end_of_hidden_sea_reveals_the_ships_afloat() {
    let revealed = [(ONE, 0), (TWO, 9)].map(|(seat, y)| Event::ShipRevealed {
        seat,
        cell: Cell::new(0, y),
    });
    assert_eq!(
        hidden(last_ships()).accept(ONE, Command::Resign)[1..3],
        revealed
    );
}

#[test]
fn a_finished_game_refuses_everything() {
    let game = open(deployed().with_resigned(ONE));
    for seat in [ONE, TWO] {
        for command in [fire(5, 5), place(5, 5), Command::PlaceRest, Command::Resign] {
            assert_eq!(game.refuse(seat, command), Error::GameOver);
        }
        assert_eq!(game.listed(seat), []);
    }
}
