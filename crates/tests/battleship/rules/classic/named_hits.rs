use battleship_core::classic::{Chart, ChartError, Classic, Event, FireRule, View};
use battleship_core::{Answer, Audience, Game, Show, Size, Status, Viewer};
use serde_json::json;

use super::{MidTurn, deployed, fire, set_up, small};
use crate::support::{ONE, Play, TWO, cell, cells, ship, tampered};

fn after(shots: &str) -> Classic {
    set_up(small().name_hits(true), deployed().shots(ONE, cells(shots)))
}

fn chart(game: &Classic) -> Chart {
    *game.seen_by(Viewer::Spectator).chart(TWO).unwrap()
}

#[test]
fn a_hit_names_its_ship_to_everyone() {
    let mut game = after("");
    let (seat, cell) = (ONE, cell("A2"));
    let named = Event::HitNamed {
        seat,
        cell,
        ship: ship(2),
    };
    let shot = Event::ShotFired {
        seat,
        cell,
        answer: Answer::Hit,
        shots_left: 0,
    };
    assert_eq!(game.accept(ONE, fire("A2")), [shot, named]);
    assert_eq!(Classic::audience(&named), Audience::Everyone);
    assert_eq!(
        named.show(game.rules()).to_string(),
        "Seat 1's hit at A2 was on the Destroyer."
    );
    assert_eq!(
        (chart(&game).ship_at(cell), game.status()),
        (Some(ship(2)), Status::Turn(TWO))
    );
}

#[test]
fn a_miss_names_nothing_and_a_sinking_names_its_ship_once() {
    for (shot, answer) in [("B1", Answer::Miss), ("A2", Answer::Sunk(ship(2)))] {
        let shot_fired = Event::ShotFired {
            seat: ONE,
            cell: cell(shot),
            answer,
            shots_left: 0,
        };
        assert_eq!(after("A1").accept(ONE, fire(shot)), [shot_fired]);
    }
    let chart = chart(&after("A1 B1 D2 A2"));
    let names = cells("A1 A2 D2 B1 C1 Z9")
        .into_iter()
        .map(|cell| chart.ship_at(cell));
    assert!(names.eq([
        Some(ship(2)),
        Some(ship(2)),
        Some(ship(1)),
        None,
        None,
        None
    ]));
}

#[test]
fn hits_are_named_under_every_fire_rule_and_only_if_the_setting_is_on() {
    for rule in [
        FireRule::One,
        FireRule::Again,
        FireRule::Salvo,
        FireRule::Volley,
    ] {
        for name_hits in [false, true] {
            let mut game = set_up(
                small().fire(rule).name_hits(name_hits),
                deployed().with_shots_left(1),
            );
            let events = game.accept(ONE, fire("D1"));
            let is_named = matches!(events.last(), Some(Event::HitNamed { .. }));
            assert_eq!(is_named, name_hits, "{rule:?}");
            assert_eq!(
                chart(&game).ship_at(cell("D1")),
                name_hits.then_some(ship(1))
            );
        }
    }
}

#[test]
fn the_order_of_named_hits_is_forgotten_and_a_sinking_has_only_its_own() {
    assert_eq!(after("D1 A1 A2 D2"), after("A1 A2 D2 D1"));
    let chart = chart(&after("D1 A1 A2 D2"));
    assert!(chart.hits().iter().eq(cells("A1 D1 A2 D2")));
    assert!(
        chart
            .sinkings()
            .next()
            .unwrap()
            .hits
            .iter()
            .eq(cells("A1 A2"))
    );
    assert!(format!("{chart:?}").contains("((3, 1), ShipId(0))"));
}

#[test]
fn a_chart_takes_a_named_hit_on_any_ship_that_is_afloat() {
    let mut chart = Chart::new(Size::MAX);
    for (name, number) in [("A1", 1), ("P16", 15)] {
        chart.record_hit_on(cell(name), ship(number)).unwrap();
        assert_eq!(chart.ship_at(cell(name)), Some(ship(number)));
        assert_eq!(chart.answer(cell(name)), Some(Answer::Hit));
    }
    chart.record(cell("A2"), Answer::Sunk(ship(1))).unwrap();
    let before = chart;
    let refusals =
        [("A3", 1), ("A1", 2)].map(|(name, number)| chart.record_hit_on(cell(name), ship(number)));
    assert_eq!(
        refusals.map(Result::unwrap_err),
        [
            ChartError::HitAfterSinking { ship: ship(1) },
            ChartError::AlreadyFired { cell: cell("A1") }
        ]
    );
    assert_eq!(tampered(&chart, &[]), Ok(before));
}

#[test]
fn a_view_read_back_has_the_names_that_its_rules_and_its_fleet_give() {
    let game = after("D1 A1 A2");
    let read = |viewer: Viewer, pointer, value| {
        tampered::<View<'_>>(&game.view(viewer), &[(pointer, value)])
    };
    let shots = json!(game.seen_by(ONE))["charts"][1]["shots"].clone();
    assert_eq!(
        shots[1],
        json!({ "cell": cell("A2"), "answer": { "sunk": 2 } })
    );
    assert_eq!(
        shots[2],
        json!({ "cell": cell("D1"), "answer": "hit", "ship": 1 })
    );
    assert_eq!(read(TWO.into(), "/turn", json!(1)), Ok(game.seen_by(TWO)));
    for (viewer, pointer, value, cause) in [
        (ONE, "/rules/name_hits", json!(false), "a chart does not go"),
        (
            ONE,
            "/charts/1/shots/2/ship",
            json!(null),
            "a chart does not go",
        ),
        (
            ONE,
            "/charts/1/shots/2/ship",
            json!(3),
            "a chart does not go",
        ),
        (
            ONE,
            "/charts/1/shots/2/answer",
            json!("miss"),
            "only a `hit`",
        ),
        (TWO, "/charts/1/shots/0/ship", json!(1), "chart's answers"),
    ] {
        let refusal = read(viewer.into(), pointer, value).unwrap_err();
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
}
