//! Any bytes are refused with a safe message, or are decks with which a game can be recorded.
#![no_main]

use std::sync::LazyLock;

use risk_core::classic::{Classic, Config, ConfigError, Goal, SetUp, bots};
use risk_core::{CardFile, Engine, Limits, Map, MapFile};
use tabletop_kit::text::is_control;

static MAP: LazyLock<MapFile> = LazyLock::new(|| Map::classic().into());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = match CardFile::from_bytes(bytes, &MAP) {
        Ok(file) => file,
        Err(error) => return assert!(!error.to_string().contains(is_control)),
    };
    let config = Config::builder()
        .seats(3)
        .set_up(SetUp::Random)
        .deck(file.deck().clone())
        .missions(file.missions().clone());
    let config = match config.clone().goal(Goal::Missions).build() {
        Err(ConfigError::TooFewMissions { .. }) => config.build(),
        config => config,
    };
    let mut engine = Engine::<Classic>::new(config.expect("a config takes a file's decks"), 1);
    let limits = Limits::default().with_turns(12);
    engine
        .play(&mut [bots::rush(), bots::rush(), bots::rush()], limits)
        .expect("bots play legally");
    assert_eq!(
        engine.record().to_string().parse().as_ref(),
        Ok(engine.record())
    );
});
