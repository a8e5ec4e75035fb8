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

/// Panics if a feature builds here but does not work, as one that wanted a thread or a clock would.
#[cfg(feature = "self-contained")]
fn use_the_features() {
    use risk_core::classic::{Classic, Config, bots};

    let batch = tabletop_kit::Batch::<Classic>::new(Config::builder().seats(2).build().unwrap(), 1);
    let play = |parallel| {
        let batch = batch.clone().parallel(parallel);
        batch.run(0..4, || [bots::planner(), bots::rush()]).unwrap()
    };
    assert_eq!(play(true), play(false));

    let engine = Engine::<Classic>::new(Config::default(), 1);
    let json = serde_json::to_string(engine.record()).unwrap();
    let loaded: Record<Classic> = serde_json::from_str(&json).unwrap();
    assert_eq!(&loaded, engine.record());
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
    #[cfg(feature = "self-contained")]
    use_the_features();
    ExitCode::from(u8::try_from(GOLDEN.iter().filter(matches).count()).unwrap_or(u8::MAX))
}
