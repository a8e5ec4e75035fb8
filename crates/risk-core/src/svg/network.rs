//! The sheet of any map: discs joined by lines, on islands in the colours of their regions.

use tabletop_kit::svg::{Element, INK, circle, haloed, label, path, rect};

use super::layout::ROOM;
use super::sheet::{Colour, Land, Point, SEA, Sheet, Signpost, hex, overlay};
use crate::sort::CompactSort;
use crate::{Map, Region, Territory};

const RADIUS: i32 = 34;
const MARGIN: i32 = 100;
const LEAST_WIDTH: i32 = 900;
/// The room for each region in the key.
const ENTRY: [i32; 2] = [290, 40];
const WIDTH_OF_KEY: i32 = 1400;
/// A longer border has no land under it.
const LONGEST_ON_LAND: f64 = 520.0;
/// The most borders that are bent around territories in their way, which bounds the work.
const MOST_BENT: usize = 4096;
/// A name with more characters takes two lines.
const LINE_CHARS: usize = 11;

pub(super) fn sheet(map: &Map, points: &[Point], colours: &[Colour]) -> Sheet {
    let extent = [0, 1].map(|axis| points.iter().map(|it| it[axis]).max().unwrap_or(0));
    let (width, height) = (
        (extent[0] + 2 * MARGIN).max(LEAST_WIDTH),
        extent[1] + 2 * MARGIN,
    );
    let centred = |&[x, y]: &Point| [x + (width - extent[0]) / 2, y + MARGIN];
    let points: Vec<_> = points.iter().map(centred).collect();
    let mut sorted = points.clone();
    sorted.compact_sort_by(Ord::cmp);
    let line = |(index, (from, to)): (usize, (Territory, Territory))| {
        let obstacles = if index < MOST_BENT { &sorted[..] } else { &[] };
        let line = Line::new(points[from.index()], points[to.index()], obstacles);
        (from, to, line)
    };
    let lines: Vec<_> = map.borders().enumerate().map(line).collect();

    let island = |region: Region| {
        let members = map.territories_in(region).iter();
        let spots = members.map(|it| points[it.index()]);
        let spots = spots.map(|[x, y]| format!("M{x} {y}v16"));
        let inland = lines.iter().filter(|(from, to, line)| {
            [from, to].map(|&it| map.region_of(it)) == [Some(region); 2]
                && line.length() < LONGEST_ON_LAND
        });
        let land = String::from_iter(spots.chain(inland.map(|(.., line)| line.data())));
        let land = path(land, "none").stroke(hex(colours[region.index()]), ROOM[0]);
        land.set("stroke-opacity", 0.3)
    };
    let badge = |region: Region, at, zoom: i32| {
        let disc = circle(at, 11 * zoom).set("fill", "#fff");
        let disc = disc.stroke(hex(colours[region.index()]), 3 * zoom);
        [disc, label(region.index() + 1, at, 13 * zoom, 20 * zoom)]
    };
    // The key keeps its share of a wide sheet.
    let zoom = (width / WIDTH_OF_KEY).max(1);
    let across = width / (ENTRY[0] * zoom);
    let entry = |region: Region| {
        let (row, column) = (
            region.index() as i32 / across,
            region.index() as i32 % across,
        );
        let [x, y] = [column * ENTRY[0], row * ENTRY[1]].map(|it| (it + 30) * zoom);
        [x, height + y]
    };
    let signpost = |[x, y]: Point| Signpost {
        centre: [x + 20 * zoom, y],
        size: 22 * zoom,
        room: (ENTRY[0] - 44) * zoom,
        colour: INK.into(),
        anchor: "start",
    };
    let placed = || map.territories().zip(&points);
    let on_disc = |(it, &[x, y]): (_, &Point)| Some(badge(map.region_of(it)?, [x - 38, y + 16], 1));
    let in_key = map.regions().map(|it| badge(it, entry(it), zoom));
    let badges = placed().filter_map(on_disc).chain(in_key);
    let lands = Vec::from_iter(placed().map(|(territory, &at)| land(map.name(territory), at)));
    let names = haloed(lands.iter().map(|it| it.name.clone()));
    let rows = (map.region_count() as i32 + across - 1) / across;
    Sheet {
        size: [width, height + (rows * ENTRY[1] + 10) * zoom],
        ground: Element::new("g")
            .with(rect([0, 0], [width, height]).set("fill", SEA))
            .with_all(map.regions().map(island))
            .with_all(borders(map, &lines)),
        lettering: overlay().with_all(badges.flatten()).with(names),
        lands,
        regions: map.regions().map(entry).map(signpost).collect(),
    }
}

/// A disc, with the name under it.
fn land(name: &str, [x, y]: Point) -> Land {
    const LINE: i32 = 19;
    let line =
        |(line, row): (&str, i32)| label(line, [x, y + RADIUS + 12 + LINE * row], LINE, ROOM[0]);
    Land {
        outline: circle([x, y], RADIUS).stroke(INK, 1.5),
        piece: [x, y],
        name: Element::new("g").with_all(wrapped(name).into_iter().zip(0..).map(line)),
    }
}

/// Solid lines within regions, dashed ones between them, and an arrow on each that is one-way.
fn borders(map: &Map, lines: &[(Territory, Territory, Line)]) -> [Element; 3] {
    let [mut inland, mut abroad, mut arrows] = [const { String::new() }; 3];
    for &(from, to, ref line) in lines {
        match map.region_of(from) == map.region_of(to) {
            true => inland += &line.data(),
            false => abroad += &line.data(),
        }
        if !map.has_border(to, from) {
            arrows += &line.arrow();
        }
    }
    let drawn = |data| {
        path(data, "none")
            .set("class", "borders")
            .stroke("#4a5868", 2)
    };
    [
        drawn(inland),
        drawn(abroad).set("stroke-dasharray", "7 6"),
        path(arrows, INK).set("class", "one-way"),
    ]
}

/// Breaks a long name after the space or hyphen that is nearest its middle.
fn wrapped(name: &str) -> Vec<&str> {
    let spaces = name.match_indices([' ', '-']).map(|(at, _)| at + 1);
    match spaces.min_by_key(|at| at.abs_diff(name.len() / 2)) {
        Some(at) if name.chars().count() > LINE_CHARS => vec![name[..at].trim_end(), &name[at..]],
        _ => vec![name],
    }
}

/// A parabola from one territory to another.
struct Line {
    from: [f64; 2],
    run: [f64; 2],
    /// How far its middle is from the straight line.
    bend: f64,
}

impl Line {
    /// Bends as little as it can to pass clear of other territories, which it would seem to join.
    /// The `obstacles` are sorted.
    fn new(from: Point, to: Point, obstacles: &[Point]) -> Self {
        const BENDS: [f64; 9] = [0., 24., -24., 48., -48., 72., -72., 96., -96.];
        /// No bend comes near a territory that is further from the straight line.
        const REACH: i32 = 150;
        let run = [0, 1].map(|axis| f64::from(to[axis] - from[axis]));
        let mut line = Self {
            from: from.map(f64::from),
            run,
            bend: 0.0,
        };
        let length = line.length();
        let beside = |point: &Point| {
            let [x, y] = [0, 1].map(|axis| f64::from(point[axis] - from[axis]));
            let along = (x * run[0] + y * run[1]) / (length * length);
            let aside = (y * run[0] - x * run[1]) / length;
            (0.01 < along && along < 0.99 && aside.abs() < f64::from(REACH))
                .then_some((along, aside))
        };
        let west = obstacles.partition_point(|it| it[0] < from[0].min(to[0]) - REACH);
        let east = obstacles.partition_point(|it| it[0] <= from[0].max(to[0]) + REACH);
        let near: Vec<_> = obstacles[west..east].iter().filter_map(beside).collect();
        let clashes = |bend: &f64| {
            let gaps = near
                .iter()
                .map(|(t, aside)| 4.0 * t * (1.0 - t) * bend - aside);
            gaps.filter(|gap| gap.abs() < f64::from(RADIUS + 14))
                .count()
        };
        line.bend = BENDS.into_iter().min_by_key(clashes).unwrap_or(0.0);
        line
    }

    fn length(&self) -> f64 {
        (self.run[0] * self.run[0] + self.run[1] * self.run[1]).sqrt()
    }

    /// The point that is a share of the way along the straight line, and so far to its side.
    fn point(&self, along: f64, aside: f64) -> String {
        let ([dx, dy], aside) = (self.run, aside / self.length());
        let [x, y] = [dx * along - dy * aside, dy * along + dx * aside];
        format!(
            "{} {}",
            (self.from[0] + x) as i32,
            (self.from[1] + y) as i32
        )
    }

    fn data(&self) -> String {
        let (from, to) = (self.point(0.0, 0.0), self.point(1.0, 0.0));
        format!("M{from}Q{} {to}", self.point(0.5, 2.0 * self.bend))
    }

    fn arrow(&self) -> String {
        let half = 11.0 / self.length();
        let [left, right] = [-8.0, 8.0].map(|side| self.point(0.5 - half, self.bend + side));
        format!("M{left} {} {right}z", self.point(0.5 + half, self.bend))
    }
}
