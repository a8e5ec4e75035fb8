//! Elements, and the page that steps through a game.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use serde_json::{Map, Value, json};
use tabletop_kit::svg::{self, Element};
use tabletop_kit::{Chance, Engine, Seat, Seed, Table, Viewer};

use crate::heap::{Command, Heap};

const ODD: &str = "</script><!-- ]]> &amp; \"'{steps}\0\u{1b}\u{ffff}\u{202e}\n東京";
const SHOWN: &str = "</script><!-- ]]> &amp; \"'{steps}�����東京";

#[test]
fn any_text_stays_text() {
    let written = Element::text("text", ODD).set("id", "old").set("id", ODD);
    let written = written.to_string();
    let document = Document::parse(&written).unwrap();
    assert_eq!(document.root_element().text(), Some(SHOWN));
    assert_eq!(document.root_element().attribute("id"), Some(SHOWN));
}

#[test]
fn changing_a_clone_leaves_the_original() {
    let first = Element::new("g");
    let second = first.clone().set("id", 2).with(first.clone());
    assert_eq!(format!("{first}{second}"), r#"<g/><g id="2"><g/></g>"#);
}

#[test]
fn a_prefix_goes_before_every_id_and_every_link_to_one() {
    let mark = Element::new("use").set("href", "#a").set("fill", "url(#b)");
    let text = Element::text("text", "id url(#c)").set("fill", "#fff");
    let picture = Element::new("g").set("id", "a").with_all([mark, text]);
    assert_eq!(
        picture.with_id_prefix("<1>").to_string(),
        concat!(
            r##"<g id="&lt;1&gt;a"><use href="#&lt;1&gt;a" fill="url(#&lt;1&gt;b)"/>"##,
            r##"<text fill="#fff">id url(#c)</text></g>"##
        )
    );
}

#[test]
fn a_halo_lies_under_its_labels_without_a_paint_order() {
    let written = svg::haloed([svg::label("Ural", [0, 0], 20, 60)]).to_string();
    let layers = &tree(Document::parse(&written).unwrap().root_element())[3];
    let (halo, letters) = (&layers[0], &layers[1]);
    assert_eq!(halo[1]["stroke"], "#fff");
    assert_eq!(letters[1], json!({}));
    assert_eq!(halo[3], letters[3]);
    assert!(!written.contains("paint-order"));
}

#[test]
fn a_label_shrinks_to_fit_and_a_wide_letter_counts_twice() {
    let size = |text: &str| {
        let label = svg::label(text, [0, 0], 20, 60).to_string();
        tree(Document::parse(&label).unwrap().root_element())[1]["font-size"].take()
    };
    assert_eq!(
        ["", "Ural", "Madagascar", "東京東京東"].map(size),
        ["20", "20", "10", "10"]
    );
}

#[test]
fn each_side_has_its_own_shape_and_its_own_colours() {
    let sides = || Seat::all(6).map(Some).chain([None]);
    for attribute in ["d", "fill"] {
        let value = |side| {
            let token = svg::token(side, [0, 0], 20, "").to_string();
            tree(Document::parse(&token).unwrap().root_element())[3][0][1][attribute].to_string()
        };
        assert_eq!(BTreeSet::from_iter(sides().map(value)).len(), 7);
    }
    assert_eq!(BTreeSet::from_iter(sides().map(svg::tint)).len(), 7);
}

/// An element in the form that a page's changes use.
fn tree(node: Node<'_, '_>) -> Value {
    let attributes = node.attributes().filter(|it| it.name() != "data-place");
    let attributes = Map::from_iter(attributes.map(|it| (it.name().into(), it.value().into())));
    let children = Vec::from_iter(node.children().filter(Node::is_element).map(tree));
    json!([
        node.tag_name().name(),
        attributes,
        node.text().unwrap_or(""),
        children
    ])
}

fn between<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    page.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn steps(page: &str) -> Vec<(Vec<String>, Vec<Vec<Value>>)> {
    serde_json::from_str(between(page, r#"type="application/json">"#, "</script>")).unwrap()
}

/// Does what the page's script does.
fn make(figure: &mut Value, change: &[Value]) {
    let index = |number: &Value| number.as_u64().unwrap() as usize;
    let path = change[0].as_array().unwrap().iter();
    let element = path.fold(figure, |element, step| &mut element[3][index(step)]);
    match &change[1..] {
        [text] => (element[2], element[3]) = (text.clone(), json!([])),
        [name, value] => element[1][name.as_str().unwrap()] = value.clone(),
        [start, count, added] => {
            let removed = index(start)..index(start) + index(count);
            let children = element[3].as_array_mut().unwrap();
            children.splice(removed, added.as_array().unwrap().clone());
        }
        other => panic!("{other:?} is no change"),
    }
}

fn doodle(chance: &mut impl Chance, depth: u32) -> Element {
    let mut pick = |options: [&'static str; 3]| options[chance.below(3) as usize];
    let mut element = Element::text(pick(["g", "g", "text"]), pick(["", "", ODD]));
    element = element.set(pick(["x", "x", "data-place"]), pick(["1", "1", ODD]));
    let children = 0..chance.below(depth + 1);
    element.with_all(children.map(|_| doodle(chance, depth - 1)))
}

fn after(moves: &[(Seat, Command)], seed: u64) -> Engine<Heap> {
    let mut engine = Engine::new(Default::default(), seed);
    for &(seat, command) in moves {
        engine.apply(seat, command).unwrap();
    }
    engine
}

#[test]
fn the_changes_of_a_page_give_every_picture_in_turn() {
    let moves = Vec::from_iter(
        Seat::all(2)
            .cycle()
            .take(99)
            .map(|it| (it, Command::Take(1))),
    );
    for seed in 0..10 {
        let (mut chance, mut drawn) = (Seed::from(seed).chance(), Vec::new());
        let page = svg::replay_html(after(&moves, 1).record(), None, |_| {
            let picture = Element::new("svg").with(doodle(&mut chance, 3));
            drawn.push(picture.to_string());
            Some(picture)
        });
        assert_eq!(page.matches("</script>").count(), 2);
        assert!(!page.contains("data-place"));
        let read = |text| tree(Document::parse(text).unwrap().root_element());
        let first = read(between(&page, r#"<figure id="picture">"#, "</figure>"));
        let (mut figure, steps) = (json!(["figure", {}, "", [first]]), steps(&page));
        assert_eq!(steps.len(), 100);
        for ((_, changes), picture) in steps.iter().zip(&drawn) {
            changes.iter().for_each(|change| make(&mut figure, change));
            assert_eq!(figure[3], json!([read(picture)]));
        }
    }
}

#[test]
fn a_page_has_no_trace_of_the_seed_the_tags_or_hidden_moves() {
    let (take, note) = (
        (Seat::FIRST, Command::Take(2)),
        (Seat::SECOND, Command::Note),
    );
    let plain = Table::from(after(&[take], 1));
    let mut busy = Table::from(after(&[note, take, note], 2));
    busy.set_tag("plan", "secret");
    for viewer in [Seat::FIRST.into(), Viewer::Spectator] {
        assert_eq!(plain.replay_html(viewer), busy.replay_html(viewer));
    }
    assert_eq!(steps(&busy.replay_html(Seat::FIRST)).len(), 2);
    assert_eq!(steps(&busy.replay_html(Seat::SECOND)).len(), 4);
    let record = busy.engine::<Heap>().unwrap().record();
    assert_eq!(steps(&svg::replay_html(record, None, |_| None)).len(), 4);
}

#[test]
fn a_game_has_no_picture_unless_it_draws_one() {
    assert_eq!(Table::from(after(&[], 1)).picture(Seat::FIRST), None);
}
