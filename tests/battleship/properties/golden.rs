//! Committed records, their transcripts and their JSON. A record is fixed for good: if one of
//! these fails, a change has altered the order of draws or the format, and it is the change that
//! must go. A transcript's wording may be improved.

use std::fs;
use std::path::PathBuf;

use battleship_core::classic::Classic;
use battleship_core::laws::Lawful;
use battleship_core::shared_sea::SharedSea;
use battleship_core::{Engine, Record, Seat, Viewer};
use serde::Serialize;
use serde_json::json;

fn read(name: &str, extension: &str) -> String {
    let path = PathBuf::from_iter([env!("CARGO_MANIFEST_DIR"), "battleship", "golden", name]);
    fs::read_to_string(path.with_extension(extension))
        .unwrap()
        .replace("\r\n", "\n")
}

fn assert_replays<G: Lawful>(name: &str) {
    let text = read(name, "record");
    let engine = Engine::<G>::replay(&text.parse().unwrap());
    let transcript: String = engine
        .events()
        .iter()
        .map(|event| format!("{}\n", engine.show(event)))
        .collect();
    assert_eq!(transcript, read(name, "txt"), "{name}");
    assert_eq!(engine.record().to_string(), text, "{name}");
    assert!(engine.status().is_over(), "{name}");
}

#[test]
fn the_golden_records_replay_to_their_transcripts() {
    ["open-sea", "hidden-sea", "hidden-sea-set-up"]
        .into_iter()
        .for_each(assert_replays::<SharedSea>);
    [
        "classic",
        "classic-no-contact",
        "classic-salvo",
        "classic-set-up",
        "classic-crowded",
        "classic-together",
        "boxed",
        "boxed-salvo",
        "boxed-salvo-set-up",
    ]
    .into_iter()
    .for_each(assert_replays::<Classic>);
}

/// One line for each thing that a server would send or store, with the views after `moves` moves.
fn json_lines<G: Lawful<Event: Serialize, Error: Serialize>>(name: &str, moves: usize) -> String
where
    G::View<'static>: Serialize,
    Record<G>: Serialize,
{
    let record: Record<G> = read(name, "record").parse().unwrap();
    let (end, mut midway) = (
        Engine::replay(&record),
        Engine::replay(&record.prefix(moves)),
    );
    let mut lines = vec![format!("record {}", json!(record))];
    lines.extend(
        end.events()
            .iter()
            .map(|event| format!("event {}", json!(event))),
    );
    lines.extend(
        Viewer::all(2).map(|viewer| format!("view {}", json!(G::owned_view(midway.view(viewer))))),
    );
    let again = record.moves()[moves - 2].command();
    lines.extend(
        Seat::all(3)
            .filter_map(|seat| Some(format!("error {}", json!(midway.apply(seat, again).err()?)))),
    );
    lines.join("\n")
}

#[test]
fn the_json_stays_as_it_is() {
    insta::assert_snapshot!("classic", json_lines::<Classic>("classic-salvo", 11));
    insta::assert_snapshot!("classic-set-up", json_lines::<Classic>("classic-set-up", 2));
    insta::assert_snapshot!(
        "boxed-salvo-set-up",
        json_lines::<Classic>("boxed-salvo-set-up", 3)
    );
    insta::assert_snapshot!("hidden-sea", json_lines::<SharedSea>("hidden-sea", 6));
    insta::assert_snapshot!(
        "hidden-sea-set-up",
        json_lines::<SharedSea>("hidden-sea-set-up", 2)
    );
}
