//! What a picture shows of a game.

use risk_core::classic::Classic;
use risk_core::missions::Missions;
use risk_core::{
    Catalog, Hosted, RiskView, SampleWorld, Seat, Seed, Table, Territory, Unit, Viewer,
};
use roxmltree::{Document, Node};
use serde_json::{Value, json};

use crate::pictures::{of_class, texts};

fn table(name: &str, settings: Value) -> Table {
    let catalog = Catalog::new().with::<Classic>().with::<Missions>();
    catalog.create(name, settings, 11).unwrap()
}

fn play(table: &mut Table, bot: &str, moves: usize) {
    for _ in 0..moves {
        if !table.status().is_over() {
            table.play_bot(bot).unwrap();
        }
    }
}

/// Checks each territory of a picture against the view, and gives the number of rows in its tags.
fn check_places(view: &impl RiskView, svg: &str) -> usize {
    let document = Document::parse(svg).unwrap();
    let (map, places) = (view.map(), of_class(document.root(), "place"));
    assert_eq!(places.len(), map.territory_count());
    let mut tags = Vec::new();
    for (territory, place) in map.territories().zip(places) {
        let (json, army) = (json!(territory).to_string(), view.army(territory));
        assert_eq!(place.attribute("data-place"), Some(&*json));
        assert_eq!(place.attribute("id"), Some(&*format!("territory-{json}")));
        assert_eq!(of_class(place, "shape").len(), 1);
        let (title, owner) = (texts(place, "title")[0], view.board().owner(territory));
        assert!(title.starts_with(map.name(territory)));
        let holder = owner.map_or(": empty".into(), |seat| format!(": seat {seat},"));
        assert!(title.contains(&holder), "{title}");
        let tokens = of_class(place, "token").into_iter();
        assert_eq!(
            Vec::from_iter(tokens.flat_map(|it| texts(it, "text"))),
            Vec::from_iter(owner.map(|_| army.total().to_string()))
        );
        let rows = tag_rows(view, territory);
        assert_eq!(drawn_rows(place), rows, "{title}");
        tags.extend(rows);
    }
    let layers = document.root_element().children();
    let seen = layers.filter(|it| it.attribute("pointer-events") == Some("none"));
    assert_eq!(Vec::from_iter(seen.flat_map(drawn_rows)), tags);
    tags.len()
}

/// What a tag should say: each kind with its count and its points, unless all are rested soldiers.
fn tag_rows(view: &impl RiskView, territory: Territory) -> Vec<String> {
    let able = |unit, points| match points {
        0 => view.army(territory).count(unit),
        _ => view.able_to_cross(territory, points).count(unit),
    };
    let rested = able(Unit::Soldier, view.unit_table().movement(Unit::Soldier));
    let groups = (0..=3)
        .rev()
        .flat_map(|points| Unit::ALL.map(|unit| (unit, points)));
    let rows = groups.filter_map(|(unit, points)| {
        let count = able(unit, points) - able(unit, points + 1);
        (count > 0 && rested < view.army(territory).total())
            .then(|| format!("{unit} {count} {points}"))
    });
    rows.collect()
}

fn drawn_rows(within: Node<'_, '_>) -> Vec<String> {
    let rows = of_class(within, "kinds")
        .into_iter()
        .flat_map(|it| it.children());
    let said = |row: Node<'_, '_>| {
        format!(
            "{} {}",
            row.attribute("class").unwrap(),
            texts(row, "text").join(" ")
        )
    };
    rows.map(said).collect()
}

fn check_game<G>(mut table: Table) -> usize
where
    G: Hosted + SampleWorld + for<'a> risk_core::Game<View<'a>: RiskView>,
{
    let (mut chance, mut tags) = (Seed::from(1).chance(), 0);
    for _ in 0..12 {
        for viewer in Viewer::all(3) {
            let svg = table.picture(viewer).unwrap();
            let view = table.engine::<G>().unwrap().view(viewer);
            let world = G::sample_world(&view, &mut chance).unwrap();
            assert_eq!(G::picture(&world.view(viewer)).unwrap().to_string(), svg);
            tags += check_places(&view, &svg);
        }
        play(&mut table, "random", 31);
    }
    tags
}

#[test]
fn a_picture_shows_each_territory_and_is_the_same_in_worlds_that_look_alike() {
    for name in ["risk/classic", "risk/capital", "risk/secret-mission"] {
        check_game::<Classic>(table(name, json!({"seats": 3})));
    }
    assert!(check_game::<Missions>(table("risk/missions", json!({"seats": 3}))) > 0);
}

#[test]
fn a_capital_is_shown_only_to_its_seat_until_all_are_chosen() {
    let mut table = table("risk/capital", json!({"seats": 3}));
    let stars = |table: &Table| {
        let seen = |viewer| {
            let svg = table.picture(viewer).unwrap();
            let document = Document::parse(&svg).unwrap();
            let stars = of_class(document.root(), "capital");
            assert_eq!(svg.matches("The capital of seat").count(), stars.len());
            String::from_iter(stars.into_iter().flat_map(|it| texts(it, "text")))
        };
        Vec::from_iter(Viewer::all(3).map(seen))
    };
    let has_chosen = |table: &Table, seat| {
        let view = table.engine::<Classic>().unwrap().view(seat);
        view.capital(seat).is_some()
    };
    while !has_chosen(&table, Seat::FIRST) {
        play(&mut table, "random", 1);
    }
    assert_eq!(stars(&table), ["1", "", "", ""]);
    play(&mut table, "random", 2);
    assert_eq!(stars(&table), ["123"; 4]);
}

#[test]
fn the_neutral_army_is_not_drawn_as_a_seat() {
    let table = table("risk/classic", json!({"seats": 2, "neutral": true}));
    let svg = table.picture(Seat::FIRST).unwrap();
    assert_eq!(svg.matches("): the neutral army, ").count(), 14);
    assert!(svg.contains(">The neutral army") && !svg.to_lowercase().contains("seat 3"));
}

#[test]
fn a_name_lies_within_its_territory_too_so_that_it_takes_a_click() {
    let svg = table("risk/classic", json!({}))
        .picture(Seat::FIRST)
        .unwrap();
    let document = Document::parse(&svg).unwrap();
    let spot = |text: Node<'_, '_>| {
        (
            text.text().map(String::from),
            ["x", "y", "font-size"].map(|it| text.attribute(it).map(String::from)),
        )
    };
    let seen = of_class(document.root(), "halo")[0].children().map(spot);
    let places = of_class(document.root(), "place").into_iter();
    let unseen = places.map(|it| spot(it.last_child().unwrap().first_child().unwrap()));
    assert_eq!(Vec::from_iter(unseen), Vec::from_iter(seen));
}

#[test]
fn a_region_has_the_bonus_of_the_rule_set() {
    let has = |name, text| {
        table(name, json!({}))
            .picture(Seat::FIRST)
            .unwrap()
            .contains(text)
    };
    assert!(has("risk/classic", ">Asia +7<") && has("risk/missions", ">Asia +6<"));
}

#[test]
fn a_replay_grows_by_a_small_part_of_a_picture_with_each_move() {
    let mut table = table("risk/classic", json!({"seats": 4}));
    let at_first = table.replay_html(Seat::FIRST).len();
    play(&mut table, "rush", 400);
    let a_move = (table.replay_html(Seat::FIRST).len() - at_first) / table.move_count();
    assert!(
        a_move * 50 < table.picture(Seat::FIRST).unwrap().len(),
        "{a_move}"
    );
}
