//! Replays every golden record and compares its transcript. WebAssembly cannot print, so the exit
//! status is the report: how many records matched.

use std::process::ExitCode;

use tabletop_kit::{Engine, Notation, Record};

const GOLDEN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/golden.rs"));

fn gives<G: Notation>(record: &str, transcript: &str) -> bool {
    record.parse::<Record<G>>().is_ok_and(|record| {
        let engine = Engine::replay(&record);
        engine
            .events()
            .iter()
            .map(|event| engine.show(event).to_string())
            .eq(transcript.lines())
    })
}

fn main() -> ExitCode {
    let rule_sets = [
        gives::<animal_trail_core::AnimalTrail>,
        gives::<battleship_core::shared_sea::SharedSea>,
        gives::<battleship_core::classic::Classic>,
        gives::<risk_core::missions::Missions>,
        gives::<risk_core::classic::Classic>,
    ];
    let matches = |&&(record, transcript): &&(&str, &str)| {
        rule_sets.iter().any(|gives| gives(record, transcript))
    };
    ExitCode::from(u8::try_from(GOLDEN.iter().filter(matches).count()).unwrap_or(u8::MAX))
}
