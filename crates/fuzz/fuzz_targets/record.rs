//! Any bytes are refused with a safe message, or are a record that saves, loads and can be viewed.
#![no_main]

use tabletop_kit::text::is_control;
use tabletop_kit::{Engine, Notation, Record, Seat};

fn check<G: Notation>(bytes: &[u8]) {
    match Record::<G>::from_bytes(bytes) {
        Ok(record) => {
            assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
            let mut engine = Engine::replay(&record);
            let turn = engine.status().seat();
            let next = engine.legal_commands(turn.unwrap_or(Seat::FIRST)).pop();
            assert_eq!(next.is_some(), turn.is_some());
            if let Some((seat, command)) = turn.zip(next) {
                engine
                    .apply(seat, command)
                    .expect("a listed command is accepted");
            }
        }
        Err(error) => assert!(!error.to_string().contains(is_control)),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<animal_trail_core::AnimalTrail>(bytes);
    check::<battleship_core::shared_sea::SharedSea>(bytes);
    check::<battleship_core::classic::Classic>(bytes);
    check::<risk_core::missions::Missions>(bytes);
    check::<risk_core::classic::Classic>(bytes);
});
