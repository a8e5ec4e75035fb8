//! Choosing among equally good cells.
//!
//! Always taking the first in one reading order makes the shots fall into a regular pattern, which
//! finds ships sooner than taking any of them. The order is read from the chart and not remembered,
//! so that a bot which is made afresh for each move plays as well.

use tabletop_kit::Chance;

use crate::odds::Clues;
use crate::{Cell, CellSet, Size};

/// An order's bits say whether it starts at the right, starts at the bottom, and goes by columns.
const ORDERS: u32 = 8;

/// The first of the cells, in the reading order that comes to an earlier shot soonest.
pub(super) fn first(cells: CellSet, clues: &Clues, chance: &mut dyn Chance) -> Option<Cell> {
    let mut each = cells.iter();
    if let (only, None) = (each.next(), each.next()) {
        return only;
    }
    let size = clues.rules().size();
    let soonest = first_places(size.cells() - clues.untried(), size).unwrap_or_default();
    // Drawing among equal orders keeps games from opening alike.
    let drawn = chance.below(ORDERS);
    let rank = |order: u32| u32::from(soonest[order as usize]) * ORDERS + (order ^ drawn) % ORDERS;
    let order = ((0..ORDERS).map(rank).min()? ^ drawn) % ORDERS;
    let has = |bit: u32| order >> bit & 1 == 1;
    let [line, place] = first_places(cells, size)?[order as usize].to_be_bytes();
    let (x, y) = if has(2) { (line, place) } else { (place, line) };
    Some(Cell::new(
        if has(0) { size.width() - 1 - x } else { x },
        if has(1) { size.height() - 1 - y } else { y },
    ))
}

/// For each order, the lines and then the places along a line that come before the first cell.
fn first_places(cells: CellSet, size: Size) -> Option<[u16; ORDERS as usize]> {
    let (width, height, rows) = (size.width(), size.height(), cells.rows());
    let occupied = Some(cells.occupied_rows()).filter(|&rows| rows != 0)?;
    let [top, bottom] = margins(occupied, height);
    let last_row = height - 1 - bottom;
    let [left, right] = margins(rows.iter().fold(0, |all, row| all | row), width);
    let from = |lines: u8, line: u16, length| {
        margins(line, length).map(|places| u16::from_be_bytes([lines, places]))
    };
    let [top_left, top_right] = from(top, rows[usize::from(top)], width);
    let [bottom_left, bottom_right] = from(bottom, rows[usize::from(last_row)], width);
    let [left_top, left_bottom] = from(left, cells.column(left), height);
    let [right_top, right_bottom] = from(right, cells.column(width - 1 - right), height);
    Some([
        top_left,
        top_right,
        bottom_left,
        bottom_right,
        left_top,
        right_top,
        left_bottom,
        right_bottom,
    ])
}

/// The empty places at the start and at the end of a line that has a cell.
fn margins(line: u16, length: u8) -> [u8; 2] {
    [line.trailing_zeros() as u8, length - 1 - line.ilog2() as u8]
}
