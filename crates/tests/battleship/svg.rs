//! Both rule sets as SVG.

use std::collections::BTreeSet;

use battleship_core::classic::Classic;
use battleship_core::classic::odds::FleetOdds;
use battleship_core::shared_sea::SharedSea;
use battleship_core::{Catalog, Hosted, SampleWorld, Seat, Seed, Table, Viewer};
use roxmltree::{Document, Node};
use serde_json::{Value, json};

/// A table after these moves, each of which is a seat's number and a command.
fn table(name: &str, settings: Value, moves: &str) -> Table {
    let catalog = Catalog::new().with::<Classic>().with::<SharedSea>();
    let name = format!("battleship/{name}");
    let mut table = catalog.create(&name, settings, 5).unwrap();
    for line in moves.split_terminator("; ") {
        let (seat, command) = line.split_once(' ').unwrap();
        table.send_text(seat.parse().unwrap(), command).unwrap();
    }
    table
}

fn of_class<'a>(within: Node<'a, 'a>, class: &str) -> Vec<Node<'a, 'a>> {
    let all = within.descendants();
    all.filter(|it| it.attribute("class") == Some(class))
        .collect()
}

fn count(svg: &str, class: &str) -> usize {
    of_class(Document::parse(svg).unwrap().root(), class).len()
}

fn title(svg: &str, id: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let place = document
        .descendants()
        .find(|it| it.attribute("id") == Some(id));
    place.unwrap().first_child().unwrap().text().unwrap().into()
}

/// Plays a game, and checks every viewer's picture after every few moves.
fn check_game<G: Hosted + SampleWorld>(mut table: Table, cells: usize) {
    let mut chance = Seed::from(1).chance();
    loop {
        for viewer in Viewer::all(2) {
            let svg = table.picture(viewer).unwrap();
            let view = table.engine::<G>().unwrap().view(viewer);
            let world = G::sample_world(&view, &mut chance).unwrap();
            assert_eq!(G::picture(&world.view(viewer)).unwrap().to_string(), svg);

            let document = Document::parse(&svg).unwrap();
            let places = of_class(document.root(), "place");
            let all = |name| Vec::from_iter(places.iter().filter_map(|it| it.attribute(name)));
            assert_eq!(BTreeSet::from_iter(all("id")).len(), cells);
            assert!(places.iter().all(|&it| of_class(it, "shape").len() == 1));
            let live = all("data-place");
            for choice in G::choices(&view) {
                for place in choice.source.into_iter().chain(choice.target) {
                    let place = serde_json::to_string(&place).unwrap();
                    assert_eq!(live.iter().filter(|&&it| it == place).count(), 1);
                }
            }
        }
        if table.status().is_over() {
            return;
        }
        for _ in 0..1 + table.move_count() / 8 {
            table.play_bot("random").ok();
        }
    }
}

#[test]
fn a_picture_has_every_place_of_a_choice_and_is_the_same_in_worlds_that_look_alike() {
    check_game::<SharedSea>(table("open-sea", json!({}), ""), 100);
    check_game::<SharedSea>(table("hidden-sea", json!({}), ""), 100);
    for (fire, deploy) in [("one", None), ("volley", Some("together"))] {
        let mut settings = json!({"size": "7x5", "fleet": [3, 2, 1], "fire": fire});
        if let Some(deploy) = deploy {
            settings["deploy"] = deploy.into();
        }
        check_game::<Classic>(table("classic", settings, ""), 70);
    }
}

const DEPLOYED: &str = "1 place A1 across; 1 place C3 down; 2 place B2 down; 2 place D1 down";

fn small(moves: &str) -> Table {
    let fleet = json!([{"name": "<b>&\u{ffff}", "length": 2}, {"name": "Cutter", "length": 2}]);
    table("classic", json!({"size": "4x4", "fleet": fleet}), moves)
}

#[test]
fn only_the_board_that_the_viewer_acts_on_can_be_clicked() {
    let live_boards = |moves, viewer: Viewer| {
        let svg = small(moves).picture(viewer).unwrap();
        let document = Document::parse(&svg).unwrap();
        let live = document
            .descendants()
            .filter(|it| it.has_attribute("data-place"));
        let boards = live.map(|it| it.attribute("id").unwrap()[..6].to_owned());
        String::from_iter(BTreeSet::from_iter(boards))
    };
    let for_all = |moves| Vec::from_iter(Viewer::all(2).map(|it| live_boards(moves, it)));
    assert_eq!(for_all(""), ["cell-1", "", ""]);
    assert_eq!(for_all(DEPLOYED), ["cell-2", "", ""]);
}

#[test]
fn shots_are_marked_and_the_enemy_s_ships_are_drawn_only_at_the_end() {
    let shots = "1 fire B2; 2 fire D4; 1 fire B3; 2 fire C3";
    let mut table = small(&format!("{DEPLOYED}; {shots}"));
    let svg = table.picture(Seat::FIRST).unwrap();
    assert_eq!(
        ["ship", "miss", "hit", "sunk"].map(|it| count(&svg, it)),
        [2, 1, 3, 1]
    );
    assert_eq!(title(&svg, "cell-2-B2"), "B2: hit");
    assert_eq!(title(&svg, "cell-2-B3"), "B3, <b>&�: sunk");
    assert_eq!(title(&svg, "cell-2-D1"), "D1");
    assert_eq!(title(&svg, "cell-1-C3"), "C3, Cutter: hit");
    assert_eq!(count(&table.picture(Viewer::Spectator).unwrap(), "ship"), 0);
    table.send_text(Seat::FIRST, "resign").unwrap();
    assert_eq!(count(&table.picture(Viewer::Spectator).unwrap(), "ship"), 4);
}

#[test]
fn a_volley_shows_its_calls_and_then_the_ships_that_its_hits_name() {
    let fleet = json!([{"name": "Sloop", "length": 2}, {"name": "Cutter", "length": 2}]);
    let settings = json!({"size": "4x4", "fleet": fleet, "fire": "volley", "name_hits": true});
    let mut table = table("classic", settings, &format!("{DEPLOYED}; 1 fire D1"));
    let svg = table.picture(Seat::FIRST).unwrap();
    assert_eq!(title(&svg, "cell-2-D1"), "D1: called");
    assert_eq!(["called", "hit"].map(|it| count(&svg, it)), [1, 0]);
    table.send_text(Seat::FIRST, "fire A4").unwrap();
    let svg = table.picture(Seat::FIRST).unwrap();
    assert_eq!(title(&svg, "cell-2-D1"), "D1, Cutter: hit");
    assert!(svg.contains(">Cu<") && count(&svg, "called") == 0);
}

fn heat(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let percent = |it: &Node| it.last_child().unwrap().text().unwrap().to_owned();
    of_class(document.root(), "heat")
        .iter()
        .map(percent)
        .collect()
}

#[test]
fn a_heat_map_gives_the_odds_of_each_untried_cell() {
    let table = small(&format!("{DEPLOYED}; 1 fire B2"));
    let view = table.engine::<Classic>().unwrap().view(Seat::FIRST);
    let odds = FleetOdds::of(&view, Seat::SECOND).unwrap();
    let untried = view.chart(Seat::SECOND).unwrap().untried().iter();
    let expected = untried.map(|cell| format!("{:.0}", 100.0 * odds.probability(cell)));
    let svg = view.heat_picture(Seat::SECOND).unwrap().to_string();
    assert_eq!(heat(&svg), Vec::from_iter(expected));
    assert!(view.heat_picture(Seat::new(3).unwrap()).is_err());
}

#[test]
fn the_hidden_sea_is_equally_warm_wherever_a_ship_could_hide() {
    let mut table = table("hidden-sea", json!({}), "");
    while table.turn() == 0 {
        table.play_bot("random").unwrap();
    }
    let view = table.engine::<SharedSea>().unwrap().view(Seat::FIRST);
    assert_eq!(
        heat(&view.heat_picture(Seat::SECOND).to_string()),
        ["5"; 95]
    );
    assert_eq!(view.heat_picture(Seat::FIRST), view.picture());
    assert_eq!(count(&view.picture().to_string(), "ship"), 5);
}
