//! `proptest` strategies for configs, games that can be reached, and commands.

use proptest::prelude::*;
pub use tabletop_kit::strategies::{Games, Playthrough, Step, seats};

use crate::laws::Lawful;
use crate::{
    Animal, AnimalTrail, Command, Config, Dice, Event, Feature, Name, NatureFeature, Outcome,
    Route, SightingChance, Trail,
};

/// Valid configs: easy, complex and custom trails, half of them with house rules.
pub fn configs() -> BoxedStrategy<Config> {
    let routes = prop_oneof![
        Just(Route::Easy),
        Just(Route::Complex),
        trails().prop_map(Route::Custom)
    ];
    let names = prop::sample::select(&["Player", "小明", "A \"#\\ b", "ßøñ-10char"][..]);
    let house_rules = (
        1..=8u8,
        prop::array::uniform4(-6..=6i16),
        (0..=4u32, 0..=4u32),
        prop::collection::vec(-20..=20, 1..6),
        -20..=20,
    );
    // A tuple shrinks from the left, and a failure should first lose its odd names.
    (names, routes, prop::option::of(house_rules))
        .prop_filter_map(
            "the trail must be one that can be finished",
            |(name, route, house)| {
                let mut builder = Config::builder()
                    .route(route)
                    .first_name(Name::new(name).ok()?);
                if let Some((sides, moves, (seen, unseen), points, bonus)) = house {
                    for (kind, steps) in Feature::ALL.into_iter().zip(moves) {
                        builder = builder.feature(NatureFeature::new(kind, steps).ok()?);
                    }
                    let animal = |points| Animal::new(&format!("Beast {points}"), points).ok();
                    builder = builder
                        .dice(Dice::new(sides).ok()?)
                        .sighting_chance(SightingChance::new(seen, seen + unseen).ok()?)
                        .animals(points.into_iter().filter_map(animal))
                        .finishing_bonus(bonus);
                }
                builder.build().ok()
            },
        )
        .boxed()
}

fn trails() -> impl Strategy<Value = Trail> {
    let cell = prop::option::weighted(0.3, prop::sample::select(&Feature::ALL[..]));
    prop::collection::vec(cell, 0..48).prop_filter_map("too long", |cells| Trail::new(cells).ok())
}

/// Games on any of [`configs`], at any point from the start to the end.
pub fn games() -> BoxedStrategy<Playthrough<AnimalTrail>> {
    games_on(configs())
}

/// Games on these configs, such as `Just(config)`, at any point from the start to the end.
pub fn games_on(
    configs: impl Strategy<Value = Config> + 'static,
) -> BoxedStrategy<Playthrough<AnimalTrail>> {
    tabletop_kit::strategies::games(configs)
}

/// Unfinished positions from anywhere in those [`games`], each set up with no move made yet.
pub fn positions() -> BoxedStrategy<Playthrough<AnimalTrail>> {
    Games::new().positions()
}

/// Arbitrary commands. Send them from any of [`seats`], and most are illegal.
pub fn commands() -> BoxedStrategy<Command> {
    prop_oneof![7 => Just(Command::Roll), 1 => Just(Command::Resign)].boxed()
}

impl Lawful for AnimalTrail {
    const LONG_GAME: usize = 60;
    const RARE: &'static [fn(&[Event]) -> bool] = &[
        |events| {
            matches!(
                events,
                [
                    ..,
                    Event::GameOver {
                        outcome: Outcome::Draw
                    }
                ]
            )
        },
        |events| match *events {
            [
                ..,
                Event::Finished { seat, .. },
                Event::GameOver { outcome },
            ] => outcome == Outcome::Win(seat.opponent()),
            _ => false,
        },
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
}
