//! How often generated games reach what is rare, and how far a false property shrinks.

use animal_trail_core::AnimalTrail;
use battleship_core::shared_sea::SharedSea;
use risk_core::Standing;
use risk_core::classic::Classic;
use risk_core::missions::Missions;
use tabletop_kit::laws::Lawful;
use tabletop_kit::proptest::prelude::*;
use tabletop_kit::proptest::strategy::ValueTree;
use tabletop_kit::proptest::test_runner::{Config, RngAlgorithm, TestError, TestRng, TestRunner};
use tabletop_kit::strategies::{Playthrough, games};
use tabletop_kit::{Game, Outcome, Seat, Seed, Viewer};

use crate::hunt::CASES;

/// What was looked for, and the percentage of games that had it.
pub(crate) type Shares = Vec<(&'static str, f64)>;
type Measure = fn(u64) -> Shares;
type Rarity<G> = (&'static str, fn(&Playthrough<G>) -> bool);

/// Each rule set, with its shares for a seed.
pub(crate) const RULE_SETS: [(&str, Measure); 5] = [
    ("risk classic", classic_risk),
    ("risk missions", missions),
    ("battleship classic", classic_battleship),
    ("battleship shared-sea", shared_sea),
    ("trail standard", trail),
];

pub(crate) fn runner(seed: u64) -> TestRunner {
    let settings = Config {
        failure_persistence: None,
        ..Config::with_cases(CASES)
    };
    let rng = TestRng::from_seed(RngAlgorithm::ChaCha, &Seed::from(seed).to_bytes());
    TestRunner::new_with_rng(settings, rng)
}

pub(crate) fn sample<S: Strategy>(strategy: S, seed: u64) -> impl Iterator<Item = S::Value> {
    let mut runner = runner(seed);
    (0..CASES).map(move |_| strategy.new_tree(&mut runner).expect("a case").current())
}

fn shares<G: Lawful>(config: G::Config, seed: u64, rarities: &[Rarity<G>]) -> Shares {
    let mut shares: Shares = rarities.iter().map(|&(name, _)| (name, 0.0)).collect();
    for game in sample(games::<G>(Just(config)), seed) {
        for ((_, share), (_, has)) in shares.iter_mut().zip(rarities) {
            *share += 100.0 * f64::from(has(&game)) / f64::from(CASES);
        }
    }
    shares
}

/// Whether a game has events in a row that match the patterns.
macro_rules! has {
    ($($event:pat),+) => {
        |game| {
            let events = game.events();
            (0..events.len()).any(|from| matches!(events[from..], [$($event,)+ ..]))
        }
    };
}

pub(crate) fn four_seats() -> risk_core::classic::Config {
    let config = risk_core::classic::Config::builder().seats(4).build();
    config.expect("four seats can play")
}

fn classic_risk(seed: u64) -> Shares {
    use risk_core::classic::Event::*;
    let rarities: &[Rarity<Classic>] = &[
        ("a seat is put out", has!(Eliminated { .. })),
        ("a win by conquest", |game| {
            let view = game.view(Viewer::Spectator);
            let holds_all = |seat| {
                view.map()
                    .territories()
                    .all(|it| view.owner(it) == Some(seat))
            };
            Seat::all(4).any(holds_all)
        }),
        (
            "a forced trade in mid-turn",
            has!(MovedIn { .. }, Traded { .. }),
        ),
        ("a refilled deck", has!(DeckRefilled { .. })),
    ];
    shares(four_seats(), seed, rarities)
}

fn missions(seed: u64) -> Shares {
    use risk_core::missions::{Config, Event::*};
    let rarities: &[Rarity<Missions>] = &[
        ("a seat is put out", has!(Eliminated { .. })),
        ("a win by a mission", |game| {
            let view = game.view(Viewer::Spectator);
            view.status().is_over() && view.board().seats_in_play().count() > 1
        }),
        ("cavalry or a cannon is bought", |game| {
            let is_bought = |it: &_| matches!(it, Placed { units, .. } if units.total() > units.count(risk_core::Unit::Soldier));
            game.events().iter().any(is_bought)
        }),
        (
            "a seat resigns, and play goes on",
            has!(
                Resigned { .. },
                TurnStarted { .. }
                    | Placed { .. }
                    | Fought { .. }
                    | Moved { .. }
                    | TurnEnded { .. }
            ),
        ),
    ];
    let config = Config::builder().seats(4).build();
    shares(config.expect("four seats can play"), seed, rarities)
}

fn classic_battleship(seed: u64) -> Shares {
    use battleship_core::classic::{Classic, Command, Config, Event::*};
    let rarities: &[Rarity<Classic>] = &[
        (
            "a whole fleet is sunk",
            has!(ShotFired { .. }, ShipRevealed { .. }),
        ),
        ("a board is cleared", has!(BoardCleared { .. })),
        ("a fleet's last ship is placed by hand", |game| {
            game.steps().any(|step| {
                matches!(
                    (step.command(), step.events()),
                    (Command::Place { .. }, [_, FleetDeployed { .. }, ..])
                )
            })
        }),
    ];
    shares(Config::default(), seed, rarities)
}

fn shared_sea(seed: u64) -> Shares {
    use battleship_core::shared_sea::{Command, Config, Event::*, ShotResult::*};
    let rarities: &[Rarity<SharedSea>] = &[
        (
            "a seat sinks the enemy's last ship",
            has!(
                ShotFired {
                    result: EnemyShip,
                    ..
                },
                ShipRevealed { .. }
            ),
        ),
        (
            "a seat sinks its own last ship",
            has!(
                ShotFired {
                    result: OwnShip,
                    ..
                },
                ShipRevealed { .. }
            ),
        ),
        ("a fleet's last ship is placed by hand", |game| {
            game.steps().any(|step| {
                matches!(step.command(), Command::Place { .. }) && step.after().turn() > 0
            })
        }),
    ];
    shares(Config::hidden_sea(), seed, rarities)
}

fn trail(seed: u64) -> Shares {
    use animal_trail_core::{Config, Event::*};
    let rarities: &[Rarity<AnimalTrail>] = &[
        (
            "a draw",
            has!(GameOver {
                outcome: Outcome::Draw
            }),
        ),
        (
            "the seat that finishes loses",
            |game| matches!(game.events(), [.., Finished { seat, .. }, GameOver { outcome: Outcome::Win(winner) }] if seat != winner),
        ),
    ];
    shares(Config::default(), seed, rarities)
}

/// The game that `proptest` reports against "no seat is ever put out", on the classic map or on
/// generated ones.
pub(crate) fn no_seat_is_put_out(is_classic_map: bool, seed: u64) -> Playthrough<Classic> {
    let configs = match is_classic_map {
        true => Just(four_seats()).boxed(),
        false => Classic::configs(),
    };
    let verdict = runner(seed).run(&games::<Classic>(configs), |game| {
        let view = game.view(Viewer::Spectator);
        for seat in Seat::all(game.game().seat_count()) {
            let standing = view.board().standing(seat);
            prop_assert!(
                !matches!(standing, Some(Standing::Eliminated { .. })),
                "put out"
            );
        }
        Ok(())
    });
    match verdict {
        Err(TestError::Fail(_, game)) => game,
        _ => panic!("the property is false"),
    }
}
