//! The libraries, through their public API.

use animal_trail_core::AnimalTrail;
use battleship_core::classic as battleship;
use risk_core::{Map, classic, missions};
use tabletop_kit::{Batch, Discard, Engine, Game, Limits, Record, Roster, Summary};

use crate::bare::{BATTLESHIP, ROUND, TRAIL};
use crate::{Job, Work, each};

const RANDOM_GAME: &str = "Battleship, random v random, a game";
const SMALL_CLASSIC: &str = "Risk classic, 42 territories, a command alone";
const SMALL_MISSIONS: &str = "Risk missions, 42 territories, a command alone";
const SHORT_GAME: &str = "Risk classic, 2,000 quiet turns, a command";

const fn work(name: &'static str, baseline: &'static str, prepare: fn() -> Job) -> Work {
    Work {
        name,
        baseline: Some(baseline),
        prepare,
    }
}

pub(crate) const WORK: &[Work] = &[
    work(RANDOM_GAME, BATTLESHIP, || {
        sea_batch(battleship::bots::random)
    }),
    work(
        "The same through Engine, with events and a record",
        BATTLESHIP,
        || {
            let config = battleship::Config::default();
            each(move |seed| {
                let mut engine = Engine::<battleship::Classic>::new(config.clone(), seed);
                let mut bots = [battleship::bots::random(), battleship::bots::random()];
                engine
                    .play(&mut bots, Limits::default())
                    .expect("bots play legally");
                engine
            })
        },
    ),
    work("The same batch on two threads", RANDOM_GAME, two_threads),
    work("Battleship, density v density, a game", BATTLESHIP, || {
        sea_batch(battleship::bots::density)
    }),
    work("Animal Trail, easy, a game", TRAIL, || {
        let bots = || {
            [
                animal_trail_core::bots::random(),
                animal_trail_core::bots::random(),
            ]
        };
        batch::<AnimalTrail, 2>(Default::default(), bots, Summary::games)
    }),
    work("Risk classic, 2 rush, a command", ROUND, || {
        let bots = || [(); 2].map(|()| classic::bots::rush());
        batch::<classic::Classic, 2>(classic_on(Map::classic()), bots, Summary::commands)
    }),
    work("Risk missions, 4 rush, a command", ROUND, || {
        let bots = || [(); 4].map(|()| missions::bots::rush());
        batch::<missions::Missions, 4>(missions_on(Map::classic()), bots, Summary::commands)
    }),
    work("Cloning Battleship", ROUND, || {
        clones::<battleship::Classic>(Default::default(), "random", 60)
    }),
    work("Cloning Animal Trail", ROUND, || {
        clones::<AnimalTrail>(Default::default(), "random", 4)
    }),
    work("Cloning Risk classic", ROUND, || {
        clones::<classic::Classic>(classic_on(Map::classic()), "rush", 4)
    }),
    work("Cloning Risk missions", ROUND, || {
        clones::<missions::Missions>(missions_on(Map::classic()), "rush", 4)
    }),
    work(SMALL_CLASSIC, ROUND, || {
        commands_alone::<classic::Classic>(classic_on(grid(7, 6)))
    }),
    work(
        "Risk classic, 420 territories, a command alone",
        SMALL_CLASSIC,
        || commands_alone::<classic::Classic>(classic_on(grid(21, 20))),
    ),
    work(SMALL_MISSIONS, ROUND, || {
        commands_alone::<missions::Missions>(missions_on(grid(7, 6)))
    }),
    work(
        "Risk missions, 420 territories, a command alone",
        SMALL_MISSIONS,
        || commands_alone::<missions::Missions>(missions_on(grid(21, 20))),
    ),
    work(SHORT_GAME, ROUND, || quiet_turns(2_000)),
    work(
        "Risk classic, 20,000 quiet turns, a command",
        SHORT_GAME,
        || quiet_turns(20_000),
    ),
];

fn batch<G: Roster, const SEATS: usize>(
    config: G::Config,
    bots: impl Fn() -> [G::Bot; SEATS] + Sync + 'static,
    units: fn(&Summary) -> u64,
) -> Job {
    let batch = Batch::<G>::new(config, 1);
    Box::new(move |games| units(&batch.run(0..games, &bots).expect("bots play legally")))
}

fn sea_batch(bot: impl Fn() -> battleship::bots::Builtin + Sync + 'static) -> Job {
    batch::<battleship::Classic, 2>(Default::default(), move || [bot(), bot()], Summary::games)
}

fn two_threads() -> Job {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(2)
        .build()
        .expect("threads start");
    let batch = Batch::<battleship::Classic>::new(Default::default(), 1).parallel(true);
    let bots = || [battleship::bots::random(), battleship::bots::random()];
    Box::new(move |games| {
        pool.install(|| batch.run(0..games, bots))
            .expect("bots play legally")
            .games()
    })
}

fn played<G: Roster>(config: G::Config, seed: u64, bot: &str, turns: u32) -> Engine<G> {
    let mut engine = Engine::<G>::new(config, seed);
    let mut bots = vec![G::bot(bot).expect("the bot exists"); engine.game().seat_count()];
    engine
        .play(&mut bots, Limits::default().with_turns(turns))
        .expect("bots play legally");
    engine
}

/// Cloning a game in its middle, and dropping the clone.
fn clones<G: Roster>(config: G::Config, bot: &str, turns: u32) -> Job {
    let game = played::<G>(config, 1, bot, turns).game().clone();
    assert!(!game.status().is_over());
    // By value, `black_box` would copy the clone once more.
    each(move |_| {
        std::hint::black_box(&std::hint::black_box(&game).clone());
    })
}

/// The commands of games between `rush` bots, applied again without the bots.
fn commands_alone<G: Roster>(config: G::Config) -> Job {
    let game = |seed| {
        played::<G>(config.clone(), seed, "rush", 200)
            .record()
            .clone()
    };
    replays((0..64).map(game).collect())
}

/// A game in which each seat only places its armies and ends its turn.
fn quiet_turns(turns: u32) -> Job {
    let mut engine = played::<classic::Classic>(classic_on(Map::classic()), 1, "rush", 0);
    for _ in 0..turns {
        let seat = engine.status().seat().expect("nobody attacks");
        let view = engine.view(seat);
        let territory = view
            .board()
            .territories(seat)
            .next()
            .expect("nobody is out");
        let armies = view.board().reserve(seat);
        for command in [
            classic::Command::Place { territory, armies },
            classic::Command::EndTurn,
        ] {
            engine
                .apply(seat, command)
                .expect("a seat may place and stop");
        }
    }
    replays(vec![engine.record().clone()])
}

fn replays<G: Game>(records: Vec<Record<G>>) -> Job {
    let replay = |record: &Record<G>| {
        let mut chance = record.seed().chance();
        let mut game = G::start(record.config(), &mut chance, &mut Discard);
        for next in record.moves() {
            game.apply(next.seat(), next.command(), &mut chance, &mut Discard)
                .expect("a record is valid");
        }
        std::hint::black_box(game);
        record.moves().len() as u64
    };
    Box::new(move |rounds| {
        records
            .iter()
            .cycle()
            .take(rounds as usize)
            .map(replay)
            .sum()
    })
}

fn classic_on(map: Map) -> classic::Config {
    classic::Config::builder()
        .map(map)
        .seats(2)
        .build()
        .expect("the map is playable")
}

fn missions_on(map: Map) -> missions::Config {
    missions::Config::builder()
        .map(map)
        .seats(4)
        .build()
        .expect("the map is playable")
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
