//! `proptest` strategies for the shared sea.

use proptest::prelude::*;
use tabletop_kit::laws::Lawful;
use tabletop_kit::strategies::settings;
pub use tabletop_kit::strategies::{Games, Playthrough, Step, seats};
use tabletop_kit::{Bot, Seat};

use super::parts::{ByHand, cells};
use crate::shared_sea::{Command, Config, ConfigBuilder, Event, SharedSea, bots};

/// `open-sea` and `hidden-sea`.
pub fn configs() -> BoxedStrategy<Config> {
    settings().prop_map(ConfigBuilder::build).boxed()
}

/// Games on [`configs`], played with legal commands to any point from the start to the end.
pub fn games() -> BoxedStrategy<Playthrough<SharedSea>> {
    games_on(configs())
}

/// As [`games`], on configs of your own.
pub fn games_on(
    configs: impl Strategy<Value = Config> + 'static,
) -> BoxedStrategy<Playthrough<SharedSea>> {
    tabletop_kit::strategies::games(configs)
}

/// Unfinished positions from anywhere in those [`games`], each set up with no move made yet.
pub fn positions() -> BoxedStrategy<Playthrough<SharedSea>> {
    Games::new().positions()
}

/// Arbitrary commands, with cells on and off the board.
pub fn commands() -> BoxedStrategy<Command> {
    prop_oneof![
        8 => cells().prop_map(|cell| Command::Fire { cell }),
        4 => cells().prop_map(|cell| Command::Place { cell }),
        1 => Just(Command::PlaceRest),
        1 => Just(Command::Resign),
    ]
    .boxed()
}

impl Lawful for SharedSea {
    const LONG_GAME: usize = 300;

    fn configs() -> BoxedStrategy<Config> {
        configs()
    }

    fn commands() -> BoxedStrategy<Command> {
        commands()
    }

    fn as_config(&self) -> Result<Config, String> {
        Config::from(self.rules().clone())
            .with_position(self.position())
            .map_err(|error| error.to_string())
    }

    fn guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(bots::random()))
    }

    fn slow_guide() -> Option<Box<dyn Bot<Self>>> {
        let (bot, place_rest) = (bots::random(), Command::PlaceRest);
        Some(Box::new(ByHand { bot, place_rest }))
    }

    /// The second fleet avoids the first, so where its ships are hidden depends on a secret too.
    fn depends_on_secret(event: &Event) -> bool {
        matches!(
            event,
            Event::ShotFired { .. }
                | Event::ShipRevealed { .. }
                | Event::ShipHidden {
                    seat: Seat::SECOND,
                    ..
                }
        )
    }
}
