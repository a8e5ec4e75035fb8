//! Whole games between bots.

use animal_trail_core::AnimalTrail;
use battleship_core::classic::{Classic as Battleship, bots};
use risk_core::classic::Classic;
use risk_core::missions::Missions;
use tabletop_kit::{Batch, Engine, Limits, Summary};

use crate::bare::{BATTLESHIP, ROUND, TRAIL};
use crate::rule_sets::RuleSet;
use crate::{Job, Work, each};

/// A batch that can be played on any number of threads.
#[derive(Clone, Copy, Debug)]
pub struct Threaded {
    /// Which games it plays.
    pub name: &'static str,
    /// Sets it up for so many threads. One is the calling thread.
    pub prepare: fn(usize) -> Job,
}

/// The batches of quick bots, where threads have most to contend for.
pub const THREADED: [Threaded; 4] = [
    Threaded {
        name: Battleship::NAME,
        prepare: |threads| batch::<Battleship, 2>("random", Summary::games, threads),
    },
    Threaded {
        name: AnimalTrail::NAME,
        prepare: |threads| batch::<AnimalTrail, 2>("random", Summary::games, threads),
    },
    Threaded {
        name: Classic::NAME,
        prepare: |threads| batch::<Classic, 2>("rush", Summary::commands, threads),
    },
    Threaded {
        name: Missions::NAME,
        prepare: |threads| batch::<Missions, 4>("rush", Summary::commands, threads),
    },
];

pub(crate) fn work() -> Vec<Work> {
    vec![
        Work::new(
            "Classic Battleship, `random` v `random`, a game",
            BATTLESHIP,
            || batch::<Battleship, 2>("random", Summary::games, 1),
        ),
        Work::new(
            "The same through `Engine`, with events and a record",
            BATTLESHIP,
            recorded,
        ),
        Work::new(
            "Classic Battleship, `density` v `density`, a game",
            BATTLESHIP,
            || batch::<Battleship, 2>("density", Summary::games, 1),
        ),
        Work::new("Animal Trail, easy, a game", TRAIL, || {
            batch::<AnimalTrail, 2>("random", Summary::games, 1)
        }),
        Work::new(
            "Risk `classic`, two `rush` bots, a command and its choosing",
            ROUND,
            || batch::<Classic, 2>("rush", Summary::commands, 1),
        ),
        Work::new(
            "Risk `missions`, four `rush` bots, a command and its choosing",
            ROUND,
            || batch::<Missions, 4>("rush", Summary::commands, 1),
        ),
    ]
}

fn batch<G: RuleSet, const SEATS: usize>(
    bot: &str,
    units: fn(&Summary) -> u64,
    threads: usize,
) -> Job {
    let bots = [(); SEATS].map(|()| G::bot(bot).expect("the bot exists"));
    let batch = Batch::<G>::new(G::config(), 1).parallel(threads > 1);
    let pool = (threads > 1).then(|| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build().expect("threads start")
    });
    Box::new(move |games| {
        let run = || batch.run(0..games, || bots.clone());
        let summary = pool.as_ref().map_or_else(run, |pool| pool.install(run));
        units(&summary.expect("bots play legally"))
    })
}

fn recorded() -> Job {
    let config = Battleship::config();
    each(move |seed| {
        let mut engine = Engine::<Battleship>::new(config.clone(), seed);
        let played = engine.play(&mut [bots::random(), bots::random()], Limits::default());
        played.expect("bots play legally");
        engine
    })
}
