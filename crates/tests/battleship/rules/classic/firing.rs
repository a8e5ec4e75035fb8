use battleship_core::Answer::{Hit, Miss, Sunk};
use battleship_core::Direction::{Across, Down};
use battleship_core::classic::{Classic, Command, Error, Event, FireRule, Position, bots};
use battleship_core::{Bot, Cell, Game, Outcome, Phase, Seat, Seed, Size, Status};

use super::{berth, board, deployed, fire, new_game, place, set_up, shoot, small, turn};
use crate::support::{ONE, Play, THREE, TWO, Turn, cell, cells, ship};

fn ending(winner: Seat) -> [Event; 5] {
    let revealed = |seat, number, berth| Event::ShipRevealed {
        seat,
        ship: ship(number),
        berth,
    };
    [
        revealed(ONE, 1, berth("A1", Across, 3)),
        revealed(ONE, 2, berth("A3", Across, 2)),
        revealed(TWO, 1, berth("D1", Down, 3)),
        revealed(TWO, 2, berth("A1", Down, 2)),
        Event::GameOver {
            outcome: Outcome::Win(winner),
        },
    ]
}

#[test]
fn a_shot_is_a_miss_a_hit_or_the_sinking_of_a_named_ship() {
    let mut game = set_up(small(), deployed());
    let shots = [
        (ONE, "B1"),
        (TWO, "B1"),
        (ONE, "A2"),
        (TWO, "A2"),
        (ONE, "D3"),
        (TWO, "A1"),
        (ONE, "A1"),
        (TWO, "C1"),
    ];
    let answers = shots.map(|(seat, name)| shoot(&mut game, seat, name));
    assert_eq!(
        answers,
        [Miss, Hit, Hit, Miss, Hit, Hit, Sunk(ship(2)), Sunk(ship(1))]
    );
}

#[test]
fn with_one_shot_the_turn_passes_whatever_the_answer() {
    let mut game = set_up(small(), deployed());
    for (seat, name, next) in [(ONE, "A1", 2), (TWO, "D3", 3), (ONE, "A2", 4)] {
        shoot(&mut game, seat, name);
        assert_eq!(turn(&game), (Status::Turn(seat.opponent()), next, 1));
    }
}

#[test]
fn with_again_every_hit_earns_another_shot_a_sinking_too() {
    let mut game = set_up(small().fire(FireRule::Again), deployed());
    for name in ["A1", "A2", "D1"] {
        shoot(&mut game, ONE, name);
        assert_eq!(turn(&game), (Status::Turn(ONE), 1, 1));
    }
    shoot(&mut game, ONE, "B1");
    assert_eq!(turn(&game), (Status::Turn(TWO), 2, 1));
}

#[test]
fn a_salvo_is_one_shot_for_each_own_ship_afloat_when_the_turn_starts() {
    let mut game = set_up(small().fire(FireRule::Salvo), deployed());
    let shots = [
        (ONE, "A1"),
        (ONE, "A2"),
        (TWO, "A1"),
        (ONE, "B2"),
        (ONE, "C2"),
    ];
    let turns = shots.map(|(seat, name)| {
        shoot(&mut game, seat, name);
        turn(&game)
    });
    let (one, two) = (Status::Turn(ONE), Status::Turn(TWO));
    assert_eq!(
        turns,
        [
            (one, 1, 1),
            (two, 2, 1),
            (one, 3, 2),
            (one, 3, 1),
            (two, 4, 1)
        ]
    );
}

#[test]
fn the_first_salvo_has_a_shot_for_every_ship() {
    let mut game = new_game(board("5x5", "2,2,2").fire(FireRule::Salvo));
    game.accept(ONE, Command::PlaceRest);
    assert_eq!(turn(&game), (Status::Turn(TWO), 0, 0));
    game.accept(TWO, Command::PlaceRest);
    assert_eq!(turn(&game), (Status::Turn(ONE), 1, 3));
}

#[test]
fn a_second_shot_at_one_cell_is_refused_and_sinks_nothing() {
    let game = set_up(small(), deployed().shots(ONE, cells("A1 B1")));
    for name in ["A1", "B1"] {
        assert_eq!(
            game.refuse(ONE, fire(name)),
            Error::AlreadyFired { cell: cell(name) }
        );
    }
    assert_eq!(
        game.listed(ONE),
        ["C1", "D1", "A2", "B2", "C2", "D2", "A3", "B3", "C3", "D3"].map(fire)
    );
    assert_eq!(game.listed(TWO), []);
}

#[test]
fn a_shot_off_the_board_or_out_of_turn_is_refused() {
    let game = set_up(small(), deployed());
    for cell in [
        cell("E1"),
        cell("A4"),
        Cell::new(16, 0),
        Cell::new(0, 16),
        Cell::new(255, 255),
    ] {
        assert_eq!(
            game.refuse(ONE, Command::Fire { cell }),
            Error::OffBoard {
                cell,
                size: game.rules().size()
            }
        );
    }
    assert_eq!(
        game.refuse(TWO, fire("A1")),
        Error::NotYourTurn { turn: ONE }
    );
    assert_eq!(
        game.refuse(THREE, fire("A1")),
        Error::NoSuchSeat { seat: THREE }
    );
}

#[test]
fn sinking_the_last_ship_wins_at_once_even_in_mid_salvo_and_reveals_both_fleets() {
    let position = deployed().shots(ONE, cells("A1 A2 D1 D2")).with_turn(3);
    let mut game = set_up(small().fire(FireRule::Salvo), position);
    let events = game.accept(ONE, fire("D3"));
    assert_eq!(
        events[0],
        Event::ShotFired {
            seat: ONE,
            cell: cell("D3"),
            answer: Sunk(ship(1)),
            shots_left: 0
        }
    );
    assert_eq!(events[1..], ending(ONE));
    assert_eq!(turn(&game), (Status::Over(Outcome::Win(ONE)), 3, 0));
    assert_eq!(game.seen_by(TWO).phase(), Phase::Over);
}

#[test]
fn a_seat_that_resigns_loses_in_or_out_of_turn() {
    for seat in [ONE, TWO] {
        let mut game = set_up(small(), deployed());
        assert_eq!(
            game.refuse(THREE, Classic::RESIGN),
            Error::NoSuchSeat { seat: THREE }
        );
        let events = game.accept(seat, Classic::RESIGN);
        assert_eq!(
            (events[0], &events[1..]),
            (Event::Resigned { seat }, &ending(seat.opponent())[..])
        );
    }
    let mut early = new_game(small());
    let over = Event::GameOver {
        outcome: Outcome::Win(ONE),
    };
    assert_eq!(
        early.accept(TWO, Command::Resign),
        [Event::Resigned { seat: TWO }, over]
    );
}

#[test]
fn a_finished_game_refuses_everything() {
    let game = set_up(small(), deployed().with_resigned(TWO));
    for seat in [ONE, TWO, THREE] {
        for command in [
            fire("A1"),
            place("A2", Across),
            Command::PlaceRest,
            Command::Clear,
            Command::Resign,
        ] {
            assert_eq!(game.refuse(seat, command), Error::GameOver);
        }
        assert_eq!(game.listed(seat), []);
    }
}

#[test]
fn all_fifteen_ships_of_the_largest_board_sink_by_their_own_names() {
    let fleet = |position: Position, seat| {
        (1..16).fold(position, |position, x| {
            position.ship(seat, Cell::new(x, 14), Down)
        })
    };
    let builder = board("16x16", &["2"; 15].join(",")).fire(FireRule::Again);
    let mut game = set_up(builder, [ONE, TWO].into_iter().fold(Position::new(), fleet));
    for x in (2..16).rev() {
        let answers = [14, 15].map(|y| shoot(&mut game, ONE, &Cell::new(x, y).to_string()));
        assert_eq!(answers, [Hit, Sunk(ship(x))]);
    }
    shoot(&mut game, ONE, "B15");
    game.accept(ONE, fire("B16"));
    assert_eq!(game.status(), Status::Over(Outcome::Win(ONE)));
}

#[test]
fn the_water_never_sinks_however_much_of_it_is_fired_at() {
    let fleets = Position::new()
        .ship(ONE, cell("P16"), Across)
        .ship(TWO, cell("P16"), Across);
    let mut game = set_up(board("16x16", "1"), fleets);
    for water in game.rules().size().cells().iter().take(255) {
        assert_eq!(
            [ONE, TWO].map(|seat| shoot(&mut game, seat, &water.to_string())),
            [Miss; 2]
        );
    }
    assert_eq!(game.listed(ONE), [fire("P16")]);
}

/// The usual rules fire most shots by a short cut. Those that name their hits never take it, and
/// differ in nothing else.
#[test]
fn the_short_cut_does_what_the_rules_of_firing_do() {
    use FireRule::{Again, One, Salvo, Volley};

    let mut chance = Seed::from(1).chance();
    for rule in [One, Again, Salvo, Volley] {
        let plain = board("4x3", "3,2,1").fire(rule);
        for _ in 0..20 {
            let mut game = new_game(plain.clone());
            loop {
                let named = set_up(plain.clone().name_hits(true), game.position());
                for cell in Size::new(5, 4).unwrap().cells() {
                    for seat in [ONE, TWO, THREE] {
                        assert_eq!(
                            after_shot(&game, seat, cell),
                            after_shot(&named, seat, cell)
                        );
                    }
                }
                let Status::Turn(seat) = game.status() else {
                    break;
                };
                let command = bots::random().choose(&game.seen_by(seat), &mut chance);
                game.apply(seat, command, &mut chance, &mut Vec::new())
                    .unwrap();
            }
        }
    }
}

/// What a shot reports and leaves behind, apart from the names of hits.
fn after_shot(game: &Classic, seat: Seat, cell: Cell) -> impl PartialEq + std::fmt::Debug + use<> {
    let (mut game, mut events) = (game.clone(), Vec::new());
    let mut no_luck = battleship_core::chance::from_fn(|_| panic!("a shot drew"));
    let result = game.apply(seat, Command::Fire { cell }, &mut no_luck, &mut events);
    events.retain(|event| !matches!(event, Event::HitNamed { .. }));
    let chart = *game.seen_by(ONE).chart(seat.opponent()).unwrap();
    (result, events, turn(&game), chart.hits(), chart.untried())
}
