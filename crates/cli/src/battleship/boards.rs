//! The two boards of the boxed game, side by side.

use battleship_core::classic::{Classic, Event};
use battleship_core::{Answer, Cell, CellSet, Size};
use tabletop_kit::Seat;

use crate::front::Scene;
use crate::page::{ALARM, FAINT, GOOD, Page, STRONG, WATER, pad, paint};
use crate::words::capitalised;

/// The columns of the left board and the gap after it. The widest board takes 36.
const HALF: usize = 40;

/// Draws the viewer's board on the left, and the opponent's on the right.
pub(super) fn draw(scene: &Scene<'_, Classic>, page: &mut Page) {
    let own = scene.viewer.seat().unwrap_or(Seat::FIRST);
    let [left, right] = [own, own.opponent()].map(|seat| board(scene, seat));
    for (left, right) in left.iter().zip(right) {
        page.draw(format!("{}{right}", pad(left, HALF)));
    }
    page.say(paint(
        FAINT,
        "# ship  X hit  * the shot that sank a ship  - miss  [ ] the last shot",
    ));
}

/// The letters of a board's columns, each at the right of so many places.
pub(super) fn column_letters(size: Size, places: usize) -> String {
    let letters = ('A'..='Z').take(size.width().into());
    letters.map(|letter| format!("{letter:>places$}")).collect()
}

/// The lines of one seat's board.
fn board(scene: &Scene<'_, Classic>, seat: Seat) -> Vec<String> {
    let (size, chart) = (scene.rules.size(), scene.view.chart(seat));
    let berths = scene.view.fleet(seat).unwrap_or_default();
    let ships: CellSet = berths.iter().flat_map(|berth| berth.cells()).collect();
    let mark = |cell| match chart.and_then(|chart| chart.answer(cell)) {
        Some(Answer::Miss) => paint(WATER, '-'),
        Some(Answer::Hit) => paint(ALARM, 'X'),
        Some(Answer::Sunk(_)) => paint(ALARM, '*'),
        None if ships.contains(cell) => paint(GOOD, '#'),
        None => paint(FAINT, '.'),
    };
    let last_shot = scene.latest_events().find_map(|event| match event {
        Event::ShotFired {
            seat: firing, cell, ..
        } if firing != seat => Some(cell),
        _ => None,
    });

    let mut lines = vec![
        paint(STRONG, title(scene, seat)),
        format!("  {}", column_letters(size, 2)),
    ];
    for y in 0..size.height() {
        // What stands before the cell in column `x`.
        let space = |x: u8| match last_shot {
            Some(shot) if shot == Cell::new(x, y) => '[',
            Some(shot) if (shot.x() + 1, shot.y()) == (x, y) => ']',
            _ => ' ',
        };
        let cells = (0..size.width()).map(|x| format!("{}{}", space(x), mark(Cell::new(x, y))));
        lines.push(format!(
            "{:>2}{}{}",
            y + 1,
            String::from_iter(cells),
            space(size.width())
        ));
    }
    let afloat = scene.rules.fleet().iter();
    let afloat = afloat.filter(|&(ship, _)| !chart.is_some_and(|chart| chart.is_sunk(ship)));
    let lengths: Vec<_> = afloat.map(|(_, ship)| ship.length().to_string()).collect();
    lines.push(if lengths.is_empty() {
        "All sunk".into()
    } else {
        format!("Afloat: {}", lengths.join(" "))
    });
    lines
}

fn title(scene: &Scene<'_, Classic>, seat: Seat) -> String {
    if scene.is_viewer(seat) {
        "Your board".into()
    } else if scene.is_the_computer(seat) {
        "The computer's board".into()
    } else {
        capitalised(scene.label(seat))
    }
}
