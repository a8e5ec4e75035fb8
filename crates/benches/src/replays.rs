//! Recorded commands, applied again with no bot.

use animal_trail_core::AnimalTrail;
use battleship_core::classic::Classic as Battleship;
use battleship_core::shared_sea::SharedSea;
use risk_core::Map;
use risk_core::classic::{Classic, Command};
use risk_core::missions::Missions;
use tabletop_kit::{Discard, Game, Record};

use crate::bare::ROUND;
use crate::rule_sets::{RuleSet, classic_on, missions_on, played};
use crate::{Job, Work};

/// Too many for a processor to learn their branches by heart.
const RECORDED_COMMANDS: usize = 50_000;
const COMMANDS_PER_ROUND: u64 = 100;

pub(crate) fn work() -> Vec<Work> {
    fn row<G: RuleSet>() -> Work {
        let name = format!("{}, a command", G::NAME);
        Work::new(name, ROUND, || games::<G>(G::config()))
    }
    vec![
        row::<Battleship>(),
        row::<SharedSea>(),
        row::<AnimalTrail>(),
        row::<Classic>(),
        row::<Missions>(),
    ]
}

pub(crate) fn scaling() -> Vec<Work> {
    const CLASSIC: &str = "`classic`, 42 territories";
    const MISSIONS: &str = "`missions`, 42 territories";
    const SHORT: &str = "`classic`, 2,000 quiet turns";
    vec![
        Work::new(CLASSIC, ROUND, || games::<Classic>(classic_on(grid(7, 6)))),
        Work::new("`classic`, 420 territories", CLASSIC, || {
            games::<Classic>(classic_on(grid(21, 20)))
        }),
        Work::new(MISSIONS, ROUND, || {
            games::<Missions>(missions_on(grid(7, 6)))
        }),
        Work::new("`missions`, 420 territories", MISSIONS, || {
            games::<Missions>(missions_on(grid(21, 20)))
        }),
        Work::new(SHORT, ROUND, || quiet_turns(2_000)),
        Work::new("`classic`, 20,000 quiet turns", SHORT, || {
            quiet_turns(20_000)
        }),
    ]
}

fn games<G: RuleSet>(config: G::Config) -> Job {
    let (mut records, mut commands) = (Vec::new(), 0);
    while commands < RECORDED_COMMANDS {
        let engine = played::<G>(config.clone(), records.len() as u64, 200);
        commands += engine.record().moves().len();
        records.push(engine.record().clone());
    }
    replays(records)
}

/// A game in which each seat only places its armies and ends its turn.
fn quiet_turns(turns: u32) -> Job {
    let mut engine = played::<Classic>(Classic::config(), 1, 0);
    for _ in 0..turns {
        let seat = engine.status().seat().expect("nobody attacks");
        let view = engine.view(seat);
        let territory = view.board().territories(seat).next();
        let territory = territory.expect("nobody is out");
        let armies = view.board().reserve(seat);
        for command in [Command::Place { territory, armies }, Command::EndTurn] {
            let applied = engine.apply(seat, command);
            applied.expect("a seat may place and stop");
        }
    }
    replays(vec![engine.record().clone()])
}

/// Whole games, each with its start.
fn replays<G: Game>(records: Vec<Record<G>>) -> Job {
    Box::new(move |rounds| {
        let mut commands = 0;
        for record in records.iter().cycle() {
            if commands >= rounds * COMMANDS_PER_ROUND {
                break;
            }
            let mut chance = record.seed().chance();
            let mut game = G::start(record.config(), &mut chance, &mut Discard);
            for next in record.moves() {
                game.apply(next.seat(), next.command(), &mut chance, &mut Discard)
                    .expect("a record is valid");
            }
            std::hint::black_box(&game);
            commands += record.moves().len() as u64;
        }
        commands
    })
}

/// A rectangle of territories, in regions of seven.
fn grid(width: usize, height: usize) -> Map {
    let mut builder = Map::builder();
    for place in 0..width * height {
        let (name, region) = (place.to_string(), (place / 7).to_string());
        if place % 7 == 0 {
            builder = builder.region(&region, 3);
        }
        builder = builder.territory(&name, region);
        if place % width > 0 {
            builder = builder.border(&name, (place - 1).to_string());
        }
        if place >= width {
            builder = builder.border(&name, (place - width).to_string());
        }
    }
    builder.build().expect("a grid is a map")
}
