//! The sheet of the classic map.

use super::coasts::{FRONTIERS, LANDS, REGIONS, SEA_ROUTES, SIZE};
use super::{SEA, Sheet, Signpost, hex, lettering, name, overlay};
use crate::Map;
use crate::svg::{Element, INK, path, rect};

/// The room for a name.
const ROOM: i32 = 220;

pub(super) fn sheet(map: &Map) -> Sheet {
    // Territories cover the inner half of this line, which leaves a region's colour on its coasts.
    let coast = |(region, (colour, _))| {
        let members = map.territories_in(region).iter();
        let outlines = String::from_iter(members.map(|it| LANDS[it.index()].3));
        path(outlines, "none").stroke(hex(colour), 8)
    };
    let routes = path(SEA_ROUTES, "none").set("class", "routes");
    let ground = Element::new("g")
        .with(rect([0, 0], SIZE).set("fill", SEA))
        .with(routes.stroke(INK, 3).set("stroke-dasharray", "1 6"))
        .with_all(map.regions().zip(REGIONS).map(coast));
    let names = LANDS
        .iter()
        .flat_map(|&(text, _, at, _)| name(&Vec::from_iter(text.split('|')), at, ROOM));
    let signpost = |(colour, centre)| Signpost {
        centre,
        size: 22,
        room: ROOM,
        colour: hex(colour),
        anchor: "middle",
    };
    let land = |(_, piece, _, outline)| (path(outline, "none").stroke(INK, 1.2), piece);
    Sheet {
        size: SIZE,
        ground,
        lettering: overlay()
            .with(path(FRONTIERS, "none").stroke(INK, 4.5))
            .with(lettering().with_all(names)),
        lands: LANDS.map(land).into(),
        regions: REGIONS.map(signpost).into(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::svg::Point;

    fn pairs(text: &str) -> Vec<Point> {
        let text = text.replace('-', " -").replace(char::is_alphabetic, " ");
        let numbers = Vec::from_iter(text.split_whitespace().map(|it| it.parse().unwrap()));
        numbers.chunks(2).map(|xy| [xy[0], xy[1]]).collect()
    }

    fn corners(outline: &str) -> Vec<Vec<Point>> {
        let step = |at: &mut Point, by: Point| {
            *at = [at[0] + by[0], at[1] + by[1]];
            Some(*at)
        };
        let ring = |ring| pairs(ring).into_iter().scan([0, 0], step).collect();
        outline.split_terminator('z').map(ring).collect()
    }

    /// The territory whose outline passes nearest.
    fn nearest(point: Point) -> usize {
        let gap = |a: Point, b: Point, step: i32| {
            let along = |axis: usize| a[axis] + (b[axis] - a[axis]) * step / 20 - point[axis];
            along(0).pow(2) + along(1).pow(2)
        };
        let distance = |&land: &usize| {
            let rings = corners(LANDS[land].3);
            let sides = rings
                .iter()
                .flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)));
            (sides.flat_map(|(&a, &b)| (0..20).map(move |step| gap(a, b, step)))).min()
        };
        (0..LANDS.len()).min_by_key(distance).unwrap()
    }

    #[test]
    fn the_drawing_has_the_borders_of_the_map_and_no_others() {
        let map = Map::classic();
        for (territory, land) in map.territories().zip(LANDS) {
            assert_eq!(land.0.replace('|', " "), map.name(territory));
        }
        let outlines = LANDS.map(|land| BTreeSet::from_iter(corners(land.3).concat()));
        let all_pairs = (0..LANDS.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let mut drawn: BTreeSet<_> =
            (all_pairs.filter(|&(a, b)| !outlines[a].is_disjoint(&outlines[b]))).collect();
        let routes = Vec::from_iter(SEA_ROUTES.split('M').skip(1).map(pairs));
        let [routes @ .., west, east] = &routes[..] else {
            panic!("there are routes");
        };
        let ends = routes.iter().map(|it| [it[0], it[it.len() - 1]]);
        for [a, b] in ends.chain([[west[0], east[0]]]).map(|it| it.map(nearest)) {
            drawn.insert((a.min(b), a.max(b)));
        }
        let borders = map.borders().map(|(a, b)| (a.index(), b.index()));
        assert_eq!(drawn, borders.collect());
    }
}
