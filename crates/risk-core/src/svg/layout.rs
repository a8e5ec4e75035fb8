//! Positions for territories that have none, and room between those that lie too close.
//!
//! Only arithmetic and square roots are used, which give the same result on every machine.

use std::collections::{BTreeSet, HashSet};

use super::sheet::Point;
use crate::map::territory_set::TerritorySet;
use crate::sort::CompactSort;
use crate::{Map, Territory};

/// The length of a border.
const STEP: f64 = 100.0;
/// How many borders further apart two territories are held to be if their regions differ.
const BETWEEN_REGIONS: f64 = 0.5;
/// The borders of a territory that count in each direction, which bounds the work on a dense map.
const MOST_BORDERS: usize = 12;
/// Each territory keeps its distance from so many that are spread over the whole map, and from so
/// many of its nearest. With every other, the work would grow as the square of the map.
const LANDMARKS: usize = 32;
const NEAREST: usize = 24;
const SWEEPS: usize = 40;

/// A position for every territory, keeping those that are given if they are of any use.
pub(super) fn complete(map: &Map, given: &[Option<Point>]) -> Vec<Point> {
    let distinct = BTreeSet::from_iter(given.iter().flatten().copied());
    if distinct.len() * 2 < given.len() || distinct.len() < given.len().min(2) {
        return from_borders(map);
    }
    let position = |territory: Territory| {
        let around = beside(map, territory).filter_map(|it| given[it.index()]);
        let position = given[territory.index()].or_else(|| mean(around));
        (position.or_else(|| mean(distinct.iter().copied()))).unwrap_or_default()
    };
    map.territories().map(position).collect()
}

fn mean(points: impl Iterator<Item = Point> + Clone) -> Option<Point> {
    let count = points.clone().count() as i64;
    let sum = |axis: usize| points.clone().map(|it| i64::from(it[axis])).sum::<i64>();
    (count > 0).then(|| [0, 1].map(|axis| (sum(axis) / count) as i32))
}

fn beside(map: &Map, territory: Territory) -> impl Iterator<Item = Territory> + Clone {
    let both_ways = [map.neighbours(territory), map.approaches(territory)].into_iter();
    both_ways.flat_map(|list| list.iter().copied().take(MOST_BORDERS))
}

/// The `count` territories that are nearest to one, itself first, with how many borders away they are.
fn nearest(map: &Map, from: Territory, count: usize) -> Vec<(Territory, u16)> {
    let (mut found, mut seen, mut done) = (vec![(from, 0)], TerritorySet::empty(map), 0);
    seen.insert(from);
    while let Some(&(territory, distance)) = found.get(done) {
        for next in beside(map, territory) {
            if found.len() < count && !seen.contains(next) {
                seen.insert(next);
                found.push((next, distance + 1));
            }
        }
        done += 1;
    }
    found
}

/// How many borders away each territory is. Those out of reach lie just beyond the furthest.
fn distances(map: &Map, from: Territory) -> Vec<u16> {
    let found = nearest(map, from, usize::MAX);
    let furthest = found.last().map_or(0, |&(_, distance)| distance);
    let mut distances = vec![furthest + 1; map.territory_count()];
    for (territory, distance) in found {
        distances[territory.index()] = distance;
    }
    distances
}

/// A territory, with its distance to every other.
type Landmark = (Territory, Vec<u16>);

/// Territories that are far apart: each is the furthest from all those before it.
fn landmarks(map: &Map) -> Vec<Landmark> {
    let (mut landmarks, mut gaps) = (Vec::new(), distances(map, Territory::FIRST));
    while landmarks.len() < LANDMARKS.min(map.territory_count())
        && let Some(furthest) = map.territories().max_by_key(|it| gaps[it.index()])
    {
        let apart = distances(map, furthest);
        for (gap, &distance) in gaps.iter_mut().zip(&apart) {
            *gap = if landmarks.is_empty() {
                distance
            } else {
                distance.min(*gap)
            };
        }
        landmarks.push((furthest, apart));
    }
    landmarks
}

/// A distance that one territory is moved to keep from another.
struct Spring {
    moved: usize,
    other: usize,
    length: f64,
    strength: f64,
}

fn springs(map: &Map, landmarks: &[Landmark]) -> Vec<Spring> {
    // A landmark pulls for all the territories that are too far away to have a spring.
    let far = map.territory_count().saturating_sub(NEAREST) as f64;
    let mut springs = Vec::new();
    for moved in map.territories() {
        let near = nearest(map, moved, 1 + NEAREST);
        let is_far = |(other, _): &&Landmark| near.iter().all(|(it, _)| it != other);
        let distant = landmarks.iter().filter(is_far).map(|(other, apart)| {
            (
                *other,
                apart[moved.index()],
                (far / LANDMARKS as f64).max(1.0),
            )
        });
        let close = near[1..]
            .iter()
            .rev()
            .map(|&(other, apart)| (other, apart, 1.0));
        springs.extend(distant.chain(close).map(|(other, apart, weight)| {
            let is_foreign = map.region_of(moved) != map.region_of(other);
            let length = f64::from(apart) + BETWEEN_REGIONS * f64::from(is_foreign);
            Spring {
                moved: moved.index(),
                other: other.index(),
                length,
                strength: weight / (length * length),
            }
        }));
    }
    springs
}

/// Moves territories towards the distances that their borders give, by less at each sweep. This is
/// stress minimisation by gradient descent. The longer side is then laid across.
fn from_borders(map: &Map) -> Vec<Point> {
    let landmarks = landmarks(map);
    let springs = springs(map, &landmarks);
    let mut points = first_guess(map, &landmarks);
    let mut rate = 30.0;
    for _ in 0..SWEEPS {
        for spring in &springs {
            let (at, other) = (points[spring.moved], points[spring.other]);
            let (dx, dy) = (at[0] - other[0], at[1] - other[1]);
            let actual = (dx * dx + dy * dy).sqrt().max(1e-6);
            let pull = (rate * spring.strength).min(1.0);
            let share = pull * (actual - spring.length) / (2.0 * actual);
            points[spring.moved] = [at[0] - share * dx, at[1] - share * dy];
        }
        rate *= 0.85;
    }
    let least = [0, 1].map(|axis| points.iter().map(|it| it[axis]).fold(f64::MAX, f64::min));
    let whole = |point: &[f64; 2]| [0, 1].map(|axis| ((point[axis] - least[axis]) * STEP) as i32);
    let mut points: Vec<_> = points.iter().map(whole).collect();
    let extent = |axis: usize| points.iter().map(|it| it[axis]).max();
    if extent(0) < extent(1) {
        points.iter_mut().for_each(|point| point.reverse());
    }
    points
}

/// Takes the first landmarks for east, west, south and north.
fn first_guess(map: &Map, landmarks: &[Landmark]) -> Vec<[f64; 2]> {
    let [east, west, south, north] = [0, 1, 2, 3].map(|it| &landmarks[it % landmarks.len()].1);
    let guess = |index: usize| {
        let between = |a: &[u16], b: &[u16]| f64::from(a[index]) - f64::from(b[index]);
        // Two territories on one point could not be pushed apart.
        let nudge = |factor: f64| (index as f64 * factor).fract();
        [
            (between(west, east) + nudge(0.754_877)) / 2.0,
            (between(north, south) + nudge(0.569_840)) / 2.0,
        ]
    };
    (0..map.territory_count()).map(guess).collect()
}

/// The room that each territory has to itself.
pub(super) const ROOM: [i32; 2] = [128, 112];
/// Territories stand on a lattice with so many steps to their room.
const STEPS: i32 = 8;
/// The distance to its nearest neighbour that three territories in four should have.
const GAP: f64 = 132.0;

/// Goes from positions at any scale to points on a sheet, each with room for a territory and its name.
///
/// It scales the positions, then moves each to the nearest point whose room is free. The least `x`
/// and the least `y` are 0.
pub(super) fn spread(positions: &[Point]) -> Vec<Point> {
    let (scale, pitch) = (scale(positions), ROOM.map(|side| side / STEPS));
    let mut taken = HashSet::with_hasher(foldhash::fast::FixedState::default());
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

/// The factor that gives most territories room enough.
fn scale(positions: &[Point]) -> f64 {
    let sorted = Vec::from_iter(BTreeSet::from_iter(positions.iter().copied()));
    let mut gaps = Vec::from_iter(positions.iter().filter_map(|&it| gap(it, &sorted)));
    let along = |axis: usize| positions.iter().map(move |it| it[axis]);
    let least = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    let most = [0, 1].map(|axis| along(axis).max().unwrap_or(0));
    let span = distance(least, most).max(1.0);
    gaps.compact_sort_by(f64::total_cmp);
    let for_room = gaps.get(gaps.len() / 4).map_or(1.0, |gap| GAP / gap);
    // One stray point must not shrink all the others to specks.
    for_room.min(4.0 * GAP * (positions.len() as f64).sqrt() / span)
}

/// The distance from one of the `sorted` points to the nearest other, if there is one.
fn gap(from: Point, sorted: &[Point]) -> Option<f64> {
    let place = sorted.partition_point(|&it| it < from);
    let (west, east) = (&sorted[..place], &sorted[place + 1..]);
    let mut least = f64::INFINITY;
    let mut look_through = |side: &mut dyn Iterator<Item = &Point>| {
        for &to in side {
            if f64::from(to[0].abs_diff(from[0])) >= least {
                break;
            }
            least = least.min(distance(from, to));
        }
    };
    look_through(&mut west.iter().rev());
    look_through(&mut east.iter());
    least.is_finite().then_some(least)
}

fn distance([x, y]: Point, [other_x, other_y]: Point) -> f64 {
    let (dx, dy) = (
        f64::from(x.abs_diff(other_x)),
        f64::from(y.abs_diff(other_y)),
    );
    (dx * dx + dy * dy).sqrt()
}
