//! Any text is refused, or is a route that prints back and on which a game can be recorded.
#![no_main]

use animal_trail_core::{AnimalTrail, Config, Engine, Limits, Route, bots};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(route) = text.parse::<Route>() else {
        return;
    };
    assert_eq!(route.to_string().parse().as_ref(), Ok(&route));
    let Ok(config) = Config::builder().route(route).build() else {
        return;
    };
    let mut engine = Engine::<AnimalTrail>::new(config, 1);
    let limits = Limits::default().with_turns(50);
    engine
        .play(&mut [bots::random(), bots::random()], limits)
        .expect("bots play legally");
    assert_eq!(
        engine.record().to_string().parse().as_ref(),
        Ok(engine.record())
    );
});
