//! `proptest` strategies for configs, games and commands.

use proptest::prelude::*;
use tabletop_kit::Bot;
use tabletop_kit::laws::Lawful;
use tabletop_kit::strategies::settings;
pub use tabletop_kit::strategies::{Games, Playthrough, Step, seats};

use super::{armies, maps, mission_cards, seat_counts, territories, unit_tables};
use crate::Army;
use crate::missions::{Command, Config, ConfigBuilder, Event, MissionDeck, Missions, View, bots};

/// Valid configs: 2 to 6 seats, both deals, house rules, and mostly small maps.
pub fn configs() -> BoxedStrategy<Config> {
    // A last round cuts a game short, so most go without.
    let parts = (settings::<ConfigBuilder>(), prop::bool::weighted(0.25));
    let settings = parts.prop_map(|(mut settings, has_last_round)| {
        settings.last_round.take_if(|_| !has_last_round);
        settings
    });
    (maps(), seat_counts(), settings, unit_tables(), decks())
        .prop_filter_map("playable", |(map, seats, settings, units, deck)| {
            let settings = settings.map(map).seats(seats).units(units).missions(deck);
            settings.build().ok()
        })
        .boxed()
}

/// Games on those [`configs`], played legally to any point from the start to the end.
pub fn games() -> BoxedStrategy<Playthrough<Missions>> {
    games_on(configs())
}

/// The same, on configs of your own.
pub fn games_on(
    configs: impl Strategy<Value = Config> + 'static,
) -> BoxedStrategy<Playthrough<Missions>> {
    tabletop_kit::strategies::games(configs)
}

/// Unfinished positions from anywhere in those [`games`], each set up with no move made yet.
pub fn positions() -> BoxedStrategy<Playthrough<Missions>> {
    Games::new().positions()
}

/// Arbitrary commands, mostly illegal.
pub fn commands() -> BoxedStrategy<Command> {
    let crossings = || (territories(), territories(), armies());
    prop_oneof![
        6 => (territories(), armies()).prop_map(|(territory, units)| Command::Place { territory, units }),
        8 => crossings().prop_map(|(from, to, units)| Command::Move { from, to, units }),
        8 => crossings().prop_map(|(from, to, squad)| Command::Attack { from, to, squad }),
        1 => Just(Command::EndTurn),
        1 => Just(Command::Resign),
    ]
    .boxed()
}

fn decks() -> impl Strategy<Value = MissionDeck> {
    let custom = prop::collection::vec(mission_cards(), 0..5).prop_map(MissionDeck::from_iter);
    prop_oneof![Just(MissionDeck::default()), custom]
}

impl Lawful for Missions {
    const LONG_GAME: usize = 3_000;
    /// Most games end by a mission before any seat is out, by conquest or by resigning.
    const RARE: &'static [fn(&[Event]) -> bool] = &[
        |events| {
            events
                .iter()
                .any(|it| matches!(it, Event::Eliminated { .. }))
        },
        |events| matches!(events, [Event::Resigned { .. }]),
    ];

    fn configs() -> BoxedStrategy<Config> {
        configs()
    }

    fn commands() -> BoxedStrategy<Command> {
        commands()
    }

    fn as_config(&self) -> Result<Config, String> {
        let config = Config::from(self.rules().clone());
        config
            .with_position(self.position())
            .map_err(|error| error.to_string())
    }

    fn guide() -> Option<Box<dyn Bot<Self>>> {
        Some(Box::new(bots::rush()))
    }

    fn expand(_view: &View<'_>, command: Command) -> Option<Vec<Command>> {
        let singly = |units: Army| {
            units
                .kinds()
                .flat_map(|(unit, count)| (0..count).map(move |_| Army::of(unit, 1)))
        };
        match command {
            Command::Place { territory, units } => Some(
                singly(units)
                    .map(|units| Command::Place { territory, units })
                    .collect(),
            ),
            Command::Move { from, to, units } => Some(
                singly(units)
                    .map(|units| Command::Move { from, to, units })
                    .collect(),
            ),
            _ => None,
        }
    }

    fn depends_on_secret(event: &Event) -> bool {
        matches!(
            event,
            Event::MissionRevealed { .. } | Event::GameOver { .. }
        )
    }
}
