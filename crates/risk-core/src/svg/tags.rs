//! The tag beside a piece of the missions game, which tells its kinds of unit and how far they can go.

use tabletop_kit::msg;
use tabletop_kit::svg::{Element, INK, label, path, rect};

use super::sheet::Point;
use crate::view::by_points_left;
use crate::{Army, RiskView, Territory, Unit};

/// The size of one row of a tag.
const ROW: [i32; 2] = [58, 24];
/// The width of the part of a row that has the movement points.
const POINTS: i32 = 18;

/// A stack's units by the movement points that they have left. It is empty for soldiers that have
/// not moved, whose piece says all.
pub(super) fn groups(view: &impl RiskView, territory: Territory) -> Vec<(u32, Army)> {
    let rested = view.able_to_cross(territory, view.unit_table().movement(Unit::Soldier));
    match rested.count(Unit::Soldier) == view.army(territory).total() {
        true => Vec::new(),
        false => by_points_left(view, territory),
    }
}

/// A row for each kind of unit in each of the [`groups`]. The point is the middle of the left side.
pub(super) fn tag(groups: &[(u32, Army)], [x, y]: Point) -> Option<Element> {
    let kinds = |&(points, army): &(u32, Army)| army.kinds().map(move |kind| (points, kind));
    let rows = Vec::from_iter(groups.iter().flat_map(kinds));
    let top = y - ROW[1] * rows.len() as i32 / 2;
    let row = |((points, (unit, count)), index): ((u32, (Unit, u32)), i32)| {
        let y = top + ROW[1] * index + ROW[1] / 2;
        let ground = rect([x, y - ROW[1] / 2], ROW).set("fill", "#fff");
        Element::new("g")
            .set("class", unit)
            .with(ground.stroke(INK, 1))
            .with(figure(unit, [x + 10, y]))
            .with(label(count, [x + 29, y], 20, 24))
            .with_all(points_left(points, [x + ROW[0] - POINTS / 2, y]))
    };
    let rows = rows.into_iter().zip(0..).map(row);
    let tag = Element::new("g").set("class", "kinds").with_all(rows);
    (!groups.is_empty()).then(|| tag.set("font-weight", "bold"))
}

/// What the parts of a tag mean, in a line that starts at a point and is 580 long.
pub(super) fn key([x, y]: Point) -> Element {
    let meaning = |text, x, room| label(text, [x + 14, y], 17, room).set("text-anchor", "start");
    let kind = |unit: Unit| {
        let x = x + 110 * unit.index() as i32;
        [figure(unit, [x, y]), meaning(unit.into(), x, 80)]
    };
    Element::new("g")
        .with_all(Unit::ALL.into_iter().flat_map(kind))
        .with_all(points_left(1, [x + 340, y]))
        .with(meaning(msg!("movement points left"), x + 340, 220))
}

/// A chess piece for a soldier and for cavalry, and a gun on its wheel.
fn figure(unit: Unit, [x, y]: Point) -> Element {
    let outline = match unit {
        Unit::Soldier => "m0-10a4 4 0 0 1 0 8h3l1 7 3 4h-14l3-4 1-7h3a4 4 0 0 1 0-8z",
        Unit::Cavalry => "m-5 9c0-6 5-7 5-11l-5 3-3-3 6-6 1-2 2 2c6 1 7 9 6 17z",
        Unit::Cannon => "m-8 0 14-9 3 5-9 5a4.5 4.5 0 1 1-7 2z",
    };
    path(format_args!("M{x} {y}{outline}"), INK)
}

/// Green while a unit can still move or attack, and grey once it cannot.
fn points_left(points: u32, [x, y]: Point) -> [Element; 2] {
    let colour = if points > 0 { "#14692e" } else { "#6b7280" };
    [
        rect([x - POINTS / 2, y - ROW[1] / 2], [POINTS, ROW[1]]).set("fill", colour),
        label(points, [x, y], 20, POINTS).set("fill", "#fff"),
    ]
}
