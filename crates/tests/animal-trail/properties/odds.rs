use animal_trail_core::odds::{OddsError, RaceOdds};
use animal_trail_core::{
    Animal, AnimalTrail, Batch, Command, Config, Engine, Game, Route, Script, Seat, Status, Trail,
    Viewer, bots, strategies,
};
use proptest::prelude::*;

use crate::properties::seeded;

fn on(trail: &str) -> Config {
    Config::builder()
        .route(trail.parse::<Trail>().unwrap())
        .build()
        .unwrap()
}

fn odds_of(game: &AnimalTrail) -> Result<RaceOdds, OddsError> {
    RaceOdds::new(&game.view(Viewer::Spectator))
}

fn odds_at_start(config: Config) -> Result<RaceOdds, OddsError> {
    odds_of(Engine::new(config, 0).game())
}

fn chances(odds: &RaceOdds) -> [f64; 3] {
    [odds.win(Seat::FIRST), odds.win(Seat::SECOND), odds.draw()]
}

#[test]
fn the_odds_match_figures_computed_separately() {
    for (trail, expected) in [
        (
            "S _ _ _ _ _ _ _ _ _ _ F",
            [0.6011485144, 0.3585928888, 0.0402585968],
        ),
        (
            "S _ _ c _ b _ _ f _ _ l _ _ _ F",
            [0.5383035984, 0.4291062763, 0.0325901254],
        ),
    ] {
        let found = chances(&odds_at_start(on(trail)).unwrap());
        assert!(
            found
                .iter()
                .zip(expected)
                .all(|(a, b)| (a - b).abs() < 1e-10),
            "{found:?}"
        );
    }
}

#[test]
fn games_through_the_engine_agree_with_the_odds() {
    let config = on("S _ _ c _ b _ _ f _ _ l _ _ _ F");
    let odds = odds_at_start(config.clone()).unwrap();
    let batch = Batch::<AnimalTrail>::new(config, 9);
    let summary = batch
        .run(0..200_000, || [bots::random(), bots::random()])
        .unwrap();
    let counts = [summary.wins()[0], summary.wins()[1], summary.draws()];
    for (count, chance) in counts.into_iter().zip(chances(&odds)) {
        let error = (chance * (1.0 - chance) / 200_000.0).sqrt();
        assert!(
            (count as f64 / 200_000.0 - chance).abs() < 4.0 * error,
            "{count} for {chance}"
        );
    }
    assert!((summary.commands() as f64 / 200_000.0 - odds.expected_turns()).abs() < 0.06);
}

#[test]
fn the_longest_trail_and_drawn_complex_ones_are_settled() {
    let complex = Config::builder().route(Route::Complex).build().unwrap();
    let longest = on(&format!("S{}F", "_".repeat(998)));
    for (config, seed) in (0..100)
        .map(|seed| (complex.clone(), seed))
        .chain([(longest, 0)])
    {
        let odds = odds_of(Engine::new(config, seed).game()).unwrap();
        assert!((chances(&odds).iter().sum::<f64>() - 1.0).abs() < 1e-10);
    }
}

#[test]
fn a_race_too_slow_to_settle_is_refused() {
    let endless = on(&format!("S{}F", "_lll".repeat(12)));
    assert_eq!(odds_at_start(endless), Err(OddsError::TooLarge));
    let trail: Trail = format!("S{}F", "_".repeat(998)).parse().unwrap();
    let animals = (-50..50).map(|points| Animal::new("Beast", points * 20).unwrap());
    let wide = Config::builder()
        .route(trail)
        .animals(animals)
        .build()
        .unwrap();
    assert_eq!(odds_at_start(wide), Err(OddsError::TooLarge));
}

/// Every way that the next turn can go, with its chance.
fn next_turns(game: &AnimalTrail, seat: Seat) -> Vec<(f64, AnimalTrail)> {
    let rules = game.rules();
    let (sighting, animals) = (
        rules.settings().sighting_chance,
        rules.settings().animals.len() as u32,
    );
    let bounds = [
        rules.dice().sides().into(),
        sighting.denominator() * animals,
    ];
    let ways: u32 = bounds.iter().product();
    let play = |way: u32| {
        let needed = [way % bounds[0], way / bounds[0]]
            .into_iter()
            .zip(bounds)
            .filter(|&(_, bound)| bound > 1);
        let mut next = game.clone();
        Script::new(needed.map(|(draw, _)| draw))
            .apply(&mut next, seat, Command::Roll)
            .unwrap();
        (1.0 / f64::from(ways), next)
    };
    (0..ways).map(play).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_odds_are_the_mean_of_those_after_the_next_turn(game in strategies::games()) {
        let game = game.states().nth(2).unwrap_or(game.game().clone());
        let odds = odds_of(&game);
        prop_assume!(odds.is_ok_and(|odds| odds.expected_turns() < 40.0));
        let figures = |odds: RaceOdds| {
            let [first, second, draw] = chances(&odds);
            [first, second, draw, odds.expected_turns()]
        };
        let mut mean = [0.0, 0.0, 0.0, 1.0];
        match game.status() {
            Status::Turn(seat) => {
                for (chance, next) in next_turns(&game, seat) {
                    let after = figures(odds_of(&next).unwrap());
                    mean.iter_mut().zip(after).for_each(|(sum, figure)| *sum += chance * figure);
                }
            }
            Status::Over(outcome) => {
                mean = [0.0; 4];
                mean[outcome.winner().map_or(2, Seat::index)] = 1.0;
            }
        }
        let found = figures(odds.unwrap());
        prop_assert!(found.iter().zip(mean).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?} {mean:?}");
    }
}
