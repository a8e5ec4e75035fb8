//! Saved games that must replay the same for good. Never edit the files to make these pass.

use animal_trail_core::{AnimalTrail, Command, Engine, Record, Seat};

macro_rules! golden {
    ($name:literal) => {
        (
            include_str!(concat!("../golden/", $name, ".record")),
            include_str!(concat!("../golden/", $name, ".txt")),
        )
    };
}

const GOLDEN: [(&str, &str); 3] = [golden!("easy"), golden!("complex"), golden!("set-up")];

#[test]
fn golden_records_give_their_transcripts_and_print_unchanged() {
    for (text, transcript) in GOLDEN {
        let record: Record<AnimalTrail> = text.parse().unwrap();
        let engine = Engine::replay(&record);
        let told = engine
            .events()
            .iter()
            .map(|event| engine.show(event).to_string());
        assert_eq!(
            told.collect::<Vec<_>>(),
            transcript.lines().collect::<Vec<_>>()
        );
        assert!(record.to_string().lines().eq(text.lines()));
    }
}

#[test]
fn json_keeps_its_shape() {
    let mut engine = Engine::<AnimalTrail>::replay(&GOLDEN[0].0.parse().unwrap());
    let mut lines = vec![
        serde_json::to_string(engine.record()).unwrap(),
        serde_json::to_string(&engine.view(Seat::FIRST)).unwrap(),
        serde_json::to_string(&engine.apply(Seat::FIRST, Command::Roll).unwrap_err()).unwrap(),
    ];
    lines.extend(
        engine
            .events()
            .iter()
            .map(|event| serde_json::to_string(event).unwrap()),
    );
    insta::assert_snapshot!(lines.join("\n"));
}
