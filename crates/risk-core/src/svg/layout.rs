//! Positions for territories that have none.
//!
//! Only arithmetic and square roots are used, which give the same result on every machine.

use std::collections::{BTreeSet, VecDeque};

use super::Point;
use crate::{Map, Territory};

/// The length of a border.
const STEP: f64 = 100.0;
/// How many borders further apart two territories are held to be if their regions differ.
const BETWEEN_REGIONS: f64 = 0.5;
/// The borders of a territory that count in each direction, which bounds the work on a dense map.
const MOST_BORDERS: usize = 12;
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

/// How many borders away each territory is. Those out of reach lie just beyond the furthest.
fn distances(map: &Map, from: Territory) -> Vec<u16> {
    let mut found = vec![None; map.territory_count()];
    found[from.index()] = Some(0);
    let (mut queue, mut furthest) = (VecDeque::from([(from, 0)]), 0);
    while let Some((territory, distance)) = queue.pop_front() {
        furthest = distance;
        for next in beside(map, territory) {
            found[next.index()].get_or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    found.iter().map(|it| it.unwrap_or(furthest + 1)).collect()
}

/// Moves each pair of territories towards the distance that its borders give, by less at each
/// sweep. This is stress minimisation by gradient descent. The longer side is then laid across.
fn from_borders(map: &Map) -> Vec<Point> {
    let apart: Vec<_> = map.territories().map(|it| distances(map, it)).collect();
    let regions: Vec<_> = map.territories().map(|it| map.region_of(it)).collect();
    let mut points = first_guess(&apart);
    let mut rate = 30.0;
    for _ in 0..SWEEPS {
        for (a, b) in (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let is_foreign = f64::from(regions[a] != regions[b]);
            let wanted = f64::from(apart[a][b].min(apart[b][a])) + BETWEEN_REGIONS * is_foreign;
            let (dx, dy) = (points[a][0] - points[b][0], points[a][1] - points[b][1]);
            let actual = (dx * dx + dy * dy).sqrt().max(1e-6);
            let share = (rate / (wanted * wanted)).min(1.0) * (actual - wanted) / (2.0 * actual);
            points[a] = [points[a][0] - share * dx, points[a][1] - share * dy];
            points[b] = [points[b][0] + share * dx, points[b][1] + share * dy];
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

/// Takes two territories that are far apart for west and east, and two more for north and south.
fn first_guess(apart: &[Vec<u16>]) -> Vec<[f64; 2]> {
    let furthest = |from: &[usize]| {
        let distance = |&to: &usize| from.iter().map(|&it| apart[it][to]).min();
        (0..apart.len()).max_by_key(distance).unwrap_or(0)
    };
    let east = furthest(&[0]);
    let west = furthest(&[east]);
    let south = furthest(&[west, east]);
    let north = furthest(&[west, east, south]);
    let guess = |index: usize| {
        let between = |a: usize, b: usize| f64::from(apart[a][index]) - f64::from(apart[b][index]);
        // Two territories on one point could not be pushed apart.
        let nudge = |factor: f64| (index as f64 * factor).fract();
        [
            (between(west, east) + nudge(0.754_877)) / 2.0,
            (between(north, south) + nudge(0.569_840)) / 2.0,
        ]
    };
    (0..apart.len()).map(guess).collect()
}
