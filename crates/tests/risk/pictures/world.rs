//! The drawing of the classic map.

use std::collections::BTreeSet;

use risk_core::classic::{Classic, Config};
use risk_core::{Engine, Map, Viewer};
use roxmltree::Document;

use crate::pictures::{of_class, texts};

type Point = [i32; 2];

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
fn nearest(outlines: &[Vec<Vec<Point>>], point: Point) -> usize {
    let gap = |a: Point, b: Point, step: i32| {
        let along = |axis: usize| a[axis] + (b[axis] - a[axis]) * step / 20 - point[axis];
        along(0).pow(2) + along(1).pow(2)
    };
    let distance = |&land: &usize| {
        let sides = outlines[land]
            .iter()
            .flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)));
        (sides.flat_map(|(&a, &b)| (0..20).map(move |step| gap(a, b, step)))).min()
    };
    (0..outlines.len()).min_by_key(distance).unwrap()
}

#[test]
fn the_drawing_has_the_borders_of_the_map_and_no_others() {
    let map = Map::classic();
    let engine = Engine::<Classic>::new(Config::default(), 1);
    let svg = engine.view(Viewer::Spectator).picture().to_string();
    let document = Document::parse(&svg).unwrap();
    let of_class = |class| of_class(document.root(), class);
    let names = Vec::from_iter(map.territories().map(|it| map.name(it)));
    let labels = texts(of_class("halo")[0], "text");
    assert_eq!(labels.len(), names.len());
    for (label, name) in labels.into_iter().zip(&names) {
        let mut words = name
            .split(' ')
            .zip(label.split([' ', '.']).filter(|it| !it.is_empty()));
        assert!(
            words.all(|(word, start)| word.starts_with(start)),
            "{label}"
        );
    }

    let shapes = of_class("shape").into_iter();
    let rings = Vec::from_iter(shapes.map(|it| corners(it.attribute("d").unwrap())));
    let outlines = Vec::from_iter(rings.iter().map(|it| BTreeSet::from_iter(it.concat())));
    let all_pairs = (0..names.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let mut drawn: BTreeSet<_> =
        (all_pairs.filter(|&(a, b)| !outlines[a].is_disjoint(&outlines[b]))).collect();
    let routes = of_class("routes")[0].attribute("d").unwrap();
    let routes = Vec::from_iter(routes.split('M').skip(1).map(pairs));
    let [routes @ .., west, east] = &routes[..] else {
        panic!("there are routes");
    };
    let ends = routes.iter().map(|it| [it[0], it[it.len() - 1]]);
    for [a, b] in ends
        .chain([[west[0], east[0]]])
        .map(|it| it.map(|end| nearest(&rings, end)))
    {
        drawn.insert((a.min(b), a.max(b)));
    }
    let borders = map.borders().map(|(a, b)| (a.index(), b.index()));
    assert_eq!(drawn, borders.collect());
}
