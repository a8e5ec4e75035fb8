use battleship_core::shared_sea::{Position, SharedSea, View};
use battleship_core::{Cell, CellSet, Game, Phase, SampleWorld, Script, Status, Viewer};
use serde_json::json;

use super::{deployed, hidden, last_ships, open, row};
use crate::support::{ONE, Play, THREE, TWO, Turn, tampered};

#[test]
fn open_sea_shows_both_fleets_and_hidden_sea_a_seats_own_until_the_end() {
    let sight = |game: SharedSea| {
        Vec::from_iter(
            Viewer::all(2)
                .map(|viewer| [ONE, TWO].map(|seat| game.view(viewer).ships(seat).is_some())),
        )
    };
    assert_eq!(sight(open(deployed())), [[true; 2]; 3]);
    assert_eq!(
        sight(hidden(deployed())),
        [[true, false], [false, true], [false, false]]
    );
    assert_eq!(sight(hidden(deployed().with_resigned(ONE))), [[true; 2]; 3]);
}

#[test]
fn a_view_has_every_wreck_miss_and_count() {
    let game = hidden(last_ships().misses(TWO, row(5)).with_turn(14));
    let view = SharedSea::owned_view(game.seen_by(ONE));
    assert_eq!(
        (view.viewer(), view.status(), view.turn()),
        (ONE.into(), Status::Turn(ONE), 14)
    );
    assert_eq!((view.rules(), view.phase()), (game.rules(), Phase::Firing));
    assert_eq!(view.ships(ONE), Some(Cell::new(0, 0).into()));
    assert_eq!(
        (view.wrecks(TWO), view.misses(TWO)),
        (row(9).skip(1).collect(), row(5).collect())
    );
    let stranger = (
        view.ships(THREE),
        view.ships_afloat(THREE),
        view.wrecks(THREE),
        view.misses(THREE),
    );
    assert_eq!(stranger, (None, 0, CellSet::EMPTY, CellSet::EMPTY));
}

#[test]
fn a_sampled_ship_avoids_the_seats_own_and_every_cell_fired_at() {
    let marks = last_ships()
        .misses(ONE, [Cell::new(5, 0)])
        .misses(TWO, [Cell::new(6, 0)]);
    let (game, mut script) = (hidden(marks), Script::new([0]));
    let world = SharedSea::sample_world(&game.seen_by(ONE), &mut script).unwrap();
    script.finish().unwrap();
    assert_eq!(world.seen_by(TWO).ships(TWO), Some(Cell::new(7, 0).into()));
    assert_eq!(world.seen_by(ONE), game.seen_by(ONE));
}

#[test]
fn a_view_survives_json_in_every_phase() {
    let partial = Position::new().ships(ONE, row(0).take(2));
    let won = Position::new().ships(ONE, row(0)).wrecks(TWO, row(9));
    for position in [
        partial.clone().with_resigned(ONE),
        partial,
        last_ships().with_seat(TWO).with_turn(8),
        won,
    ] {
        for game in [open(position.clone()), hidden(position)] {
            for view in Viewer::all(3).map(|viewer| game.view(viewer)) {
                assert_eq!(tampered(&view, &[]), Ok(view.clone()));
            }
        }
    }
}

#[test]
fn a_view_that_no_game_gives_is_not_read_back() {
    let game = hidden(last_ships());
    let edits = [
        ("/ships/0", json!(null)),
        ("/ships/1", json!([Cell::new(5, 5)])),
        ("/ships/0/0/x", json!(1)),
        ("/ships_afloat/0", json!(0)),
        ("/ships_afloat/1", json!(255)),
        ("/wrecks/1/0/y", json!(12)),
        ("/status", json!({ "turn": 3 })),
        ("/status", json!({ "over": "draw" })),
        ("/phase", json!("over")),
        ("/turn", json!(0)),
    ];
    for edit in edits {
        assert!(
            tampered::<View<'_>>(&game.seen_by(ONE), std::slice::from_ref(&edit)).is_err(),
            "{edit:?}"
        );
    }
}
