use battleship_core::Answer::{Hit, Miss, Sunk};
use battleship_core::classic::{Chart, ChartError};
use battleship_core::{Answer, Cell, Size};
use serde_json::json;

use crate::support::{cell, cells, ship, tampered};

fn chart(shots: &[(&str, Answer)]) -> Chart {
    let mut chart = Chart::new(Size::new(4, 3).unwrap());
    for &(name, answer) in shots {
        chart.record(cell(name), answer).unwrap();
    }
    chart
}

fn sample() -> Chart {
    chart(&[
        ("D3", Hit),
        ("B1", Hit),
        ("C2", Miss),
        ("A1", Sunk(ship(2))),
        ("A3", Hit),
    ])
}

#[test]
fn a_chart_keeps_each_answer() {
    let chart = sample();
    assert_eq!(Vec::from_iter(chart.hits()), cells("A1 B1 A3 D3"));
    assert_eq!(
        ["C1", "C2", "A1", "E1", "Q1"].map(|name| chart.is_untried(cell(name))),
        [true, false, false, false, false]
    );
    assert_eq!(Vec::from_iter(chart.misses()), cells("C2"));
    assert_eq!(
        Vec::from_iter(chart.untried()),
        cells("C1 D1 A2 B2 D2 B3 C3")
    );
    let answers = ["A1", "B1", "C2", "C1", "E1"].map(|name| chart.answer(cell(name)));
    assert_eq!(
        answers,
        [Some(Sunk(ship(2))), Some(Hit), Some(Miss), None, None]
    );
    assert_eq!(
        (
            chart.sunk_count(),
            chart.is_sunk(ship(2)),
            chart.is_sunk(ship(1))
        ),
        (1, true, false)
    );
}

#[test]
fn each_sinking_knows_the_hits_up_to_it_and_none_after() {
    let mut chart = Chart::new(Size::MAX);
    for y in 0..15 {
        chart.record(Cell::new(1, y), Hit).unwrap();
        chart.record(Cell::new(0, y), Sunk(ship(15 - y))).unwrap();
    }
    chart.record(cell("P16"), Hit).unwrap();
    assert_eq!((chart.sunk_count(), chart.sinkings().count()), (15, 15));
    for (sinking, y) in chart.sinkings().zip(0..) {
        assert_eq!(
            (sinking.ship, sinking.cell),
            (ship(15 - y), Cell::new(0, y))
        );
        assert_eq!(sinking.hits, Size::new(2, y + 1).unwrap().cells());
    }
}

#[test]
fn charts_are_equal_when_they_hold_the_same_knowledge() {
    let sunk = ("A1", Sunk(ship(2)));
    assert_eq!(
        sample(),
        chart(&[("B1", Hit), ("D3", Hit), sunk, ("A3", Hit), ("C2", Miss)])
    );
    assert_ne!(
        sample(),
        chart(&[("B1", Hit), sunk, ("D3", Hit), ("A3", Hit), ("C2", Miss)])
    );
}

#[test]
fn a_chart_lists_its_shots_in_an_order_that_gives_it_again() {
    let shots = [
        ("C2", Miss),
        ("B1", Hit),
        ("D3", Hit),
        ("A1", Sunk(ship(2))),
        ("A3", Hit),
    ];
    assert_eq!(
        sample().shots(),
        shots.map(|(name, answer)| (cell(name), answer))
    );
    assert_eq!(tampered(&sample(), &[]), Ok(sample()));
    assert!(format!("{:?}", sample()).contains("((2, 1), Miss)"));
}

#[test]
fn a_chart_refuses_a_wild_shot_a_repeated_one_and_a_second_sinking() {
    let mut chart = sample();
    let size = chart.size();
    assert_eq!(
        chart.record(cell("A4"), Miss),
        Err(ChartError::OffBoard {
            cell: cell("A4"),
            size
        })
    );
    assert_eq!(
        chart.record(cell("C2"), Hit),
        Err(ChartError::AlreadyFired { cell: cell("C2") })
    );
    assert_eq!(
        chart.record(cell("C1"), Sunk(ship(2))),
        Err(ChartError::AlreadySunk { ship: ship(2) })
    );
    assert_eq!(chart, sample());
    assert!(tampered::<Chart>(&chart, &[("/size/width", json!(3))]).is_err());
}
