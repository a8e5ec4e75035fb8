use battleship_core::shared_sea::{Command, Config, Error, Event, Position, SharedSea, Visibility};
use battleship_core::{Audience, Cell, Game, Phase, Seat, Status};

use super::{deployed, fire, hidden, open, place, row};
use crate::support::{ONE, Play, THREE, TWO, Turn, start};

fn announced(seat: Seat, x: u8, y: u8) -> Event {
    Event::ShipDeployed {
        seat,
        cell: Some(Cell::new(x, y)),
    }
}

#[test]
fn the_default_is_an_empty_open_sea_with_the_first_seat_to_deploy() {
    let game: SharedSea = start(&Config::default());
    assert_eq!(game.rules().settings().visibility, Visibility::Open);
    assert_eq!(
        (game.status(), game.turn(), game.seat_count()),
        (Status::Turn(ONE), 0, 2)
    );
    assert_eq!(game, open(Position::new()));
}

#[test]
fn the_first_seat_places_its_ships_one_at_a_time() {
    let mut game = open(Position::new());
    for (x, y) in [(0, 0), (9, 9), (3, 4), (4, 3)] {
        assert_eq!(
            game.accept_drawing(ONE, place(x, y), &[]),
            [announced(ONE, x, y)]
        );
        assert_eq!(
            (game.status(), game.seen_by(ONE).phase()),
            (Status::Turn(ONE), Phase::Deploying)
        );
    }
}

#[test]
fn a_cell_off_the_board_or_with_a_ship_is_refused() {
    let game = open(Position::new().ships(ONE, row(0).take(2)));
    for (x, y) in [(10, 0), (0, 10), (255, 255)] {
        assert_eq!(
            game.refuse(ONE, place(x, y)),
            Error::OffBoard {
                cell: Cell::new(x, y)
            }
        );
    }
    assert_eq!(
        game.refuse(ONE, place(1, 0)),
        Error::Occupied {
            cell: Cell::new(1, 0)
        }
    );
    let listed = game.listed(ONE);
    assert_eq!(
        (listed.len(), listed[0], &listed[97..]),
        (99, place(2, 0), &[place(9, 9), Command::PlaceRest][..])
    );
}

#[test]
fn after_the_fifth_ship_chance_places_the_second_fleet_on_free_cells() {
    let mut game = open(Position::new().ships(ONE, row(0).take(4)));
    let events = game.accept_drawing(ONE, place(4, 0), &[0, 0, 92, 3, 13]);
    let second = [(5, 0), (6, 0), (9, 9), (0, 1), (1, 2)].map(|(x, y)| announced(TWO, x, y));
    let first = [announced(ONE, 4, 0), Event::FleetDeployed { seat: ONE }];
    assert_eq!(
        events,
        [&first[..], &second, &[Event::FleetDeployed { seat: TWO }]].concat()
    );
    assert_eq!(
        (game.status(), game.turn(), game.seen_by(ONE).phase()),
        (Status::Turn(ONE), 1, Phase::Firing)
    );
}

#[test]
fn placing_by_hand_and_then_by_chance_gives_exactly_five_ships() {
    let mut game = open(Position::new().ships(ONE, row(0).take(3)));
    game.accept_drawing(ONE, Command::PlaceRest, &[0, 0, 85, 85, 85, 85, 85]);
    assert_eq!(game, open(deployed()));
}

#[test]
fn in_hidden_sea_a_ship_is_announced_without_its_cell_which_only_its_seat_learns() {
    let mut game = hidden(Position::new().ships(ONE, row(0).take(4)));
    let events = game.accept_drawing(ONE, place(4, 0), &[85; 5]);
    for (at, seat, cell) in [(0, ONE, Cell::new(4, 0)), (3, TWO, Cell::new(0, 9))] {
        let pair = [
            Event::ShipDeployed { seat, cell: None },
            Event::ShipHidden { seat, cell },
        ];
        assert_eq!(events[at..at + 2], pair);
        assert_eq!(
            pair.each_ref().map(SharedSea::audience),
            [Audience::Everyone, Audience::Only(seat)]
        );
    }
    assert_eq!((events.len(), game), (14, hidden(deployed())));
}

#[test]
fn the_second_seat_never_places_a_ship_and_nobody_fires_before_the_fleets_are_deployed() {
    let (deploying, firing) = (hidden(Position::new()), hidden(deployed().with_seat(TWO)));
    for command in [place(5, 5), Command::PlaceRest] {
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
    }
    for seat in [ONE, TWO] {
        assert_eq!(deploying.refuse(seat, fire(5, 5)), Error::StillDeploying);
    }
    assert_eq!(deploying.listed(TWO), []);
}
