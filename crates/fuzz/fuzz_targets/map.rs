//! Any bytes are refused with a safe message, or are a map on which a game can be recorded.
#![no_main]

use risk_core::classic::{Classic, Config, bots};
use risk_core::{Engine, Limits, MapFile};
use tabletop_kit::text::is_control;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = match MapFile::from_bytes(bytes) {
        Ok(file) => file,
        Err(error) => return assert!(!error.to_string().contains(is_control)),
    };
    assert!(
        !file
            .warnings()
            .iter()
            .any(|warning| warning.to_string().contains(is_control))
    );
    let Ok(config) = Config::builder().seats(2).map(file.into_map()).build() else {
        return;
    };
    let mut engine = Engine::<Classic>::new(config, 1);
    let limits = Limits::default().with_turns(2).with_commands_per_turn(200);
    engine
        .play(&mut [bots::rush(), bots::random()], limits)
        .expect("bots play legally");
    assert_eq!(
        engine.record().to_string().parse().as_ref(),
        Ok(engine.record())
    );
});
