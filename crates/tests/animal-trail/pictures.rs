//! The trail as SVG.

use std::collections::BTreeSet;

use animal_trail_core::{AnimalTrail, Catalog, Seat, Table};
use roxmltree::{Document, Node};
use serde_json::{Value, json};

fn table(settings: Value) -> Table {
    let catalog = Catalog::new().with::<AnimalTrail>();
    catalog.create("trail", settings, 3).unwrap()
}

fn of_class<'a>(within: Node<'a, 'a>, class: &str) -> Vec<Node<'a, 'a>> {
    let all = within.descendants();
    all.filter(|it| it.attribute("class") == Some(class))
        .collect()
}

fn title<'a>(place: Node<'a, 'a>) -> &'a str {
    place.first_child().unwrap().text().unwrap()
}

#[test]
fn each_player_stands_on_its_cell_which_is_the_source_of_its_roll() {
    let mut table = table(json!({"names": ["<a>&\"'", "\u{ffff}]]>"]}));
    while let Some(seat) = table.status().seat() {
        let svg = table.picture(seat).unwrap();
        let document = Document::parse(&svg).unwrap();
        let places = of_class(document.root(), "place");
        let source = table.choices(seat)["choices"][0]["source"].to_string();
        let own = places
            .iter()
            .find(|it| it.attribute("data-place") == Some(&source));
        let name = ["<a>&\"'", "�]]>"][seat.index()];
        assert!(title(*own.unwrap()).contains(&format!("{name} is here")));
        assert!(!of_class(*own.unwrap(), "token").is_empty());
        let tokens = places.iter().flat_map(|&it| of_class(it, "token"));
        assert_eq!(tokens.count(), 2);
        table.play_bot("random").unwrap();
    }
}

#[test]
fn features_show_the_moves_that_the_rules_give_them() {
    let features = json!([
        {"kind": "creek", "steps": -1}, {"kind": "bridge", "steps": 9},
        {"kind": "fallen_tree", "steps": -3}, {"kind": "landslide", "steps": 0},
    ]);
    let table = table(json!({"route": {"custom": "S c b _ f l F"}, "features": features}));
    let svg = table.picture(Seat::FIRST).unwrap();
    let document = Document::parse(&svg).unwrap();
    let titles = Vec::from_iter(of_class(document.root(), "place").into_iter().map(title));
    let expected = [
        "Cell 1: Creek, -1",
        "Cell 2: Bridge, +9",
        "Cell 3",
        "Cell 4: Fallen tree, -3",
        "Cell 5: Landslide, +0",
        "Cell 6: the finish",
    ];
    assert_eq!(titles[1..], expected);
}

#[test]
fn a_trail_of_any_length_winds_from_cell_to_cell_within_the_picture() {
    for length in [3, 7, 8, 50, 1000] {
        let route = format!("S {}F", "_ ".repeat(length - 2));
        let table = table(json!({"route": {"custom": route}}));
        let svg = table.picture(Seat::FIRST).unwrap();
        let document = Document::parse(&svg).unwrap();
        let corner = |it: Node| ["x", "y"].map(|axis| it.attribute(axis).unwrap().parse().unwrap());
        let corners: Vec<[i32; 2]> =
            Vec::from_iter(of_class(document.root(), "shape").into_iter().map(corner));
        assert_eq!(BTreeSet::from_iter(&corners).len(), length);
        let stride = |it: &[[i32; 2]]| (it[0][0] - it[1][0]).abs() + (it[0][1] - it[1][1]).abs();
        assert_eq!(BTreeSet::from_iter(corners.windows(2).map(stride)).len(), 1);
        let view_box = document.root_element().attribute("viewBox").unwrap();
        let size = Vec::from_iter(view_box.split(' ').skip(2).map(|it| it.parse().unwrap()));
        assert!(
            corners
                .iter()
                .all(|it| (0..size[0]).contains(&it[0]) && it[1] < size[1])
        );
    }
}
