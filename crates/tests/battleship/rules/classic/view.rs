use battleship_core::Direction::{Across, Down};
use battleship_core::classic::{Classic, Command, Event, Position, View};
use battleship_core::{Audience, Game, Phase, Status, Viewer};
use serde_json::{Value, json};

use super::{berth, board, deployed, fire, first_fleet, new_game, place, set_up, small};
use crate::support::{ONE, Play, THREE, TWO, Turn, cell, cells, ship, tampered};

fn mid_game() -> Classic {
    set_up(
        small(),
        deployed()
            .shots(ONE, cells("A1 A2 B2"))
            .shots(TWO, cells("C1"))
            .with_turn(5),
    )
}

#[test]
fn a_seat_sees_its_own_fleet_and_a_spectator_neither() {
    let game = mid_game();
    let sees = |viewer| [ONE, TWO, THREE].map(|seat| game.view(viewer).fleet(seat).is_some());
    let viewers = [ONE.into(), TWO.into(), THREE.into(), Viewer::Spectator];
    assert_eq!(
        viewers.map(sees),
        [
            [true, false, false],
            [false, true, false],
            [false; 3],
            [false; 3]
        ]
    );
    assert_eq!(
        game.seen_by(TWO).fleet(TWO).unwrap(),
        [berth("D1", Down, 3), berth("A1", Down, 2)]
    );
    assert!(format!("{game:?}").contains(&format!("{:?}", game.seen_by(TWO).fleet(TWO).unwrap())));
}

#[test]
fn both_fleets_are_public_once_the_game_is_over() {
    let game = set_up(small(), deployed().with_resigned(ONE));
    for seat in [ONE, TWO] {
        assert_eq!(
            game.seen_by(Viewer::Spectator).fleet(seat),
            mid_game().seen_by(seat).fleet(seat)
        );
    }
}

#[test]
fn every_shot_and_count_is_public() {
    let game = mid_game();
    let view = Classic::owned_view(game.seen_by(Viewer::Spectator));
    assert_eq!(
        (view.viewer(), view.status(), view.turn()),
        (Viewer::Spectator, Status::Turn(ONE), 5)
    );
    assert_eq!((view.rules(), view.phase()), (game.rules(), Phase::Firing));
    let hits =
        [ONE, TWO, THREE].map(|seat| view.chart(seat).map(|chart| Vec::from_iter(chart.hits())));
    assert_eq!(hits, [Some(cells("C1")), Some(cells("A1 A2")), None]);
    assert_eq!(
        [ONE, TWO, THREE].map(|seat| view.ships_afloat(seat)),
        [2, 1, 0]
    );
}

#[test]
fn only_the_seat_to_play_has_a_target_or_a_next_ship() {
    let (firing, deploying) = (
        mid_game(),
        set_up(small(), first_fleet().ship(TWO, cell("A1"), Across)),
    );
    assert_eq!(firing.seen_by(ONE).target(), firing.seen_by(ONE).chart(TWO));
    assert_eq!(
        (
            firing.seen_by(TWO).target(),
            deploying.seen_by(TWO).target()
        ),
        (None, None)
    );
    assert_eq!(deploying.seen_by(TWO).next_ship(), Some(ship(2)));
    assert_eq!(
        (
            deploying.seen_by(ONE).next_ship(),
            firing.seen_by(ONE).next_ship()
        ),
        (None, None)
    );
}

#[test]
fn everyone_knows_who_has_deployed() {
    let stages = [
        (Position::new(), [false, false, false]),
        (first_fleet(), [true, false, false]),
        (first_fleet().with_resigned(TWO), [true, false, false]),
        (deployed(), [true, true, false]),
    ];
    for (position, expected) in stages {
        let game = set_up(small(), position);
        for viewer in Viewer::all(2) {
            assert_eq!(
                [ONE, TWO, THREE].map(|seat| game.view(viewer).has_deployed(seat)),
                expected
            );
        }
    }
}

#[test]
fn placing_and_clearing_are_seen_by_their_seat_alone() {
    let mut game = set_up(small(), first_fleet());
    let moves = [
        (TWO, place("A1", Across)),
        (TWO, Command::Clear),
        (TWO, Command::PlaceRest),
        (ONE, fire("A1")),
        (ONE, Command::Resign),
    ];
    let events: Vec<Event> = moves
        .into_iter()
        .flat_map(|(seat, command)| game.accept(seat, command))
        .collect();
    let audiences: Vec<_> = events.iter().map(Classic::audience).collect();
    assert_eq!(
        audiences,
        [&[Audience::Only(TWO); 4][..], &[Audience::Everyone; 8]].concat()
    );
}

#[test]
fn a_view_survives_json_in_every_phase() {
    let partial = Position::new().ship(ONE, cell("A1"), Across);
    let won = deployed().shots(ONE, cells("A1 A2 D1 D2 D3"));
    let nearly = deployed().shots(ONE, cells("A1 D1 D2 B1 B2 B3 C1 C2 C3"));
    for position in [
        partial.clone(),
        partial.with_resigned(ONE),
        first_fleet(),
        nearly,
        won,
        deployed().with_resigned(ONE),
    ] {
        let game = set_up(small(), position);
        for view in Viewer::all(3).map(|viewer| game.view(viewer)) {
            assert_eq!(tampered(&view, &[]), Ok(view.clone()));
        }
    }
}

fn assert_refused(view: &View<'_>, edits: &[(&str, Value)], reason: &str) {
    let refusal = tampered::<View<'_>>(view, edits).unwrap_err();
    assert!(refusal.contains(reason), "{edits:?}: {refusal}");
}

#[test]
fn a_view_read_back_has_a_status_that_goes_with_the_rest() {
    let game = mid_game();
    let view = game.seen_by(ONE);
    assert_refused(&view, &[("/status", json!({ "turn": 3 }))], "no seat 3");
    assert_refused(
        &view,
        &[("/status", json!({ "over": "draw" }))],
        "do not go together",
    );
    assert_refused(
        &view,
        &[("/phase", json!("deploying"))],
        "do not go together",
    );
    assert_refused(&view, &[("/shots_left", json!(0))], "0 shots left");
    assert_refused(&view, &[("/turn", json!(0))], "a chart does not go");
}

#[test]
fn a_view_read_back_has_charts_that_leave_a_legal_shot() {
    let game = mid_game();
    let view = game.seen_by(Viewer::Spectator);
    let shots = |names, answer| {
        json!(Vec::from_iter(
            cells(names)
                .iter()
                .map(|cell| json!({ "cell": cell, "answer": answer }))
        ))
    };
    let edits = [
        ("/charts/0/size/width", json!(5)),
        ("/charts/0/shots", shots("A1", json!({ "sunk": 3 }))),
        ("/charts/0/shots", shots("A1", json!({ "sunk": 2 }))),
        ("/charts/0/shots", shots("A1 B1 C1 D1", json!("hit"))),
        (
            "/charts/0/shots",
            shots("A1 B1 C1 D1 A2 B2 C2 D2", json!("miss")),
        ),
        ("/charts/1/shots/2/answer", json!("hit")),
    ];
    for edit in &edits[..5] {
        assert_refused(&view, std::slice::from_ref(edit), "a chart does not go");
    }
    assert!(tampered::<View<'_>>(&view, &edits[5..]).is_ok());
}

#[test]
fn a_view_read_back_has_just_the_fleets_that_its_viewer_could_see() {
    let (game, own) = (mid_game(), json!(mid_game().seen_by(ONE).fleet(ONE)));
    let view = game.seen_by(ONE);
    assert_refused(&view, &[("/fleets/0", json!(null))], "just the fleets");
    assert_refused(&view, &[("/fleets/1", own.clone())], "just the fleets");
    assert_refused(
        &view,
        &[("/fleets/0/0/length", json!(2))],
        "rules of placing",
    );
    assert_refused(
        &view,
        &[("/fleets/0/1/cell/y", json!(0))],
        "rules of placing",
    );
    assert_refused(
        &view,
        &[("/fleets/0/0/cell/y", json!(1))],
        "chart's answers",
    );
    assert_refused(&view, &[("/fleets/0", json!([]))], "too few ships");

    let (first, second) = (new_game(small()), set_up(small(), first_fleet()));
    assert_refused(
        &first.seen_by(ONE),
        &[("/fleets/0", own.clone())],
        "too few ships",
    );
    assert_refused(
        &first.seen_by(TWO),
        &[("/fleets/1", json!([own[0]]))],
        "too few ships",
    );
    assert_refused(
        &second.seen_by(ONE),
        &[("/fleets/0", json!([]))],
        "too few ships",
    );
    let resigned = set_up(board("4x3", "3,2"), Position::new().with_resigned(ONE));
    assert_refused(
        &resigned.seen_by(ONE),
        &[("/fleets/1", own), ("/deployed", json!([false, true]))],
        "the other seat deploys",
    );
}
