//! Committed records, their transcripts and their JSON. Records are fixed for good, so a change that
//! fails these by altering the draws or the format must go. Only a transcript's wording may improve.

use std::collections::HashSet;
use std::mem::discriminant;
use std::path::Path;

use risk_core::classic::Classic;
use risk_core::missions::Missions;
use risk_core::{Engine, Record, Seat, Viewer};
use serde_json::to_string;

use crate::support::{Json, RuleSet};

const MISSIONS: [&str; 3] = ["missions", "missions-house-rules", "missions-set-up"];
const CLASSIC: [&str; 3] = ["classic", "classic-draft", "classic-set-up"];
const VARIANTS: [&str; 5] = [
    "boxed",
    "secret-mission",
    "lost-target",
    "capital",
    "house-rules",
];

fn file(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("risk/golden");
    std::fs::read_to_string(folder.join(name))
        .unwrap()
        .replace("\r\n", "\n")
}

fn replay<G: RuleSet>(name: &str) -> Engine<G> {
    Engine::replay(&file(&format!("{name}.record")).parse().unwrap())
}

fn check_transcript<G: RuleSet>(name: &str) {
    let engine = replay::<G>(name);
    assert!(engine.status().is_over(), "{name}");
    assert_eq!(engine.record().to_string(), file(&format!("{name}.record")));
    let told = engine
        .events()
        .iter()
        .map(|event| engine.show(event).to_string());
    assert_eq!(
        told.collect::<Vec<_>>(),
        Vec::from_iter(file(&format!("{name}.txt")).lines())
    );
}

#[test]
fn golden_records_replay_to_their_transcripts() {
    MISSIONS.into_iter().for_each(check_transcript::<Missions>);
    CLASSIC.into_iter().for_each(check_transcript::<Classic>);
}

#[test]
fn golden_records_of_the_printed_rules_replay_to_their_transcripts() {
    VARIANTS.into_iter().for_each(check_transcript::<Classic>);
    check_transcript::<Missions>("unique-missions");
}

/// The first of each variant, as JSON.
fn one_of_each<T: Json>(items: impl Iterator<Item = T>) -> impl Iterator<Item = String> {
    let mut seen = HashSet::new();
    items
        .filter(move |item| seen.insert(discriminant(item)))
        .map(|item| to_string(&item).unwrap())
}

/// Each kind of command, event and error that the games have, and how the last of them starts.
fn json_samples<G: RuleSet>(names: &[&str]) -> String
where
    Record<G>: Json,
{
    let games = Vec::from_iter(names.iter().copied().map(replay::<G>));
    let commands = || {
        games
            .iter()
            .flat_map(|game| game.record().moves())
            .map(|sent| sent.command())
    };
    let start = Engine::replay(&games[2].record().prefix(0));
    let refusals = commands().filter_map(|command| start.clone().apply(Seat::FIRST, command).err());
    let views =
        [Seat::FIRST.into(), Viewer::Spectator].map(|viewer| G::view_to_json(&start.view(viewer)));
    let lines = one_of_each(commands())
        .chain(one_of_each(games.iter().flat_map(Engine::events).copied()))
        .chain(one_of_each(refusals))
        .chain(views)
        .chain([to_string(&games[2].record().prefix(2)).unwrap()]);
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn json_keeps_its_shape() {
    insta::assert_snapshot!("missions", json_samples::<Missions>(&MISSIONS));
    insta::assert_snapshot!("classic", json_samples::<Classic>(&CLASSIC));
    insta::assert_snapshot!("variants", json_samples::<Classic>(&VARIANTS));
}
