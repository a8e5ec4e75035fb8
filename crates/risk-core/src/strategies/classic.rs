//! `proptest` strategies for configs, games and commands.

use proptest::prelude::*;
use tabletop_kit::Bot;
use tabletop_kit::laws::Lawful;
pub use tabletop_kit::strategies::{Games, Playthrough, Step, seats};

use super::collector::Collector;
use super::parts::{counts, territories};
use crate::classic::{Card, Classic, Command, Config, Event, Symbol, View, bots};

/// Valid configs: 2 to 6 seats, every setting, and mostly small maps.
pub fn configs() -> BoxedStrategy<Config> {
    super::settings::builders()
        .prop_filter_map("playable", |builder| builder.build().ok())
        .boxed()
}

/// Games on those [`configs`], each played legally to some point between its start and its end.
pub fn games() -> BoxedStrategy<Playthrough<Classic>> {
    games_on(configs())
}

/// The same, on configs of your own.
pub fn games_on(
    configs: impl Strategy<Value = Config> + 'static,
) -> BoxedStrategy<Playthrough<Classic>> {
    tabletop_kit::strategies::games(configs)
}

/// Unfinished positions from anywhere in those [`games`], each set up with no move made yet.
pub fn positions() -> BoxedStrategy<Playthrough<Classic>> {
    Games::new().positions()
}

/// Arbitrary commands, mostly illegal.
pub fn commands() -> BoxedStrategy<Command> {
    let crossings = || (territories(), territories(), counts());
    let marked = (territories(), prop::sample::select(&Symbol::ALL));
    let cards = prop_oneof![
        4 => territories().prop_map(Card::Territory),
        1 => marked.prop_map(|(territory, symbol)| Card::new(territory, symbol)),
        1 => Just(Card::Wild),
    ];
    prop_oneof![
        2 => territories().prop_map(|territory| Command::Claim { territory }),
        4 => prop::array::uniform3(cards).prop_map(|cards| Command::Trade { cards }),
        5 => (territories(), counts()).prop_map(|(territory, armies)| Command::Place { territory, armies }),
        6 => crossings().prop_map(|(from, to, armies)| Command::Attack { from, to, armies }),
        2 => counts().prop_map(|armies| Command::MoveIn { armies }),
        6 => crossings().prop_map(|(from, to, armies)| Command::Fortify { from, to, armies }),
        2 => counts().prop_map(|dice| Command::Defend { dice }),
        1 => territories().prop_map(|territory| Command::ChooseCapital { territory }),
        1 => Just(Command::EndTurn),
        1 => Just(Command::Resign),
    ]
    .boxed()
}

impl Lawful for Classic {
    const LONG_GAME: usize = 3_000;

    fn configs() -> BoxedStrategy<Config> {
        configs()
    }

    fn commands() -> BoxedStrategy<Command> {
        commands()
    }

    fn guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(bots::rush()))
    }

    fn slow_guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(Collector::new()))
    }

    fn as_config(&self) -> Result<Config, String> {
        let config = Config::from(self.rules().clone());
        config
            .with_position(self.position())
            .map_err(|error| error.to_string())
    }

    fn expand(_view: &View<'_>, command: Command) -> Option<Vec<Command>> {
        match command {
            Command::Place { territory, armies } => Some(vec![
                Command::Place {
                    territory,
                    armies: 1
                };
                armies as usize
            ]),
            Command::Trade { mut cards } => {
                cards.sort_unstable();
                Some(vec![Command::Trade { cards }])
            }
            _ => None,
        }
    }

    fn depends_on_secret(event: &Event) -> bool {
        matches!(
            event,
            Event::CardReceived { .. }
                | Event::GoalMet { .. }
                | Event::MissionRevealed { .. }
                | Event::CapitalRevealed { .. }
        )
    }
}
