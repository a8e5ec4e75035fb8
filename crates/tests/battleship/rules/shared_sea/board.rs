use battleship_core::shared_sea::{Command, Event, Mark, Position, ShotResult};
use battleship_core::{Cell, Game, Viewer};

use super::{fire, hidden, open};
use crate::support::{ONE, Play, THREE, TWO};

fn example() -> Position {
    let at = |cells: &[(u8, u8)]| Vec::from_iter(cells.iter().map(|&(x, y)| Cell::new(x, y)));
    Position::new()
        .ships(ONE, at(&[(2, 2), (2, 3), (3, 3), (0, 4)]))
        .ships(TWO, at(&[(2, 4), (4, 4), (5, 5), (9, 8)]))
        .wrecks(ONE, at(&[(1, 1)]))
        .wrecks(TWO, at(&[(6, 1)]))
        .misses(ONE, at(&[(0, 0), (3, 4)]))
        .misses(TWO, at(&[(7, 7)]))
}

#[test]
fn the_board_has_four_marks_and_the_ship_counts() {
    let lines = [
        "   0123456789",
        "0 |-         | 0",
        "1 | x    !   | 1",
        "2 |  @       | 2",
        "3 |  @@      | 3",
        "4 |@ @-@     | 4",
        "5 |     @    | 5",
        "6 |          | 6",
        "7 |          | 7",
        "8 |         @| 8",
        "9 |          | 9",
        "   0123456789",
        "Your ships: 4 | Computer ships: 4",
    ];
    for viewer in [ONE.into(), Viewer::Spectator] {
        assert_eq!(
            open(example()).view(viewer).board().to_string(),
            lines.join("\n")
        );
    }
}

#[test]
fn each_viewer_gets_its_own_marks_and_the_ships_that_it_can_see() {
    use Mark::{EnemyShip, EnemyWreck, Miss, OwnShip, OwnWreck};
    let marks = |viewer| {
        let board = hidden(example()).view(viewer).board();
        [(2, 2), (2, 4), (1, 1), (6, 1), (0, 0), (7, 7)].map(|(x, y)| board.mark(Cell::new(x, y)))
    };
    assert_eq!(
        marks(ONE.into()),
        [
            Some(OwnShip),
            None,
            Some(OwnWreck),
            Some(EnemyWreck),
            Some(Miss),
            None
        ]
    );
    assert_eq!(
        marks(TWO.into()),
        [
            None,
            Some(OwnShip),
            Some(EnemyWreck),
            Some(OwnWreck),
            None,
            Some(Miss)
        ]
    );
    assert_eq!(
        marks(Viewer::Spectator),
        [
            None,
            None,
            Some(OwnWreck),
            Some(EnemyWreck),
            Some(Miss),
            None
        ]
    );
    assert_eq!(
        open(example()).seen_by(TWO).board().mark(Cell::new(2, 2)),
        Some(EnemyShip)
    );
}

#[test]
fn the_counts_are_the_viewers_then_the_opponents_under_any_name() {
    let mut game = hidden(example());
    game.accept(ONE, fire(9, 8));
    assert!(
        game.seen_by(TWO)
            .board()
            .to_string_against("Ada's")
            .ends_with("Your ships: 3 | Ada's ships: 4")
    );
}

#[test]
fn the_board_can_be_shown_empty_and_after_each_fleet() {
    let mut game = open(Position::new());
    let mut board = game.seen_by(ONE).board();
    let mut shown = vec![board.to_string()];
    for event in game.accept(ONE, Command::PlaceRest) {
        board.update(&event);
        shown.extend(matches!(event, Event::FleetDeployed { .. }).then(|| board.to_string()));
    }
    let seen = shown
        .iter()
        .map(|text| (text.matches('@').count(), text.lines().last().unwrap()));
    let expected = [
        (0, "Your ships: 0 | Computer ships: 0"),
        (5, "Your ships: 5 | Computer ships: 0"),
        (10, "Your ships: 5 | Computer ships: 5"),
    ];
    assert_eq!(Vec::from_iter(seen), expected);
}

#[test]
fn a_board_that_follows_every_event_shows_what_the_view_does_and_no_secret() {
    let mut game = hidden(Position::new());
    let mut boards =
        Vec::from_iter(Viewer::all(2).map(|viewer| (viewer, game.view(viewer).board())));
    for (seat, command) in [
        (ONE, super::place(3, 3)),
        (ONE, Command::PlaceRest),
        (ONE, fire(3, 3)),
        (TWO, Command::Resign),
    ] {
        let events = game.accept(seat, command);
        for (viewer, board) in &mut boards {
            events.iter().for_each(|event| board.update(event));
            assert_eq!(*board, game.view(*viewer).board());
        }
    }
}

#[test]
fn events_of_a_seat_that_the_game_does_not_have_change_nothing() {
    let (game, seat, cell) = (open(example()), THREE, Cell::new(2, 2));
    let mut board = game.seen_by(THREE).board();
    board.update(&Event::ShipDeployed {
        seat,
        cell: Some(cell),
    });
    board.update(&Event::ShipHidden { seat, cell });
    board.update(&Event::ShotFired {
        seat,
        cell,
        result: ShotResult::OwnShip,
    });
    assert_eq!(board, game.seen_by(THREE).board());
}
