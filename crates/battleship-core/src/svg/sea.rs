//! One board, as both rule sets draw it.

use tabletop_kit::Message;

use crate::svg::{self, Element, INK, circle, label, path, rect};
use crate::{Cell, Size};

/// The side of a cell.
pub(super) const SIDE: i32 = 40;
/// The room for the names of the rows and columns.
pub(super) const EDGE: i32 = 28;

const WATER: &str = "#d5e9f5";
const GRID: &str = "#8fb4cc";
/// From cold to hot. Each is darker than the last, so they need no sense of hue.
const HEAT: [&str; 5] = ["#fff8dc", "#fee9a6", "#fdcf72", "#faab4e", "#f0823a"];

pub(super) fn extent(size: Size) -> [i32; 2] {
    [size.width(), size.height()].map(|cells| EDGE + SIDE * i32::from(cells))
}

pub(super) fn centre(cell: Cell) -> [i32; 2] {
    [cell.x(), cell.y()].map(|index| EDGE + SIDE / 2 + SIDE * i32::from(index))
}

/// The water, with the names of its columns and rows.
pub(super) fn water(size: Size, column: fn(u8) -> String, row: fn(u8) -> String) -> Element {
    let name = |name, at| label(name, at, 16, EDGE);
    let along = |index| centre(Cell::new(index, 0))[0];
    Element::new("g")
        .with(rect([EDGE; 2], extent(size).map(|side| side - EDGE)).set("fill", WATER))
        .with_all((0..size.width()).map(|x| name(column(x), [along(x), EDGE / 2])))
        .with_all((0..size.height()).map(|y| name(row(y), [EDGE / 2, along(y)])))
}

/// A cell, through which the water and any ship show.
pub(super) fn place(id: String, title: Message, cell: Cell, is_live: bool) -> Element {
    let shape = square(cell).set("fill", "none").stroke(GRID, 1);
    let place = svg::place(id, title, shape.set("pointer-events", "all"));
    if is_live {
        let (x, y) = (cell.x(), cell.y());
        place.set("data-place", format_args!(r#"{{"x":{x},"y":{y}}}"#))
    } else {
        place
    }
}

fn square(cell: Cell) -> Element {
    rect(centre(cell).map(|middle| middle - SIDE / 2), [SIDE; 2])
}

/// The chance of a ship in percent, on a shade that shows how it compares with the `hottest`.
pub(super) fn heat(cell: Cell, chance: f64, hottest: f64) -> Element {
    let shade = HEAT[((chance / hottest * 4.5) as usize).min(HEAT.len() - 1)];
    let percent = label(
        format_args!("{:.0}", chance * 100.0),
        centre(cell),
        16,
        SIDE,
    );
    let group = Element::new("g").set("class", "heat");
    group.with(square(cell).set("fill", shade)).with(percent)
}

pub(super) fn miss(centre: [i32; 2]) -> Element {
    let ring = circle(centre, 6).set("class", "miss");
    ring.set("fill", "#fff").stroke("#3d6f91", 2)
}

pub(super) fn hit([x, y]: [i32; 2]) -> Element {
    const BURST: &str = "m0-16 4 9 9-5-4 9 8 4-9 3 3 10-9-6-5 9-2-10-10 2 6-8-7-7 10 0z";
    let burst = path(format_args!("M{x} {y}{BURST}"), "#f08a24");
    burst.set("class", "hit").stroke("#7a2a00", 1.5)
}

/// The sights on a shot of a volley that is not answered yet.
pub(super) fn called([x, y]: [i32; 2]) -> Element {
    const SIGHTS: &str = "m-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0m-5 0h30m-15-15v30";
    let sights = path(format_args!("M{x} {y}{SIGHTS}"), "none");
    sights.set("class", "called").stroke(INK, 2)
}

/// The cross on a wreck, or on the shot that sank a ship.
pub(super) fn sunk([x, y]: [i32; 2]) -> Element {
    let cross = path(format_args!("M{x} {y}m-11-11 22 22m0-22-22 22"), "none");
    let parts = [cross.clone().stroke("#fff", 8), cross.stroke(INK, 4)];
    Element::new("g").set("class", "sunk").with_all(parts)
}

/// A ship from its stern on `cell`, pointing right or down.
pub(super) fn hull(cell: Cell, length: u8, is_down: bool, fill: &str) -> Element {
    let ([x, y], turn) = (centre(cell), if is_down { 90 } else { 0 });
    let last = SIDE * (i32::from(length) - 1);
    let outline = format!(
        "M-9-14H{}q12 2 22 14q-10 12-22 14H-9q-8 0-8-14t8-14z",
        last - 4
    );
    let turret = |index| circle([SIDE * i32::from(index) - 2, 0], 6).set("fill", "#fff");
    Element::new("g")
        .set("class", "ship")
        .set("transform", format!("translate({x} {y}) rotate({turn})"))
        .stroke(INK, 1.5)
        .with(path(outline, fill))
        .with_all((0..length).map(turret))
}

/// A row of marks from `left`, each followed by what it means.
pub(super) fn key(left: [i32; 2], entries: &[(DrawMark, Message)]) -> Element {
    let ([mut x, y], mut key) = (left, Element::new("g"));
    for (mark, meaning) in entries {
        // Each has the room of its English, which another language is made to fit.
        let room = 12 + 8 * meaning.to_string().len() as i32;
        let text = label(meaning, [x + 40, y], 15, room).set("text-anchor", "start");
        key = key.with_all([mark([x + 18, y]).set("class", "key"), text]);
        x += 40 + room;
    }
    key
}

/// Draws a mark about a point.
pub(super) type DrawMark = fn([i32; 2]) -> Element;
