//! Any line is refused with a safe message, or is a command that prints back and can be sent.
#![no_main]

use std::sync::LazyLock;

use animal_trail_core::AnimalTrail;
use battleship_core::shared_sea::SharedSea;
use tabletop_kit::text::is_control;
use tabletop_kit::{Engine, Notation, Seat};

fn check<G: Notation>(mut engine: Engine<G>, text: &str) {
    for line in text.lines() {
        let said = match engine.parse(line) {
            Ok(command) => {
                assert_eq!(
                    engine.parse(&engine.show(&command).to_string()),
                    Ok(command)
                );
                let sent = engine.apply(engine.status().seat().unwrap_or(Seat::FIRST), command);
                sent.err().map(|error| engine.show(&error).to_string())
            }
            Err(error) => Some(error.to_string()),
        };
        assert!(!said.is_some_and(|said| said.contains(is_control)));
    }
}

macro_rules! check_each {
    ($text:expr, $($game:ty),+) => {$({
        static START: LazyLock<Engine<$game>> = LazyLock::new(|| Engine::new(Default::default(), 1));
        check(START.clone(), $text);
    })+};
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_each!(
        text,
        AnimalTrail,
        SharedSea,
        battleship_core::classic::Classic
    );
    check_each!(
        text,
        risk_core::missions::Missions,
        risk_core::classic::Classic
    );
});
