use battleship_core::Direction::{Across, Down};
use battleship_core::classic::{Classic, Command, Config, Error, Event, Position};
use battleship_core::{Cell, Contact, Discard, Game, Phase, Seed, Status, Viewer, chance};

use super::{berth, board, deployed, fire, first_fleet, new_game, place, set_up, small};
use crate::support::{ONE, Play, THREE, TWO, cell, ship};

#[test]
fn the_first_seat_deploys_its_whole_fleet_then_the_second() {
    let mut game = new_game(small());
    assert_eq!(
        (game.status(), game.turn(), game.seat_count()),
        (Status::Turn(ONE), 0, 2)
    );
    let placed = |seat, number, berth| Event::ShipPlaced {
        seat,
        ship: ship(number),
        berth,
    };

    assert_eq!(
        game.accept(ONE, place("A1", Across)),
        [placed(ONE, 1, berth("A1", Across, 3))]
    );
    assert_eq!(
        game.refuse(TWO, place("D1", Down)),
        Error::NotYourTurn { turn: ONE }
    );
    let last = [
        placed(ONE, 2, berth("A3", Across, 2)),
        Event::FleetDeployed { seat: ONE },
    ];
    assert_eq!(game.accept(ONE, place("A3", Across)), last);
    assert_eq!((game.status(), game.turn()), (Status::Turn(TWO), 0));

    game.accept(TWO, place("D1", Down));
    let last = [
        placed(TWO, 2, berth("A1", Down, 2)),
        Event::FleetDeployed { seat: TWO },
    ];
    assert_eq!(game.accept(TWO, place("A1", Down)), last);
    assert_eq!(
        (game.status(), game.turn(), game.seen_by(ONE).phase()),
        (Status::Turn(ONE), 1, Phase::Firing)
    );
    assert_eq!(game, set_up(small(), deployed()));
}

#[test]
fn deploying_is_for_the_seat_whose_turn_it_is_and_ends_with_the_fleet() {
    let (deploying, firing) = (new_game(small()), set_up(small(), deployed()));
    for command in [place("B2", Across), Command::PlaceRest, Command::Clear] {
        assert_eq!(
            deploying.refuse(TWO, command),
            Error::NotYourTurn { turn: ONE }
        );
        assert_eq!(
            deploying.refuse(THREE, command),
            Error::NoSuchSeat { seat: THREE }
        );
        for seat in [ONE, TWO] {
            assert_eq!(firing.refuse(seat, command), Error::AlreadyDeployed);
        }
        let waiting = set_up(small(), first_fleet());
        assert_eq!(waiting.refuse(ONE, command), Error::AlreadyDeployed);
    }
}

#[test]
fn a_shot_before_both_fleets_are_placed_is_told_so_whoever_is_to_play() {
    for game in [new_game(small()), set_up(small(), first_fleet())] {
        for seat in [ONE, TWO] {
            assert_eq!(game.refuse(seat, fire("A1")), Error::StillDeploying);
        }
    }
}

#[test]
fn a_ship_may_lie_flush_with_the_edge_but_not_past_it() {
    let game = new_game(small());
    game.clone().accept(ONE, place("B3", Across));
    game.clone().accept(ONE, place("D1", Down));
    for (name, direction) in [("C3", Across), ("D2", Down)] {
        let refusal = Error::PastTheEdge {
            ship: ship(1),
            cell: cell(name),
            direction,
        };
        assert_eq!(game.refuse(ONE, place(name, direction)), refusal);
    }
    for cell in [cell("E1"), cell("A4"), Cell::new(255, 255)] {
        let refusal = Error::OffBoard {
            cell,
            size: game.rules().size(),
        };
        assert_eq!(
            game.refuse(
                ONE,
                Command::Place {
                    cell,
                    direction: Down
                }
            ),
            refusal
        );
    }
}

#[test]
fn ships_may_touch_but_not_overlap() {
    let mut game = new_game(board("5x5", "3,2,2"));
    game.accept(ONE, place("B2", Across));
    game.accept(ONE, place("B3", Down));
    assert_eq!(
        game.refuse(ONE, place("D1", Down)),
        Error::Overlaps {
            ship: ship(3),
            other: ship(1)
        }
    );
    assert_eq!(
        game.refuse(ONE, place("A4", Across)),
        Error::Overlaps {
            ship: ship(3),
            other: ship(2)
        }
    );
}

#[test]
fn without_contact_ships_may_not_touch_even_at_a_corner() {
    let mut game = new_game(board("6x5", "2,1").contact(Contact::Forbidden));
    game.accept(ONE, place("C3", Across));
    for name in ["B2", "C2", "D2", "E2", "B3", "E3", "B4", "C4", "D4", "E4"] {
        assert_eq!(
            game.refuse(ONE, place(name, Across)),
            Error::Touches {
                ship: ship(2),
                other: ship(1)
            }
        );
    }
    assert_eq!(
        game.refuse(ONE, place("C3", Across)),
        Error::Overlaps {
            ship: ship(2),
            other: ship(1)
        }
    );
    for name in ["A3", "F3", "C1", "D5"] {
        game.clone().accept(ONE, place(name, Across));
    }
}

#[test]
fn a_one_cell_ship_has_one_berth_a_cell() {
    let game = new_game(board("2x1", "1"));
    assert_eq!(
        game.listed(ONE),
        [
            place("A1", Across),
            place("B1", Across),
            Command::PlaceRest,
            Command::Clear
        ]
    );
    assert_eq!(
        game.refuse(ONE, place("A1", Down)),
        Error::OneCellDown { ship: ship(1) }
    );
}

#[test]
fn the_free_berths_of_the_next_ship_are_listed_for_its_seat_alone() {
    let game = set_up(small(), first_fleet().ship(TWO, cell("A2"), Across));
    let across = ["A1", "B1", "C1", "A3", "B3", "C3"].map(|name| place(name, Across));
    let others = [
        place("D1", Down),
        place("D2", Down),
        Command::PlaceRest,
        Command::Clear,
    ];
    assert_eq!(game.listed(TWO), [&across[..], &others].concat());
    assert_eq!(
        (game.listed(ONE), game.listed(Viewer::Spectator)),
        (vec![], vec![])
    );
}

#[test]
fn clearing_takes_off_the_seats_own_ships_and_keeps_its_turn() {
    let mut game = set_up(small(), first_fleet().ship(TWO, cell("A2"), Across));
    assert_eq!(
        game.accept(TWO, Command::Clear),
        [Event::BoardCleared { seat: TWO }]
    );
    assert_eq!(game, set_up(small(), first_fleet()));
}

#[test]
fn placing_by_hand_and_then_by_chance_gives_exactly_the_fleet() {
    let mut game = new_game(Config::builder());
    game.accept(ONE, place("C3", Down));
    let events = game.accept(ONE, Command::PlaceRest);
    let fleet = game.seen_by(ONE).fleet(ONE).unwrap().to_vec();
    assert_eq!(fleet[0], berth("C3", Down, 5));
    assert_eq!(
        Vec::from_iter(fleet.iter().map(|berth| berth.length())),
        [5, 4, 3, 3, 2]
    );
    let placed = (2..=5).map(|number| Event::ShipPlaced {
        seat: ONE,
        ship: ship(number),
        berth: fleet[ship(number).index()],
    });
    assert_eq!(
        events,
        Vec::from_iter(placed.chain([Event::FleetDeployed { seat: ONE }]))
    );
}

/// On a row of six cells, draw `n` is the berth that starts in column `n`.
fn drawn_on_a_row(contact: Contact, kept: Position, draws: &[u32]) -> Vec<u8> {
    let mut game = set_up(board("6x1", "2,1,1").contact(contact), kept);
    game.accept_drawing(ONE, Command::PlaceRest, draws);
    game.seen_by(ONE)
        .fleet(ONE)
        .unwrap()
        .iter()
        .map(|berth| berth.cell().x())
        .collect()
}

#[test]
fn when_drawn_ships_collide_chance_draws_all_of_them_again() {
    assert_eq!(
        drawn_on_a_row(Contact::Allowed, Position::new(), &[0, 1, 0, 2, 2, 3, 0, 5]),
        [3, 0, 5]
    );
    assert_eq!(
        drawn_on_a_row(Contact::Forbidden, Position::new(), &[0, 2, 4, 0, 2]),
        [4, 0, 2]
    );
}

#[test]
fn a_drawn_ship_that_meets_a_kept_one_is_drawn_again_alone() {
    let kept = Position::new().ship(ONE, cell("A1"), Across);
    assert_eq!(
        drawn_on_a_row(Contact::Allowed, kept.clone(), &[2, 1, 0, 3]),
        [0, 2, 3]
    );
    assert_eq!(
        drawn_on_a_row(Contact::Allowed, kept.clone(), &[2, 2, 4, 5]),
        [0, 4, 5]
    );
    assert_eq!(
        drawn_on_a_row(Contact::Forbidden, kept, &[5, 2, 3]),
        [0, 5, 3]
    );
}

#[test]
fn a_seat_that_leaves_no_room_cannot_have_the_rest_drawn_but_is_not_stuck() {
    let mut game = set_up(
        board("4x1", "2,2"),
        Position::new().ship(ONE, cell("B1"), Across),
    );
    assert_eq!(game.refuse(ONE, Command::PlaceRest), Error::TooCrowded);
    assert_eq!(game.listed(ONE), [Command::Clear]);
    game.accept(ONE, Command::Clear);
    game.accept(ONE, Command::PlaceRest);
}

#[test]
fn room_for_each_ship_alone_is_not_room_for_the_rest() {
    let game = set_up(
        board("6x1", "2,2,2"),
        Position::new().ship(ONE, cell("B1"), Across),
    );
    assert_eq!(
        game.listed(ONE),
        [place("D1", Across), place("E1", Across), Command::Clear]
    );
}

#[test]
fn a_chance_that_always_collides_gives_way_to_a_fixed_stream() {
    let [mut stuck, mut fixed]: [Classic; 2] = [(); 2].map(|()| new_game(small()));
    stuck
        .apply(
            ONE,
            Command::PlaceRest,
            &mut chance::from_fn(|_| 0),
            &mut Discard,
        )
        .unwrap();
    fixed
        .apply(
            ONE,
            Command::PlaceRest,
            &mut Seed::from(0).chance(),
            &mut Discard,
        )
        .unwrap();
    assert_eq!(stuck, fixed);
}
