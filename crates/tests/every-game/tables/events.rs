//! The manual's page on events says what generated games do.

use std::collections::{BTreeSet, HashMap};

use animal_trail_core::kit::strategies::Games;
use animal_trail_core::laws::Lawful;
use animal_trail_core::{AnimalTrail, Audience, Hosted, SchemaOf};
use battleship_core::shared_sea::SharedSea;
use regex::Regex;
use risk_core::missions::Missions;
use serde::Serialize;
use serde_json::Value;

use crate::samples;

const PAGE: &str = include_str!("../../../../docs/events.md");

/// A command's or an event's name in JSON, and its fields.
fn name_and_fields(item: impl Serialize) -> (String, BTreeSet<String>) {
    match serde_json::to_value(item).unwrap() {
        Value::String(name) => (name, BTreeSet::new()),
        json => {
            let (name, fields) = json.as_object().unwrap().iter().next().unwrap();
            let fields = fields.as_object().unwrap().keys().cloned();
            (name.clone(), fields.collect())
        }
    }
}

/// A line of the order as a regular expression, over names that each end with a comma.
fn expression(lines: &HashMap<&str, &str>, name: &str) -> String {
    let Some(line) = lines.get(name) else {
        return format!("(?:{name},)");
    };
    let word = |found: &regex::Captures<'_>| expression(lines, &found[0]);
    let whole = Regex::new("[A-Za-z_]+").unwrap().replace_all(line, word);
    format!("(?:{})", whole.replace(' ', ""))
}

fn assert_described<G: Lawful + Hosted>(heading: &str) {
    let section = PAGE.split("\n## ").find(|it| it.starts_with(heading));
    let (mut rows, mut lines) = (HashMap::new(), HashMap::new());
    for line in section.unwrap().lines() {
        if let ["", name, fields, meaning, ""] = Vec::from_iter(line.split('|'))[..]
            && name.contains('`')
        {
            let fields = fields.split('`').skip(1).step_by(2).map(String::from);
            let facts = (BTreeSet::from_iter(fields), meaning.contains("*Secret*"));
            rows.insert(name.trim_matches([' ', '`']), facts);
        } else if let Some((name, order)) = line.split_once(" = ") {
            lines.insert(name.trim(), order);
        }
    }
    let schema = G::schema(SchemaOf::Event).unwrap();
    let variants = schema["oneOf"].as_array().unwrap().iter();
    let names = variants.map(|variant| variant["required"][0].as_str().unwrap());
    assert_eq!(BTreeSet::from_iter(names), rows.keys().copied().collect());

    let mut orders = BTreeSet::new();
    let mut note = |command: String, events: &[G::Event]| {
        let mut order = String::new();
        for event in events {
            let (name, fields) = name_and_fields(event);
            let is_secret = G::audience(event) != Audience::Everyone;
            assert_eq!(rows[&*name], (fields, is_secret), "{name}");
        }
        for event in events.iter().filter_map(G::as_it_happened) {
            // The page leaves out of the order what is told to one viewer.
            let (name, fields) = name_and_fields(event);
            if !fields.contains("viewer") {
                order += &(name + ",");
            }
        }
        orders.insert((command, order));
    };
    for game in samples(Games::<G>::new(), 100) {
        let later: usize = game.steps().map(|step| step.events().len()).sum();
        if let opening @ [_, ..] = &game.events()[..game.events().len() - later] {
            note("start".into(), opening);
        }
        (game.steps()).for_each(|step| note(name_and_fields(step.command()).0, step.events()));
    }
    let whole = |name| Regex::new(&format!("^{}$", expression(&lines, name))).unwrap();
    let patterns: HashMap<_, _> = lines.keys().map(|&name| (name, whole(name))).collect();
    for (command, order) in &orders {
        assert!(patterns[&**command].is_match(order), "{command}: {order}");
    }
}

#[test]
fn the_manual_gives_each_events_fields_audience_and_place() {
    assert_described::<AnimalTrail>("Animal Trail");
    assert_described::<SharedSea>("The shared sea");
    assert_described::<battleship_core::classic::Classic>("Classic Battleship");
    assert_described::<Missions>("Risk with missions");
    assert_described::<risk_core::classic::Classic>("Classic Risk");
}
