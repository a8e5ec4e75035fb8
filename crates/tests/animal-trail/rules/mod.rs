//! Each rule of Animal Trail, by scripted chance.

mod landscape;
mod nouns;
mod positions;
mod settings;
mod turns;

use animal_trail_core::{AnimalTrail, Config, ConfigBuilder, Script, Trail};

fn on(trail: &str) -> ConfigBuilder {
    Config::builder().route(trail.parse::<Trail>().unwrap())
}

/// Starts a game that must need no luck to start.
fn start(config: &Config) -> AnimalTrail {
    Script::new([]).start(config).unwrap().0
}
