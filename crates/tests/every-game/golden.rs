//! Saved games that must replay the same for good. Each game's folder `golden` has:
//!
//! - `NAME.record`, a whole game as text.
//! - `NAME.events`, that record as JSON and then its events, as the release that saved it wrote them.
//! - `NAME.txt`, the events as sentences.
//! - `NAME.samples`, for a few games: more JSON that a release wrote, such as views and errors.
//!
//! With `WRITE_GOLDEN=1` the tests write the sentences afresh, and the events of a new record.
//! Only the sentences may ever change. If anything else fails, it is the change that must go.

use std::collections::HashSet;
use std::fs;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};
use tabletop_kit::talk::Detail;
use tabletop_kit::{Engine, Header, Hosted, Record, Seat, Table, Viewer};

use crate::{AnimalTrail, Battleship, Missions, Risk, SharedSea, catalog, for_all_five};

fn folder<G: Hosted>() -> PathBuf {
    let game = G::GAME.replace("trail", "animal-trail");
    PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), &game, "golden"])
}

fn read(path: &Path, extension: &str) -> String {
    fs::read_to_string(path.with_extension(extension)).unwrap()
}

fn record<G: Hosted>(name: &str) -> Record<G> {
    read(&folder::<G>().join(name), "record").parse().unwrap()
}

/// Whether `now` has all that `released` has. An object may have gained keys.
fn keeps(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => released
            .iter()
            .all(|(key, value)| now.get(key).is_some_and(|now| keeps(value, now))),
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len() && released.iter().zip(now).all(|(a, b)| keeps(a, b))
        }
        _ => released == now,
    }
}

/// Compares lines of JSON, which may each start with a label.
#[track_caller]
fn assert_kept(released: &str, now: &[Value]) {
    assert_eq!(released.lines().count(), now.len());
    for (line, now) in released.lines().zip(now) {
        let released = serde_json::from_str(line.trim_start_matches(char::is_alphabetic));
        assert!(keeps(&released.unwrap(), now), "{line}\nis now\n{now}");
    }
}

/// A record's lines, without what an upgrade may change: the rules' version, and each move's command.
fn outline(record: &str) -> Vec<&str> {
    let lines = record.lines().map(|line| match line.split_once(' ') {
        Some((first, _)) if first == "rules-version" || first.parse::<Seat>().is_ok() => first,
        _ => line,
    });
    lines.collect()
}

/// Gives the JSON of an upgraded record the version and the commands that it was released with.
fn as_released(now: &mut Value, released: &str) {
    let released: Value = serde_json::from_str(released).unwrap();
    now["rules_version"] = released["rules_version"].clone();
    let moves = now["moves"].as_array_mut().unwrap().iter_mut();
    for (now, released) in moves.zip(released["moves"].as_array().unwrap()) {
        now["command"] = released["command"].clone();
    }
}

/// Writes a record's sentences, and its events unless a release has.
fn write_companions<G: Hosted>(path: &Path) {
    let engine = Engine::<G>::replay(&read(path, "record").parse().unwrap());
    let (mut events, mut told) = (format!("{}\n", json!(engine.record())), String::new());
    for event in engine.events() {
        events += &format!("{}\n", json!(event));
        told += &format!("{}\n", engine.show(event));
    }
    fs::write(path.with_extension("txt"), told).unwrap();
    if !path.with_extension("events").exists() {
        fs::write(path.with_extension("events"), events).unwrap();
    }
}

fn records_open_whole_and_give_the_same_events<G: Hosted>() {
    let files = fs::read_dir(folder::<G>()).unwrap();
    let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == "record"));
    paths.retain(|path| read(path, "record").parse::<Header>().unwrap().is::<G>());
    assert!(paths.len() >= 3);

    for path in paths {
        println!("{}", path.display());
        if std::env::var_os("WRITE_GOLDEN").is_some() {
            write_companions::<G>(&path);
        }
        let (text, released) = (read(&path, "record"), read(&path, "events"));
        for saved in [&text, released.lines().next().unwrap()] {
            let table = catalog().load(saved).unwrap();
            assert!(table.status().is_over());
            let mut now = vec![table.save_json()];
            if text.parse::<Header>().unwrap().rules_version() == G::RULES_VERSION {
                assert_eq!(table.save(), text);
            } else {
                assert_eq!(outline(&table.save()), outline(&text));
                for again in [table.save(), table.save_json().to_string()] {
                    assert_eq!(catalog().load(&again).unwrap().save(), table.save());
                }
                as_released(&mut now[0], released.lines().next().unwrap());
            }

            let engine = table.engine::<G>().unwrap();
            let events = engine.events().iter();
            now.extend(events.clone().map(|event| json!(event)));
            assert_kept(&released, &now);
            let told = String::from_iter(events.map(|event| format!("{}\n", engine.show(event))));
            assert_eq!(told, read(&path, "txt"));
        }
    }
}

for_all_five!(records_open_whole_and_give_the_same_events);

fn assert_samples<G: Hosted>(name: &str, now: &[Value]) {
    assert_kept(&read(&folder::<G>().join(name), "samples"), now);
}

fn views<G: Hosted>(engine: &Engine<G>, viewers: impl IntoIterator<Item = Viewer>) -> Vec<Value> {
    let table = Table::from(engine.clone());
    Vec::from_iter(viewers.into_iter().map(|viewer| table.view(viewer)))
}

#[test]
fn the_trails_json_keeps_its_keys() {
    let mut end = Engine::<AnimalTrail>::replay(&record("easy"));
    let mut now = vec![json!(end.record())];
    now.extend(views(&end, [Seat::FIRST.into()]));
    let late = end.apply(Seat::FIRST, animal_trail_core::Command::Roll);
    now.push(json!(late.unwrap_err()));
    now.extend(end.events().iter().map(|event| json!(event)));
    assert_samples::<AnimalTrail>("easy", &now);
}

#[test]
fn battleships_json_keeps_its_keys() {
    /// A whole game, and then the views and some refusals after so many of its moves.
    fn check<G: Hosted>(samples: &str, name: &str, moves: usize) {
        let record = record::<G>(name);
        let (end, mut midway) = (
            Engine::replay(&record),
            Engine::replay(&record.prefix(moves)),
        );
        let mut now = vec![json!(record)];
        now.extend(end.events().iter().map(|event| json!(event)));
        now.extend(views(&midway, Viewer::all(2)));
        let again = record.moves()[moves - 2].command();
        let errors = Seat::all(3).filter_map(|seat| midway.apply(seat, again).err());
        now.extend(errors.map(|error| json!(error)));
        assert_samples::<G>(samples, &now);
    }

    check::<Battleship>("classic", "classic-salvo", 11);
    check::<Battleship>("classic-set-up", "classic-set-up", 2);
    check::<Battleship>("boxed-salvo-set-up", "boxed-salvo-set-up", 3);
    check::<SharedSea>("hidden-sea", "hidden-sea", 6);
    check::<SharedSea>("hidden-sea-set-up", "hidden-sea-set-up", 2);
}

#[test]
fn risks_json_keeps_its_keys() {
    fn one_of_each_kind<T: Serialize>(items: impl Iterator<Item = T>) -> Vec<Value> {
        let mut seen = HashSet::new();
        let firsts = items.filter(|item| seen.insert(discriminant(item)));
        firsts.map(|item| json!(item)).collect()
    }

    /// Each kind of command, event and error that the games have, and how the third game starts.
    fn check<G: Hosted>(samples: &str, names: &[&str]) {
        let games = Vec::from_iter(names.iter().map(|name| Engine::<G>::replay(&record(name))));
        let moves = games.iter().flat_map(|game| game.record().moves());
        let commands = moves.map(|sent| sent.command());
        let start = Engine::replay(&games[2].record().prefix(0));
        let refusal = |command| start.clone().apply(Seat::FIRST, command).err();
        // The samples were written under version 1 of the rules.
        let mut opening = json!(games[2].record().prefix(2));
        opening["rules_version"] = json!(1);
        let now = [
            one_of_each_kind(commands.clone()),
            one_of_each_kind(games.iter().flat_map(Engine::events).copied()),
            one_of_each_kind(commands.filter_map(refusal)),
            views(&start, [Seat::FIRST.into(), Viewer::Spectator]),
            vec![opening],
        ];
        assert_samples::<G>(samples, &now.concat());
    }

    let missions = ["missions", "missions-house-rules", "missions-set-up"];
    let variants = [
        "boxed",
        "secret-mission",
        "lost-target",
        "capital",
        "house-rules",
    ];
    check::<Missions>("missions", &missions);
    check::<Risk>("classic", &["classic", "classic-draft", "classic-set-up"]);
    check::<Risk>("variants", &variants);
}

/// A table as 0.2.0 saved it, with the tags that are a table's own.
const SAVED_TABLE: &str = r#"tabletop-record 1
game battleship
rule-set classic
rules-version 1
tag "made-by" "1 host 1-1, 2 hunt 2-2"
tag "name-1" "Ada"
tag "table-memory" "{\"columns\":40,\"viewers\":[{\"told\":1,\"greeted\":true,\"stand_in\":{\"by\":\"auto\",\"turn\":1}},{\"stand_in\":{\"by\":\"hunt\"}},{}]}"

size 5x5
ship "Cruiser" 3
ship "Destroyer" 2
contact allowed
shots one

seed 1
1 place rest
2 place rest
"#;

#[test]
fn a_saved_table_keeps_its_names_its_stand_ins_and_what_it_has_told() {
    let mut table = catalog().load(SAVED_TABLE).unwrap();
    assert_eq!(table.save(), SAVED_TABLE);
    assert_eq!(table.names(Seat::FIRST), ["Ada", "Seat 2"]);
    assert_eq!(
        [1, 2].map(|it| table.made_by(it)),
        [Some("host"), Some("hunt")]
    );
    let news = table.news(Seat::FIRST, Detail::Full).unwrap().to_string();
    assert!(news.contains("Seat 2") && !news.contains("Ada"), "{news}");
    table.play_bots().unwrap();
    assert_eq!(
        [3, 4, 5].map(|it| table.made_by(it)),
        [Some("auto"), Some("hunt"), None]
    );
}
