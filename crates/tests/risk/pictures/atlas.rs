//! Where territories lie, on maps other than the classic one.

use risk_core::classic::{Classic, Config, Goal, bots};
use risk_core::{Atlas, Engine, Map, MapFile, Viewer};
use roxmltree::Document;

use crate::pictures::{of_class, texts};

const CONQUEST: &str = "[Map]\nImage = art\\Three isles.bmp\n[Continents]\nIsles=2\n[Territories]
West,10,40,Isles,Middle
Middle, 50.4 ,-7,Isles,West,East
East,90,40,Isles,Middle";

const DOMINATION: &str = "[files]\npic isles.png\n[continents]
Lost 1 red\nNorth 2 LightGrey\nSouth 1 #102a3F\nOdd 1 mauve
[countries]\n1 Far West 2 10 40\n2 Middle 3\n3 East 4 90 20 ; a remark
[borders]\n1 2\n2 1 3\n3 2";

fn file(text: &str) -> MapFile {
    MapFile::from_bytes(text.as_bytes()).unwrap()
}

fn positions(map: &Map) -> Vec<[i32; 2]> {
    let atlas = Atlas::new(map);
    map.territories()
        .map(|it| atlas.position(it).unwrap())
        .collect()
}

fn engine(map: &Map) -> Engine<Classic> {
    Engine::new(
        Config::builder().map(map.clone()).seats(2).build().unwrap(),
        1,
    )
}

fn picture(map: &Map) -> String {
    engine(map).view(Viewer::Spectator).picture().to_string()
}

#[test]
fn a_conquest_file_keeps_its_points_and_its_picture() {
    let file = file(CONQUEST);
    assert_eq!(positions(file.map()), [[10, 40], [50, -7], [90, 40]]);
    assert_eq!(file.picture_file(), Some("Three isles.bmp"));
}

#[test]
fn a_domination_file_keeps_its_colours_too_and_a_missing_point_is_among_its_neighbours() {
    let file = file(DOMINATION);
    assert_eq!(positions(file.map()), [[10, 40], [50, 30], [90, 20]]);
    assert_eq!(file.picture_file(), Some("isles.png"));
    let atlas = Atlas::new(file.map());
    let colours = Vec::from_iter(file.map().regions().filter_map(|it| atlas.colour(it)));
    assert_eq!(colours[..2], [[0xc0; 3], [0x10, 0x2a, 0x3f]]);
    assert_eq!(colours.len(), 3);
}

#[test]
fn points_change_the_picture_but_not_equality_or_records() {
    let [one, other] =
        [CONQUEST, &CONQUEST.replace("10,40", "70,99")].map(|it| file(it).into_map());
    assert_eq!(one, other);
    assert_eq!(
        engine(&one).record().to_string(),
        engine(&other).record().to_string()
    );
    let drawn = picture(&one);
    assert_ne!(drawn, picture(&other));

    let loaded = Engine::<Classic>::replay(&engine(&one).record().to_string().parse().unwrap());
    let view = loaded.view(Viewer::Spectator);
    assert_eq!(Atlas::new(&one).picture(&view).unwrap().to_string(), drawn);
    assert_eq!(Atlas::new(&Map::classic()).picture(&view), None);
}

/// A map of one region, whose territories are named by their numbers.
fn numbered(count: usize, is_border: impl Fn(usize, usize) -> bool) -> Map {
    let mut builder = Map::builder().region("All", 1);
    for b in 0..count {
        builder = builder.territory(b.to_string(), "All");
        for a in (0..b).filter(|&a| is_border(a, b)) {
            builder = builder.border(a.to_string(), b.to_string());
        }
    }
    builder.build().unwrap()
}

fn grid(side: usize) -> Map {
    numbered(side * side, |a, b| {
        b == a + side || (b == a + 1 && b % side > 0)
    })
}

/// Checks that each territory is within the picture, with room for its name.
fn check_room(map: &Map, atlas: &Atlas) {
    let svg = atlas
        .picture(&engine(map).view(Viewer::Spectator))
        .unwrap()
        .to_string();
    let document = Document::parse(&svg).unwrap();
    let view_box = document.root_element().attribute("viewBox").unwrap();
    let size: Vec<i32> = view_box
        .split(' ')
        .skip(2)
        .map(|it| it.parse().unwrap())
        .collect();
    let shapes = of_class(document.root(), "shape").into_iter();
    let centres: Vec<[i32; 2]> = (shapes
        .map(|it| ["cx", "cy"].map(|name| it.attribute(name).unwrap().parse().unwrap())))
    .collect();
    assert_eq!(centres.len(), map.territory_count());
    for (index, &[x, y]) in centres.iter().enumerate() {
        assert!((64..size[0] - 64).contains(&x) && (64..size[1] - 64).contains(&y));
        let is_clear =
            |other: &[i32; 2]| (other[0] - x).abs() >= 128 || (other[1] - y).abs() >= 112;
        assert!(centres[..index].iter().all(is_clear));
    }
    assert!(size[0].max(size[1]) < 25_000, "{size:?}");
}

#[test]
fn no_two_territories_overlap_whatever_the_borders() {
    let (line, star) = (
        numbered(200, |a, b| b == a + 1),
        numbered(200, |a, _| a == 0),
    );
    for map in [
        numbered(2, |_, _| true),
        numbered(100, |_, _| true),
        line,
        star,
        grid(32),
    ] {
        check_room(&map, &Atlas::new(&map));
    }
}

#[test]
fn no_two_territories_overlap_whatever_the_positions() {
    let map = grid(12);
    let wild: [fn(i32) -> [i32; 2]; 4] = [
        |_| [0, 0],
        |n| [n / 2, 0],
        |n| {
            if n == 0 {
                [i32::MIN, i32::MAX]
            } else {
                [n % 12, n / 12]
            }
        },
        |n| [i32::MAX - n, i32::MIN + n * n * n],
    ];
    for position in wild {
        let atlas = Atlas::with_positions(&map, |it| Some(position(it.index() as i32)));
        check_room(&map, &atlas);
    }
}

#[test]
fn a_layout_is_repeatable_and_puts_neighbours_nearest() {
    let map = grid(9);
    let points = positions(&map);
    assert_eq!(points, positions(&grid(9)));
    for (territory, [x, y]) in map.territories().zip(&points) {
        let mut by_distance = Vec::from_iter(map.territories());
        let distance = |[a, b]: [i32; 2]| (a - x).pow(2) + (b - y).pow(2);
        by_distance.sort_by_key(|it| distance(points[it.index()]));
        let nearest = &mut by_distance[1..=map.neighbours(territory).len()];
        nearest.sort();
        assert_eq!(nearest, map.neighbours(territory));
    }
}

#[test]
fn a_map_in_pieces_or_of_one_territory_is_laid_out_too() {
    assert_eq!(positions(&numbered(1, |_, _| false)), [[0, 0]]);
    let points = positions(&numbered(6, |a, b| b == a + 3));
    assert_eq!(std::collections::BTreeSet::from_iter(points).len(), 6);
}

#[test]
fn names_stay_text_and_a_one_way_border_has_an_arrow() {
    let (odd, region) = ("<a>&\"']]>", "</text><script>");
    let map = Map::builder().region(region, 3);
    let map = map.territory(odd, region).territory("東京", region);
    let svg = picture(&map.one_way_border(odd, "東京").build().unwrap());
    let document = Document::parse(&svg).unwrap();
    let shown = texts(document.root(), "text");
    assert!(
        [odd, "東京", "</text><script> +3"]
            .iter()
            .all(|it| shown.contains(it))
    );
    let arrows = of_class(document.root(), "one-way")[0]
        .attribute("d")
        .unwrap();
    assert_eq!(arrows.matches('M').count(), 1);
}

#[test]
fn an_atlas_that_has_drawn_other_games_draws_as_a_new_one_does() {
    let map = grid(3);
    let used = Atlas::new(&map);
    let two_seats = || Config::builder().map(map.clone()).seats(2);
    for settings in [
        two_seats().seats(3),
        two_seats().neutral(true),
        two_seats().goal(Goal::Capitals),
    ] {
        let mut engine = Engine::<Classic>::new(settings.build().unwrap(), 1);
        for _ in 0..40 {
            for viewer in Viewer::all(2) {
                let view = engine.view(viewer);
                assert_eq!(used.picture(&view), Atlas::new(&map).picture(&view));
            }
            if let Some((seat, command)) = engine.ask(&mut bots::random()) {
                engine.apply(seat, command).unwrap();
            }
        }
    }
}

#[test]
fn a_map_is_laid_out_once_whichever_thread_draws_it_and_however_it_was_read() {
    let (large, small) = (engine(&grid(20)), engine(&grid(4)));
    let loaded = Engine::<Classic>::replay(&large.record().to_string().parse().unwrap());
    let allocations = |engine: &Engine<Classic>| {
        let draw = || drop(engine.view(Viewer::Spectator).picture());
        allocation_counter::measure(draw).count_total
    };
    let at_first = std::thread::scope(|scope| scope.spawn(|| allocations(&large)).join().unwrap());
    allocations(&small);
    assert!(allocations(&loaded) * 20 < at_first, "{at_first}");
}

#[test]
fn names_need_no_paint_order() {
    for map in [Map::classic(), grid(2)] {
        assert!(!picture(&map).contains("paint-order"));
    }
}
