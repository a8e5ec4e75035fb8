//! Layouts by trying everything, with none of the library's reasoning.

use std::fmt::Debug;

use battleship_core::classic::odds::{FleetOdds, OddsError};
use battleship_core::classic::{Classic, Config, Position, Rules};
use battleship_core::{Answer, Cell, Contact, Direction, Discard, Game, Seat, Seed, ShipId};

/// The cells of each ship, in reading order.
pub(crate) type Layout = Vec<Vec<Cell>>;

pub(crate) fn layouts(rules: &Rules) -> Vec<Layout> {
    let gap = u8::from(rules.settings().contact == Contact::Forbidden);
    let near = |a: &Cell, b: &Cell| a.x().abs_diff(b.x()) <= gap && a.y().abs_diff(b.y()) <= gap;
    let mut layouts = vec![Layout::new()];
    for ship in rules.fleet().ships() {
        let berths = berths(rules, ship.length());
        let mut longer = Vec::new();
        for layout in &layouts {
            let is_free = |cell| !layout.iter().flatten().any(|taken| near(taken, cell));
            for berth in berths.iter().filter(|berth| berth.iter().all(is_free)) {
                longer.push(layout.iter().chain([berth]).cloned().collect());
            }
        }
        layouts = longer;
    }
    layouts
}

fn berths(rules: &Rules, length: u8) -> Vec<Vec<Cell>> {
    let run = |from: Cell, dx, dy| {
        (0..length)
            .map(|k| Cell::new(from.x() + k * dx, from.y() + k * dy))
            .collect()
    };
    let cells = rules.size().cells().into_iter();
    let mut berths: Vec<Vec<Cell>> = cells
        .flat_map(|from| [run(from, 1, 0), run(from, 0, 1)])
        .collect();
    berths.retain(|berth| berth.iter().all(|&cell| rules.size().contains(cell)));
    berths.dedup();
    berths
}

/// The answer to a shot at `cell` after the earlier shots.
pub(crate) fn answer(layout: &Layout, earlier: &[(Cell, Answer)], cell: Cell) -> Answer {
    let Some(ship) = layout.iter().position(|cells| cells.contains(&cell)) else {
        return Answer::Miss;
    };
    let is_shot = |&part: &Cell| part == cell || earlier.iter().any(|&(shot, _)| shot == part);
    if layout[ship].iter().all(is_shot) {
        Answer::Sunk(ShipId::from_index(ship).unwrap())
    } else {
        Answer::Hit
    }
}

pub(crate) fn agrees(layout: &Layout, shots: &[(Cell, Answer)]) -> bool {
    (shots.iter().enumerate())
        .all(|(at, &(cell, given))| answer(layout, &shots[..at], cell) == given)
}

pub(crate) fn covers(layout: &Layout, cell: Cell) -> bool {
    layout.iter().any(|ship| ship.contains(&cell))
}

/// Asserts that the odds count just these layouts, in all and on each cell.
#[track_caller]
pub(crate) fn assert_counted(
    odds: Result<FleetOdds, OddsError>,
    layouts: &[&Layout],
    case: impl Debug,
) {
    if layouts.is_empty() {
        return assert_eq!(odds, Err(OddsError::Impossible), "{case:?}");
    }
    let mut covering = [[0; 16]; 16];
    for layout in layouts {
        for ship in *layout {
            for cell in ship {
                covering[cell.y() as usize][cell.x() as usize] += 1;
            }
        }
    }
    let odds = odds.unwrap();
    assert_eq!(odds.layouts(), layouts.len() as u128, "{case:?}");
    for cell in odds.size().cells() {
        let expected = covering[cell.y() as usize][cell.x() as usize];
        assert_eq!(odds.covering(cell), expected, "{cell} {case:?}");
    }
}

/// A game with this layout on both boards, in which only the first seat has fired.
pub(crate) fn game(
    rules: &Rules,
    layout: &Layout,
    shots: impl IntoIterator<Item = Cell>,
) -> Classic {
    let mut position = Position::new();
    for (seat, ship) in Seat::all(2).flat_map(|seat| layout.iter().map(move |ship| (seat, ship))) {
        let down = ship.iter().any(|cell| cell.y() != ship[0].y());
        position = position.ship(
            seat,
            ship[0],
            if down {
                Direction::Down
            } else {
                Direction::Across
            },
        );
    }
    let config = Config::from(rules.clone()).with_position(position.shots(Seat::FIRST, shots));
    Classic::start(&config.unwrap(), &mut Seed::from(0).chance(), &mut Discard)
}
