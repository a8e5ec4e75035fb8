//! From positions at any scale to points on a sheet, each with room for a territory and its name.

use std::collections::HashSet;

use super::Point;

/// The room that each territory has to itself.
pub(super) const ROOM: [i32; 2] = [128, 112];
/// Territories stand on a lattice with so many steps to their room.
const STEPS: i32 = 8;
/// The distance to its nearest neighbour that three territories in four should have.
const GAP: f64 = 132.0;

/// Scales the positions, then moves each to the nearest point whose room is free. The least `x`
/// and the least `y` are 0.
pub(super) fn spread(positions: &[Point]) -> Vec<Point> {
    let (scale, pitch) = (scale(positions), ROOM.map(|side| side / STEPS));
    let mut taken = HashSet::new();
    let mut settle = |position: Point| {
        let [x, y] = [0, 1].map(|axis| (f64::from(position[axis]) * scale) as i32 / pitch[axis]);
        let mut around = (0..).flat_map(ring).map(|[dx, dy]| [x + dx, y + dy]);
        let [x, y] = around.find(|it| !taken.contains(it)).unwrap_or([x, y]);
        let near = 1 - STEPS..STEPS;
        taken.extend((near.clone()).flat_map(|dx| near.clone().map(move |dy| [x + dx, y + dy])));
        [x * pitch[0], y * pitch[1]]
    };
    let points: Vec<_> = from_corner(positions).map(&mut settle).collect();
    from_corner(&points).collect()
}

fn from_corner(points: &[Point]) -> impl Iterator<Item = Point> {
    let least = [0, 1].map(|axis| points.iter().map(|it| it[axis]).min().unwrap_or(0));
    (points.iter()).map(move |point| [0, 1].map(|axis| point[axis].saturating_sub(least[axis])))
}

/// The steps to a square's outline, the middles of its sides first. Far out, it takes only some.
fn ring(radius: i32) -> impl Iterator<Item = Point> {
    let along = (0..=radius).step_by(1 + (radius / STEPS).min(STEPS / 2) as usize);
    let along = along.flat_map(|it| [it, -it]);
    along.flat_map(move |it| [[it, radius], [it, -radius], [radius, it], [-radius, it]])
}

fn scale(positions: &[Point]) -> f64 {
    let distance = |a: &Point, b: &Point| {
        let [dx, dy] = [0, 1].map(|axis| f64::from(a[axis]) - f64::from(b[axis]));
        (dx * dx + dy * dy).sqrt()
    };
    let (mut gaps, mut span) = (Vec::new(), 1.0_f64);
    for a in positions {
        let others = positions.iter().filter(|&b| a != b).map(|b| distance(a, b));
        span = others.clone().fold(span, f64::max);
        gaps.extend(others.min_by(f64::total_cmp));
    }
    gaps.sort_by(f64::total_cmp);
    let for_room = gaps.get(gaps.len() / 4).map_or(1.0, |gap| GAP / gap);
    // One stray point must not shrink all the others to specks.
    for_room.min(4.0 * GAP * (positions.len() as f64).sqrt() / span)
}
